"""The site as a whole: its health, and what its owner can do."""
