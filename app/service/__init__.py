"""Runs rooms: the one write path, and the readers that follow it. It hands out views, never a room."""
