"""Who is online, and how to notify them."""
