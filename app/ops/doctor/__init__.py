"""`dorehami doctor`: whether players can really play on a running site, and what to do if not."""
