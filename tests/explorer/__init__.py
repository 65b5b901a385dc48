"""A seeded party whose real pages are judged after every step. docs/architecture.md says what must hold of them."""
