"""What whoever runs a site can do with it. `app/cli.py` gives each its command."""
