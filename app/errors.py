class SetupError(Exception):
    """Something that whoever hosts the site must put right. The message is one line, and never holds a password."""
