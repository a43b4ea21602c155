"""PyInstaller runs this before the program's own script, which a helper process must never reach."""

__import__("sidedeck").freeze_support()  # an import statement would leave a name in the script's globals
