"""Stand-ins for PyObjC, so that the helpers' own logic runs anywhere. They prove nothing about macOS."""

import os

kAXTrustedCheckOptionPrompt = "AXTrustedCheckOptionPrompt"


def AXIsProcessTrusted():
    return "UNTRUSTED" not in os.environ


def AXIsProcessTrustedWithOptions(options):
    return AXIsProcessTrusted()
