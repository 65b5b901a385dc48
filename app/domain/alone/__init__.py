"""Playing alone: practice, and the daily deal."""
