"""How a frame gets onto a Tk canvas, and how keys and clicks come back. Games see only `Table`."""
