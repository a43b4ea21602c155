"""The helper that speaks one message with the system's voice, answers, and exits."""

from sidedeck.system import this_system
from sidedeck.workers.child import Parent

# Speech programs obey control characters, and anything between [[ and ]].
_PLAIN_TEXT = dict.fromkeys(range(32), " ") | {ord("["): "(", ord("]"): ")"}


def serve(parent: Parent) -> None:
    text = parent.receive().encode(errors="ignore").decode()  # which drops lone surrogates
    this_system().speak(text.translate(_PLAIN_TEXT) + "\n")
    parent.send("spoken")
