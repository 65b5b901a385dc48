import pytest
from fastapi import APIRouter, FastAPI
from fastapi.routing import iter_route_contexts

from app.config import Settings
from app.main import create_app

# Routes that show a room are compared with their twins by `exits.observe`, and for a night by test_show.py.
# The others show nothing of a match.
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
    "/r/{code}/face",
    "/r/{code}/hint",
    "/api/rooms/{code}/hint",
    "/next",
    "/r/{code}/join",
    "/r/{code}/pass",
    "/r/{code}/back",
    "/r/{code}/aside/ws",
    "/r/{code}/aside/live",
    "/r/{code}/missed",
    "/me",
    "/me/erase",
    "/me/erased",
    "/me/private/{secret}",
    "/r/{code}/plan",
    # These are built from finished matches alone.
    "/api/rooms/{code}/matches",
    "/api/rooms/{code}/standings",
    "/api/rooms/{code}/nights",
    "/r/{code}/group",
    "/r/{code}/group/night",
    "/r/{code}/group/standings",
    "/r/{code}/group/records",
    "/r/{code}/group/matches",
    "/r/{code}/m/{match}",
    "/r/{code}/m/{match}/chances",
    "/r/{code}/m/{match}/review",
    "/api/rooms/{code}/matches/{match}/review",
    "/r/{code}/m/{match}/deal",
}
SHOW_NO_MATCH = {
    "/api/openapi.json",
    "/metrics",
    # tests/ops/owner/test_admin.py compares it across two deals.
    "/admin",
    "/manifest.webmanifest",
    "/r/{code}/here",
    "/preferences",
    "/r/{code}/next.ics",
    "/r/{code}/date",
    "/r/{code}/pass/{secret}",
    "/r",
    "/new",
    "/alone",
    "/alone/unfinished",
    "/notice",
    "/rooms",
    "/rules/{game}",
    "/static",
    "/healthz",
    "/api/checkup",
    "/one-phone",
    "/learn/{game}",
    "/api/push",
    "/api/rooms/{code}/push",
    "/api/rooms",
    "/api/rooms/{code}/join",
    # test_daily.py looks for the day's cards in these.
    "/api/daily",
    "/api/rooms/{code}/daily",
    "/daily/{game}",
    # test_ways_in.py follows what each of these opens.
    "/api/rooms/{code}/claims",
    "/api/rooms/{code}/return",
    "/r/{code}/withdraw",
    "/r/{code}/return",
    "/api/me/links",
    "/api/me/devices/{device}",
    "/me/link",
    "/me/sign-out",
    "/api/me",
    "/api/me/push",
    "/me/profile",
    "/me/told",
}


def paths_of(application):
    return {route.path for route in iter_route_contexts(application.routes)}


@pytest.fixture
def application(tmp_path):
    return create_app(Settings(DATABASE_URL=f"sqlite:///{tmp_path}/unused.db"))


def test_every_route_has_been_weighed_for_secrets(application):
    assert paths_of(application) == OBSERVED | SHOW_NO_MATCH


def test_the_check_sees_routes_that_nobody_told_it_about(application):
    outer, inner = APIRouter(prefix="/new"), APIRouter(include_in_schema=False)
    inner.add_api_route("/deck", lambda: None)
    inner.add_api_websocket_route("/ws", lambda: None)
    outer.include_router(inner)
    application.include_router(outer)
    application.mount("/other", FastAPI())
    assert paths_of(application) - OBSERVED - SHOW_NO_MATCH == {"/new/deck", "/new/ws", "/other"}
