"""The rules of rooms and games. Standard library only: no I/O, clock, logging or global random.

What is made anew for each move or viewer is a NamedTuple, which is several times cheaper than a frozen dataclass to
build, compare and hash. What is stored is a dataclass, which the codec writes with its field names.
"""
