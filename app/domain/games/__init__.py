"""One folder for each game. `registry.py` lists them."""
