"""A room: who is in it, what they may ask, and the fold of its log. `decide.py` is where a command begins."""
