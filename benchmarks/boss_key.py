"""The boss key and the launch, timed from outside with real key events, beside a bare Tk window. Linux only.

    python -m benchmarks.boss_key [--rounds N] [--manager openbox|icewm|i3] [--standalone PROGRAM]

The bare window takes the same chord by a plain grab. The two take turns, so a busy machine slows both.
"""

import argparse
import statistics
import subprocess
import sys
import time
from functools import partial
from select import select

from Xlib import X

from sidedeck.app import PANIC
from sidedeck.ui.canvas.pictures import dimmed
from sidedeck.ui.canvas.viewport import Style
from sidedeck.ui.colour import Colour
from tests.audio.studio import Studio
from tests.desktop.linux.office import BOSS_KEY, MANAGERS, SIDEDECK, Office
from tests.support.desktop import wait_for

GAMES = ("blackjack", "bridge", "spite_malice")
HANGS = {"w": "a Python loop", "z": "a sleep", "r": "a regular expression", "u": "a C call deaf to signals"}
BARE_KEY = "Control_L+Alt_L+n"
BARE = f"""
import sys, tkinter
root = tkinter.Tk(className="Bare")
root.geometry("960x648+160+126")
tkinter.Canvas(root, background="{Colour.FELT}").pack(fill="both", expand=True)
if sys.argv[1:]:
    from Xlib import X, display
    x = display.Display()
    x.screen().root.grab_key(57, X.ControlMask | X.Mod1Mask, False, X.GrabModeAsync, X.GrabModeAsync)
    x.sync()
    def heard(*_):
        while x.pending_events():
            if x.next_event().type != X.KeyPress:
                pass
            elif root.state() == "normal":
                root.withdraw()
            else:
                root.deiconify(), root.lift(), root.focus_force()
    root.tk.createfilehandler(x.fileno(), tkinter.READABLE, heard)
root.mainloop()
"""


def until(office, wanted):
    """The first X event that is wanted. This sleeps, and so takes no time from what it measures."""
    while True:
        while office.x.pending_events():
            if wanted(event := office.x.next_event()):
                return event
        assert select([office.x], [], [], 20)[0], "waited in vain"


def rest(office, seconds=0.1):
    time.sleep(seconds)
    while office.x.pending_events():
        office.x.next_event()


def timed(action):
    began = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - began)


def report(name, ours, bare):
    middle, baseline = statistics.median(ours), statistics.median(bare)
    slow = statistics.quantiles(ours, n=20, method="inclusive")[-1]
    print(f"{name:36}{middle:8.1f} ms{slow:8.1f} ms{baseline:8.1f} ms{middle / baseline:7.2f}x", flush=True)


def until_painted(window, kind, area=(0, 24, 200, 1), pause=0.0002):
    """Ours has the game's title in this area, in the accent colour, dimmed behind a first sheet.

    Looking must cost next to nothing, or it would add the same to both times and flatter their ratio.
    """
    colours = [Colour.FELT] if kind == "Bare" else [Colour.ACCENT, dimmed(Colour.ACCENT, Style().dim)]
    wanted = [bytes.fromhex(colour[1:])[::-1] for colour in colours]
    deadline = time.monotonic() + 20
    while True:
        pixels = window.get_image(*area, X.ZPixmap, 0xFFFFFF).data
        if any(pixel in pixels for pixel in wanted):
            return
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(pause)


def launch(office, command, kind):
    def is_mapped(event):
        window = event.type in (X.MapNotify, X.PropertyNotify) and office.taskbar().get(kind)
        return window and window.get_attributes().map_state == X.IsViewable

    began = time.perf_counter()
    process = office.start(*command)
    until(office, is_mapped)
    until_painted(office.taskbar()[kind], kind)
    took = 1000 * (time.perf_counter() - began)
    time.sleep(0.8)  # long enough for a first start to have given its welcome
    process.terminate()
    process.wait()
    rest(office)
    return took


def time_launches(office, rounds, command):
    office.root.change_attributes(event_mask=X.SubstructureNotifyMask | X.PropertyChangeMask)
    for game in GAMES:
        commands = ([command, "play", game], "Sidedeck"), ([sys.executable, "-c", BARE], "Bare")
        times = [[launch(office, *each) for each in commands] for _ in range(rounds + 1)]
        report(f"launch to a visible table: {game}", *zip(*times[1:], strict=True))
    office.root.change_attributes(event_mask=0)


