"""Every HTTP route: pages, forms, the JSON API, replays and static files."""
