"""A petty-cash book with its own F1 and F10, a game in a notebook tab, and blackjack on F9."""

import tkinter as tk
from datetime import date
from decimal import Decimal, InvalidOperation
from tkinter import messagebox, ttk

import sidedeck

FIELDS = {"Date": 11, "Payee": 40, "Amount": 10}


class Ledger(ttk.Frame):
    def __init__(self, parent: tk.Misc, status: tk.StringVar) -> None:
        super().__init__(parent, padding=12)
        self.status = status
        self.total = Decimal(0)
        form = ttk.Frame(self)
        form.pack(fill="x")
        self.entries = {name: ttk.Entry(form, width=width) for name, width in FIELDS.items()}
        for name, entry in self.entries.items():
            ttk.Label(form, text=name).pack(side="left")
            entry.pack(side="left", padx=(4, 12))
        ttk.Button(form, text="Post (F10)", command=self.post).pack(side="right")
        self.book = ttk.Treeview(self, columns=list(FIELDS), show="headings")
        self.book.pack(fill="both", expand=True, pady=(12, 0))
        for name in FIELDS:
            self.book.heading(name, text=name)
            self.book.column(name, anchor="e" if name == "Amount" else "w")
        self.entries["Date"].insert(0, date.today().isoformat())
        self.entries["Payee"].focus_set()

    def post(self) -> None:
        day, payee, typed = (entry.get().strip() for entry in self.entries.values())
        try:
            row = (date.fromisoformat(day), payee, amount := Decimal(typed).quantize(Decimal("0.01")))
        except (ValueError, InvalidOperation):
            messagebox.showerror("Not posted", "Give a date such as 2027-01-31, and an amount such as 12.50.")
            return
        self.book.insert("", "end", values=[str(cell) for cell in row])
        self.total += amount
        self.status.set(f"Paid out: {self.total:,}")
        for name in ("Amount", "Payee"):
            self.entries[name].delete(0, "end")
            self.entries[name].focus_set()


def main() -> None:
    root = tk.Tk()
    root.title("Petty cash")
    root.geometry("980x720")
    root.minsize(820, 500)
    ttk.Style(root).theme_use("clam")
    status = tk.StringVar(root, "F1 help    F9 blackjack")
    ttk.Label(root, textvariable=status, padding=6).pack(side="bottom", fill="x")
    tabs = ttk.Notebook(root)
    tabs.pack(fill="both", expand=True)
    ledger, lounge = Ledger(tabs, status), ttk.Frame(tabs)
    tabs.add(ledger, text="Ledger")
    tabs.add(lounge, text="Coffee break")

    # The games use F1 and F10 too. Neither side has to know.
    root.bind_all("<F1>", lambda _: messagebox.showinfo("Help", "Fill in the line, and post it with F10."))
    root.bind_all("<F10>", lambda _: ledger.post())

    def deal() -> None:
        again.pack_forget()
        sidedeck.embed(lounge, "spite_malice", on_exit=offer_again)

    def offer_again(_: sidedeck.Result) -> None:
        if again.winfo_exists():  # a game also ends when the program does
            again.pack(expand=True)

    def cashed_in(result: sidedeck.Result) -> None:
        status.set(f"You left the table with ${result.score or 0:,.2f}.")

    again = ttk.Button(lounge, text="Deal again", command=deal)
    deal()
    sidedeck.set_key(root, "<F9>", "blackjack", on_exit=cashed_in)
    root.mainloop()


if __name__ == "__main__":
    main()
