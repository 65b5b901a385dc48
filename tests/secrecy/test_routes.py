from app.web import api, forms, pages, passes, replays, sockets, static_files

# Routes that show a room are compared with their twins by `exits.observe`. The others show nothing of a match.
OBSERVED = {
    "/api/rooms/{code}",
    "/api/rooms/{code}/ws",
    "/api/rooms/{code}/commands",
    "/api/rooms/{code}/matches/{match}",
    "/r/{code}",
    "/r/{code}/ws",
    "/r/{code}/live",
    "/r/{code}/tv",
    "/r/{code}/tv/ws",
    "/r/{code}/tv/live",
    "/",
    "/r/{code}/do",
    "/r/{code}/join",
    # These are built from the record alone.
    "/r/{code}/m/{match}",
    "/r/{code}/m/{match}/deal",
}
SHOW_NO_MATCH = {
    "/metrics",
    "/manifest.webmanifest",
    "/r/{code}/pass",
    "/r/{code}/pass/{secret}",
    "/r",
    "/rooms",
    "/rules/{game}",
    "/static/{address}",
    "/healthz",
    "/api/rooms",
    "/api/rooms/{code}/join",
}


def test_every_route_has_been_weighed_for_secrets():
    modules = (api, forms, pages, passes, replays, static_files)
    paths = {route.path for module in modules for route in module.router.routes} | set(sockets.PATHS)
    assert paths == OBSERVED | SHOW_NO_MATCH
