"""The application in front. It prints each key that it gets, and F5 opens a menu that takes the keyboard."""

import tkinter as tk

root = tk.Tk(className="Editor")
root.geometry("500x400+20+20")
menu = tk.Menu(root, tearoff=False)
menu.add_command(label="Paste")
root.bind("<Key>", lambda event: print(event.keysym, flush=True))
root.bind("<F5>", lambda _: menu.tk_popup(60, 60) or print("posted", flush=True))
root.mainloop()
