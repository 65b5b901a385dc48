"""What can always be worked out again from the matches."""
