"""What the owner's page shows of the site as a whole."""
