"""The WebSocket routes: the API's and the page's."""
