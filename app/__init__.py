"""Spice Road: a self-hostable server for board games. docs/library.md lists what is public."""
