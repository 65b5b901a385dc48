"""What each caller may know of a room. This is the only way out of the domain."""
