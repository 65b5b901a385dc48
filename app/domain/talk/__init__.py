"""Chat, and the audience's guesses. Neither changes a group or a table."""
