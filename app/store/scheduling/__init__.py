"""The alarms that outlast any process, and the heartbeat that shows an outage."""
