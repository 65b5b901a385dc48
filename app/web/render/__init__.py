"""From a view to HTML: screens, templates, languages and assets. It knows nothing of requests."""
