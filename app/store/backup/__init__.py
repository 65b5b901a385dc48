"""Saving a site, checking it and bringing it back."""
