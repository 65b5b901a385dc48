"""What one person plays against bots."""
