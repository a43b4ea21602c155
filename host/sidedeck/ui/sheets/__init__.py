"""Dialogs, menus and pages. They are drawn on the table itself, so hiding the window hides them too."""
