"""What happens when nobody acts: bots' moves, clocks and alarms."""
