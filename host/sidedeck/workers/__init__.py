"""Helper processes. `helper` is the one way to start one and talk to it, and `child` is its far end.

`worker` and `parallel` build on that to call functions in another process.
"""
