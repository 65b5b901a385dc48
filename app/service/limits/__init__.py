"""How fast and how much one client may ask."""
