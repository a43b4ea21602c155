"""Windows' voice, called directly: PowerShell would take most of a second to start."""

import ctypes
import sys
from uuid import UUID

assert sys.platform == "win32"

_SP_VOICE = UUID("96749377-3391-11D2-9EE3-00C04F797396")
_I_SP_VOICE = UUID("6C44DF74-72B9-4992-A1EC-EF996E0422D4")
_CLSCTX_ALL = 0x17
_SPEAK = 20  # its place in ISpVoice's table of methods
_SPF_IS_NOT_XML = 0x10


def speak(text: str) -> None:
    """Returns when it has been said. Raises OSError if there is no voice."""
    ole, voice = ctypes.OleDLL("ole32"), ctypes.c_void_p()
    ole.CoInitialize(None)
    ole.CoCreateInstance(_SP_VOICE.bytes_le, None, _CLSCTX_ALL, _I_SP_VOICE.bytes_le, ctypes.byref(voice))
    method = ctypes.WINFUNCTYPE(ctypes.HRESULT, ctypes.c_wchar_p, ctypes.c_ulong, ctypes.c_void_p)
    method(_SPEAK, "Speak")(voice, text, _SPF_IS_NOT_XML, None)
