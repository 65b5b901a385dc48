"""The real service and store, as two processes on one database, driven through faults from a seed."""
