"""The rules of a table: its lobby, its match, its clock, and whom it notifies."""
