"""A night: its date, its programme, its points and its honours."""
