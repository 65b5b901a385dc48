"""The words of a push."""

from app.domain.table.notifications import Notification
from app.domain.views.room_view import RoomView
from app.web.render.languages import language
from app.web.render.templates import Templates


def wording(templates: Templates, note: Notification, view: RoomView, language_code: str, now: int) -> tuple[str, str]:
    words = templates.macros(language(language_code), "slow/pushes.html")
    return words.title(note, view.group, view.table).striptags(), words.body(note, note.until - now).striptags()
