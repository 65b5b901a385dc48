"""From a view to HTML: templates, regions, languages and assets. It knows nothing of requests."""
