"""Pages, forms, sockets and the JSON API. This layer is handed views only."""
