"""The rules of a group: who is in it, who hosts it, getting a seat back, and its standings."""
