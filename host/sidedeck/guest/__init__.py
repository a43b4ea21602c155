"""Being a guest in somebody else's Tk application, and leaving it as it was."""
