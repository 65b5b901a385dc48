"""Carrying out a page's form, which comes by POST or up the page's socket."""

from pydantic import ValidationError

from app.domain import commands
from app.domain.errors import Refusal
from app.domain.views.room_view import admitted
from app.service.rooms.room import Room
from app.web.http.browser import Browser
from app.web.schemas.forms import CommandForm
from app.web.schemas.requests import refusal_for


async def submit_form(browser: Browser, room: Room, form: CommandForm) -> str:
    """Returns what the page must be told besides what its frames will show, which is usually nothing."""
    try:
        wanted = form.command()
    except ValidationError as error:
        raise refusal_for(error.errors()) from None
    try:
        await (room.at(room.group_code) if form.to_party else room).acting_as(form.acts_as).submit(wanted)
    except Refusal as refusal:
        if move := refusal.facts.get("move"):
            view = admitted(room.view())
            # A move is a secret, and others can see this screen.
            if view.me.on_phone or "covered" in browser.preferences:
                raise Refusal(refusal.code, "unnamed") from None
            about = browser.macros(f"games/{view.table.game.id}/about.html")
            refusal.facts["move"] = about.move_name(move).striptags()
        raise
    if not (isinstance(wanted, commands.MakeMove) and room.is_slow):
        return ""
    waiting = await browser.site.services.own_groups.waiting(room.caller, but=room.code)
    return str(browser.macros("slow/parts.html").next_match(room.code, len(waiting)))
