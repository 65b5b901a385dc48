"""Who sits where. Every seat at every table is given or taken by `seats.reseat`."""
