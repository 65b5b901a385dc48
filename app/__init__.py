"""Dorehami. This package is internal: docs/api.md says what programs may rely on."""
