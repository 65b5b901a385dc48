"""One play of a game: its events, clock, chance and record. It knows nothing of the room around it."""
