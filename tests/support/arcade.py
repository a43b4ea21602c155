"""A game as people write them for Tk, which believes that the application is its own."""

import sys
import tkinter as tk
import weakref
from tkinter import font, messagebox, ttk

from sidedeck import Game

ARCADE = Game("arcade", "Arcade", widget=f"{__name__}:Arcade")
OPENED = weakref.WeakSet()


class Arcade(tk.Frame):
    def __init__(self, master):
        super().__init__(master)
        OPENED.add(self)
        self.ticks, self.keys, self.answers = 0, [], []
        self.root = root = self.winfo_toplevel()
        root.title("Mine now")
        master.geometry("200x200")
        root.resizable(False, False)
        root.protocol("WM_DELETE_WINDOW", sys.exit)
        root.option_add("*Label.background", "red")
        root.config(menu=(bar := tk.Menu(root)), background="black")
        bar.add_cascade(label="Game", menu=(menu := tk.Menu(bar)))
        menu.add_command(label="Cheat", command=lambda: self.score.set(99))
        self.score, self.sprite, self.face = tk.IntVar(), tk.PhotoImage(width=8, height=8), font.Font(size=20)
        self.score.trace_add("write", lambda *_: None)
        self.label = tk.Label(self, textvariable=self.score, font=self.face)
        self.label.pack()
        tk.Label(self, image=self.sprite).pack()
        tk.Checkbutton(self, text="Fast").pack()
        ttk.Button(self, text="Score", command=lambda: self.score.set(self.score.get() + 1)).pack()
        tk.Button(self, text="Give up", command=self.give_up).pack()
        tk.Button(self, text="Scores", command=self.show_scores).pack()
        self.bind_all("<Left>", lambda _: self.keys.append("all"))
        root.bind("<Right>", lambda _: self.keys.append("window"))
        self.bind_class("Label", "<Button-1>", lambda _: self.keys.append("class"))
        for key, ending in {"q": self.quit, "d": root.destroy, "x": sys.exit}.items():
            root.bind(key, lambda _, ending=ending: ending())
        self.after_cancel(self.after(0, sys.exit))
        self.focus_force()
        self.tick()
        root.mainloop()

    def tick(self):
        self.ticks += 1
        self.after(2, self.tick)

    def give_up(self):
        self.answers.append(messagebox.askyesno("Sure?", "Give up?"))

    def show_scores(self):
        self.scores = tk.Toplevel()
        self.scores.transient(self.root)
        self.scores.wait_visibility()
        self.scores.grab_set()
