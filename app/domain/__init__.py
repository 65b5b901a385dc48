"""The rules of rooms and games. Standard library only: no I/O, clock, logging or global random.

What is stored is a dataclass, which the codec writes with its field names. What is copied with each move is a
NamedTuple, which is cheaper to copy and compare.
"""
