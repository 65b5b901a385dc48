"""Chat, and the audience's votes."""
