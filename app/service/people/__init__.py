"""Who is calling, and who is there."""
