"""macOS: the Command key, and `say`."""

from collections.abc import Mapping

from sidedeck.system.unix import Unix

_LETTERS = "asdfhgzxcv bqweryt             ou ip lj k    nm"  # by virtual key


class MacOS(Unix):
    modifier_bits: Mapping[str, int] = {"Ctrl": 0x4, "Alt": 0x10, "Shift": 0x1, "Super": 0x8}
    modifier_names: Mapping[str, str] = {"Control-": "Ctrl+", "Command-": "Ctrl+"}
    ctrl_label = "⌘"
    old_right_button = 2
    compiler = "Xcode's command line tools"
    no_speech = "The say command failed. Choose a voice in System Settings > Accessibility > Spoken Content."

    def latin_letter(self, keycode: int) -> str:
        key = keycode >> 24 & 0xFF  # Tk keeps the character and two modifiers below it
        return _LETTERS[key : key + 1].strip()

    def speak(self, text: str) -> None:
        self.run(["say", "-f", "-"], text.encode()).check_returncode()
