"""The table, and everything drawn on it. All of it is a guest in somebody's Tk application."""
