"""What fills a window or a frame: the action loop, the bar and menu, the home screen and file actions."""
