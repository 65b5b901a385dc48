"""Each gets its seat's view and nothing else."""
