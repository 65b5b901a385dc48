"""Cheese Thief: the informer sees the card and may lie, and everyone chooses at once whether to steal it."""
