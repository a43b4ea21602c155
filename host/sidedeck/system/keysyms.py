"""X11's names for the punctuation keys, which Tk and Wayland use too."""

from string import punctuation

_NAMES = (
    "exclam quotedbl numbersign dollar percent ampersand apostrophe parenleft parenright asterisk plus comma "
    "minus period slash colon semicolon less equal greater question at bracketleft backslash bracketright "
    "asciicircum underscore grave braceleft bar braceright asciitilde"
)
SIGN_KEYSYMS = dict(zip(punctuation, _NAMES.split(), strict=True))  # such as "!": "exclam"
