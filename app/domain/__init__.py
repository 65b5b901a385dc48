"""The rules of rooms and games. Standard library only: no I/O, clock, logging or global random."""
