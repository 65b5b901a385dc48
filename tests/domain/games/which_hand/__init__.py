"""Which Hand: a small game that only the tests register. docs/adding-a-game.md walks through it."""
