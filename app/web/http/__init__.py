"""What routes and sockets share: who is calling, guards, parsing, refusals and responses."""
