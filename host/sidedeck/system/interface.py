"""What each operating system supplies. Whatever cannot work raises `Problem`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Literal

Priority = Literal["normal", "low", "idle"]


class System(ABC):
    """Making one is cheap: each method imports what it needs."""

    # The keyboard and the mouse

    # What each modifier sets in the `state` of a Tk key event.
    modifier_bits: Mapping[str, int]
    # What the modifiers of a Tk binding mean to a game.
    modifier_names: Mapping[str, str] = {
        "Control-": "Ctrl+",
        "Alt-": "Alt+",
        "Mod4-": "Alt+",
        "Control-Alt-": "AltGr",
    }
    ctrl_label = "Ctrl+"  # how a shortcut is printed
    old_right_button = 3  # its number before Tk 8.7

    @abstractmethod
    def latin_letter(self, keycode: int) -> str:
        """The small letter that a US keyboard has on the key of a Tk event, or ""."""

    @property
    def headless(self) -> bool:
        """Whether a window would need a virtual X server."""
        return False

    def prepare_tests(self) -> None:  # noqa: B027
        """Do what must be done before Tk first starts under a test runner."""

    # Files

    @abstractmethod
    def lock(self, descriptor: int) -> None:
        """Wait until no other process has locked this open file, and lock it until it is closed."""

    # Memory

    def return_free_memory(self) -> None:  # noqa: B027
        """Give the system back what this process has freed, if its allocator would keep it."""

    # Helper processes

    creation_flags = 0  # for `Popen`

    @abstractmethod
    def kill(self, helper: int) -> None:
        """End the helper with this process id at once, and any speech program that it runs."""

    @abstractmethod
    def set_priority(self, priority: Priority) -> None:
        """Lower this process's share of the processor. "normal" leaves it as it was inherited."""

    # Sound and speech. A helper does these, and the messages are for `sidedeck doctor`.

    compiler: str  # what it takes to build the sound library
    no_sound = "No sound device would play. Check the output device in the system's sound settings."

    @property
    @abstractmethod
    def no_speech(self) -> str: ...

    def prepare_sound(self) -> None:  # noqa: B027
        """Do what must be done before the sound library first plays."""

    @abstractmethod
    def speak(self, text: str) -> None:
        """Return when it has been said, and raise if it cannot be."""

    # Paper

    @abstractmethod
    def print_pdf(self, title: str, pdf: bytes) -> str:
        """Print on the default printer, and say what became of it."""
