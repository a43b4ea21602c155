"""Exact odds, and teaching from them. Only `exact/` imports numpy, and the window never imports that."""
