"""People and their devices, who is online, and how to notify them."""
