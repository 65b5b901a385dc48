"""Groups, their tables, and the logs of their matches."""
