"""The sheets that are laid over the table. Each is imported only when it is first opened."""
