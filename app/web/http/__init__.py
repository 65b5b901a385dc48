"""What routes and sockets share: who is calling, the guard, refusals, and answering a browser."""
