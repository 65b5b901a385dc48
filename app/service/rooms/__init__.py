"""The parties in memory, the one path by which they change, and what a caller can do with a room."""
