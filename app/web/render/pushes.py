"""The words of a push."""

from app.domain.table.notifications import Call
from app.domain.views.room_view import RoomFacts
from app.web.render.languages import language
from app.web.render.templates import Templates


def wording(templates: Templates, call: Call, room: RoomFacts, language_code: str, now: int) -> tuple[str, str]:
    words = templates.macros(language(language_code), "slow/pushes.html")
    return words.title(call, room).striptags(), words.body(call, room, call.until - now).striptags()
