"""Carrying out a page's form, which comes by POST or up the page's socket."""

from pydantic import ValidationError

from app.domain import commands
from app.service.rooms.room import Room
from app.web.http.browser import Browser
from app.web.schemas.forms import CommandForm
from app.web.schemas.requests import refusal_for


async def submit_form(browser: Browser, room: Room, form: CommandForm) -> str:
    """Returns what the page must be told besides what its frames will show, which is usually nothing."""
    try:
        wanted = form.commands()
    except ValidationError as error:
        raise refusal_for(error.errors()) from None
    acting = room.acting_as(form.acts_as)
    for command in wanted:
        await acting.submit(command)
    if not (isinstance(wanted[0], commands.MakeMove) and room.is_slow):
        return ""
    waiting = await browser.site.services.own_groups.waiting(room.caller, but=room.code)
    return str(browser.macros("slow/parts.html").next_match(room.code, len(waiting)))
