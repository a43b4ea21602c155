"""Films the boss key for the README, on a private desktop: python -m scripts.animation"""

import sys
import time
from pathlib import Path

from PIL import ImageDraw, ImageFont, ImageGrab

from tests.desktop.linux.office import BOSS_KEY, Office
from tests.support.desktop import wait_for

WIDTH, HEIGHT = 880, 560
FILM = Path(__file__).parents[1] / "docs/pictures/boss_key.png"  # animated; a GIF would band the felt
DOCUMENT = """
import tkinter
root = tkinter.Tk(className="Editor")
root.title("report.txt")
root.geometry("820x490+28+20")
text = tkinter.Text(root, font=("sans", 13), padx=30, pady=24, wrap="word", spacing3=8)
text.insert("end", "Quarterly report\\n\\nSales rose, and costs held steady.\\nThe outlook is ")
text.pack(fill="both", expand=True)
text.focus_force()
root.mainloop()
"""


class Camera:
    def __init__(self, office):
        self.office, self.frames, self.milliseconds = office, [], []

    def shoot(self, seconds, caption=""):
        frame = ImageGrab.grab(xdisplay=self.office.name).convert("RGB")
        if caption:
            pen, font, at = ImageDraw.Draw(frame), ImageFont.load_default(26), (150, HEIGHT - 110)
            left, top, right, bottom = pen.textbbox(at, caption, font, anchor="mm")
            pen.rounded_rectangle((left - 18, top - 12, right + 18, bottom + 12), 10, "#202020", "#ffffff", 2)
            pen.text(at, caption, "#ffffff", font, anchor="mm")
        self.frames.append(frame)
        self.milliseconds.append(round(1000 * seconds))

    def press(self, keys, seconds, caption=""):
        self.office.press(keys)
        time.sleep(2)
        self.shoot(seconds, caption)

    def type(self, letters):
        for letter in letters:
            self.office.press(letter)
            time.sleep(0.2)
            self.shoot(0.14)

    def save(self):
        first, *rest = self.frames
        first.save(FILM, save_all=True, append_images=rest, duration=self.milliseconds, loop=0, optimize=True)


if __name__ == "__main__":
    with Office(size=f"{WIDTH}x{HEIGHT}") as office:
        memory = office.home / ".config/sidedeck/window.json"
        office.settings(animation="off")
        memory.write_text('{"place": "720x486+120+36", "welcomed": true}')
        office.run("xsetroot", "-solid", "#5b6b7d")
        office.launch("--hidden", "play", "blackjack", "--seed", "11")
        office.start(sys.executable, "-c", DOCUMENT)
        wait_for(lambda: office.focus() == "Editor")
        time.sleep(1)
        camera = Camera(office)
        camera.type("go")
        camera.press(BOSS_KEY, 1.1, "Ctrl+Alt+B")
        camera.press("Return", 1.3)
        camera.press(BOSS_KEY, 0.9, "Ctrl+Alt+B")
        camera.type("od")
        camera.shoot(0.7)
        camera.press(BOSS_KEY, 1.1, "Ctrl+Alt+B")
        camera.press("Control_L+d", 1.8, "Ctrl+D")
        camera.press(BOSS_KEY, 1.2, "Ctrl+Alt+B")
        camera.save()
