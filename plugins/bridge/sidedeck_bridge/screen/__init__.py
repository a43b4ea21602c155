"""The bridge table. It draws what South may see, and loads neither numpy nor the solver."""

from sidedeck_bridge.screen.screen import BridgeScreen

__all__ = ["BridgeScreen"]