def time_chord(office, rounds):
    def press(keys, window, *kinds):
        """Until each of these kinds of event has come to the window."""
        rest(office, PANIC + 0.1)  # which is also long enough for the guard to have started
        awaited = set(kinds)

        def last(event):
            if getattr(event, "window", None) == window:
                awaited.discard(event.type)
            return not awaited

        return timed(lambda: (office.press(keys), until(office, last)))

    office.launch()
    bare = office.start(sys.executable, "-c", BARE, "grab")
    wait_for(lambda: "Bare" in office.taskbar())
    windows = {BOSS_KEY: office.taskbar()["Sidedeck"], BARE_KEY: office.taskbar()["Bare"]}
    rest(office, 1)
    for keys, window in windows.items():
        window.change_attributes(event_mask=X.StructureNotifyMask | X.FocusChangeMask)
        press(keys, window, X.UnmapNotify)
    shows, paints, hides = ({keys: [] for keys in windows} for _ in range(3))
    for _ in range(rounds):
        for keys, window in windows.items():
            shows[keys].append(press(keys, window, X.MapNotify, X.FocusIn))
            kind = "Bare" if keys == BARE_KEY else "Sidedeck"
            paints[keys].append(shows[keys][-1] + timed(partial(until_painted, window, kind)))
            hides[keys].append(press(keys, window, X.UnmapNotify))
    report("chord to shown and focused", *shows.values())
    report("chord to painted", *paints.values())
    report("chord to hidden", *hides.values())
    bare.terminate()


def time_toggle(office, rounds):
    commands = [SIDEDECK, "toggle"], [sys.executable, "-c", "pass"]
    times = [
        [
            rest(office, PANIC) or timed(lambda each=each: subprocess.run(each, env=office.env, check=True))
            for each in commands
        ]
        for _ in range(2 * rounds)
    ]
    report("`toggle`, beside a bare Python", *zip(*times, strict=True))


def time_hung(manager, rounds):
    """From the chord until the window is unmapped, and until the last sound reaches a private PulseAudio."""
    with Office(manager) as office, Studio(office.home) as studio:
        office.env |= studio.environment
        office.settings(sound=True)
        office.open_editor()
        report_hangs(partial(hang_once, office, studio), rounds)


def report_hangs(time_one, rounds):
    for key, name in HANGS.items():
        hides, silences, quits = zip(*(time_one(key) for _ in range(rounds)), strict=True)
        figures = [
            f"{what} {statistics.median(times):.0f} ms (at worst {max(times):.0f})"
            for what, times in {"hidden": hides, "silent": silences, "ended by `quit`": quits}.items()
        ]
        print(f"hung in {name}:", ", ".join(figures), flush=True)


def hang_once(office, studio, key):
    app = office.launch_hung_game()
    window = office.taskbar()["Sidedeck"]
    window.change_attributes(event_mask=X.StructureNotifyMask)
    office.press("t")
    studio.wait_for_sound()
    office.hang(key)
    rest(office)
    began = time.monotonic()
    hidden = timed(lambda: (office.press(BOSS_KEY), until(office, lambda event: event.type == X.UnmapNotify)))
    rest(office, 0.4)
    silent = 1000 * (studio.last_sound - began)
    return hidden, silent, timed(lambda: (office.sidedeck("quit"), app.wait()))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=40)
    parser.add_argument("--manager", choices=MANAGERS, default="openbox")
    parser.add_argument("--standalone", metavar="PROGRAM", help="time only its launch")
    given = parser.parse_args()
    with Office(given.manager) as office:
        office.start("trayer")
        office.start_bus()
        office.open_editor()
        print(f"{'':36}{'median':>11}{'95%':>11}{'bare':>11}{'ratio':>8}")
        time_launches(office, max(2, given.rounds // 5), given.standalone or SIDEDECK)
        if given.standalone:
            return
        time_chord(office, given.rounds)
        time_toggle(office, given.rounds // 2)
    time_hung(given.manager, max(2, given.rounds // 8))


if __name__ == "__main__":
    main()
