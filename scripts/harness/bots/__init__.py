"""Matches between bots, and the opponents that the game's own are measured against."""
