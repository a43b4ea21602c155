"""Telling a game's author, and its player, what went wrong in it."""

from sidedeck.play.storage import Storage
from sidedeck.plugins import Game

_LONGEST_CAUSE = 300  # characters, so that a dialog has room for the rest of the message


class Faults:
    """Writes each traceback to the game's log file, if there is a folder for it.

    If there is none, or this is a `guest` in another program, it is sent to the `sidedeck` logger.
    """

    def __init__(self, storage: Storage, guest: bool) -> None:
        self._storage, self._guest = storage, guest
        self.count = 0  # how many times a game has failed
        self.traceback = ""  # of the last failure
        self.message = ""  # what the player was told of it
        self.mistakes: list[str] = []  # slips that a game survives, such as a key that does not exist

    def record(self, game: Game) -> str:
        """Keep the exception that is being handled. Returns what to tell the player."""
        import logging  # only now: it would slow every launch
        import traceback

        from sidedeck.system import program

        self.count += 1
        self.traceback = traceback.format_exc()
        path = self._storage.log(game.id, self.traceback)
        where = f"in {path}" if path else "in the 'sidedeck' log, by default standard error"
        cause = self.traceback.strip().splitlines()[-1]
        cause = cause[:_LONGEST_CAUSE] + "…" * (len(cause) > _LONGEST_CAUSE)
        self.message = f"{game.title} failed and was closed: {cause}\n\nThe traceback is {where}."
        if program.code_changed():
            self.message = program.UPGRADED
        elif self._guest or not path:
            logging.getLogger("sidedeck").error("%s\n%s", self.message, self.traceback)
        return self.message

    def note_mistake(self, mistake: str) -> bool:
        """Log a slip by the game's author. Returns False if it has been logged before."""
        if mistake in self.mistakes:
            return False
        import logging

        self.mistakes.append(mistake)
        logging.getLogger("sidedeck").warning("%s", mistake)
        return True
