"""What whoever runs the site can see and do from a browser."""

import hmac
import logging
from contextlib import suppress
from dataclasses import dataclass
from importlib.metadata import version

from app.config import Settings
from app.domain.errors import Code, Refusal
from app.domain.group.description import MAX_ANNOUNCEMENT_LENGTH
from app.domain.text import clean_text
from app.service.admin.health import Health
from app.service.admin.room_list import Listed, listed_rooms
from app.service.limits.rate_limits import RateLimits
from app.service.people.callers import new_secret
from app.service.wall_clock import now_ms
from app.store.backup.audit import noted_as_damaged
from app.store.database import space
from app.store.database.connection import Database
from app.store.parties import deleting
from app.store.site.notes import BEFORE_A_FALL, LAST_BACKUP, LAST_CHECK, NOTICE, Note, Notes
from app.store.site.usage import DAY_MS, Usage, Week

log = logging.getLogger(__name__)

SIGNED_IN_SECONDS = 12 * 3600
NOTICE_MINUTES = (15, 60, 24 * 60)
_SIGNED_IN = "owner "
_ROOMS_LISTED, _WEEKS = 12, 8
_BACKUP_IS_OLD_MS = 2 * DAY_MS


@dataclass(frozen=True)
class Overview:
    version: str
    people_online: int
    rooms_open: int
    rooms_stored: int
    weeks: list[Week]
    bytes_used: int
    bytes_free: int | None
    is_short_of_space: bool
    backed_up_at: int | None
    needs_backup: bool
    kept_before_a_fall: str
    checked_at: int | None
    damaged: list[str]


class OwnerService:
    def __init__(self, database: Database, health: Health, settings: Settings) -> None:
        self._database, self._health = database, health
        self._notes, self._usage = Notes(database), Usage(database)
        self._password = settings.admin_password.get_secret_value().encode() if settings.admin_password else b""
        self._unstored: dict[str, Note] = {}
        # A load test has no reason to guess this password.
        self._limits = RateLimits(enabled=True)

    async def sign_in(self, typed: str, address: str) -> str:
        """Returns the secret that the browser shows from now on."""
        self._limits.require_left("owner", address)
        # Phones add a space after a word that was picked or pasted.
        if not hmac.compare_digest(typed.encode().strip(), self._password.strip()):
            self._limits.spend("owner", address)
            log.warning("a wrong password was tried for the owner's page", extra={"address": address})
            raise Refusal(Code.BAD_PASSWORD, "owner")
        secret, now = new_secret(), now_ms()
        name, note = self._name_of(secret), Note(now + 1000 * SIGNED_IN_SECONDS)
        try:
            await self._notes.remove(_SIGNED_IN, before=now)
            await self._notes.write(name, note)
        except Refusal:
            # A full disk is just when the owner needs this page.
            self._unstored[name] = note
        _log("signed in", address)
        return secret

    async def is_signed_in(self, secret: str) -> bool:
        note = self._unstored.get(self._name_of(secret)) or await self._notes.read(self._name_of(secret))
        return note is not None and note.at > now_ms()

    async def sign_out(self, secret: str, address: str) -> None:
        if not self._unstored.pop(self._name_of(secret), None):
            await self._notes.remove(self._name_of(secret))
        _log("signed out", address)

    async def overview(self) -> Overview:
        now, usage = now_ms(), self._usage
        with suppress(Refusal):
            await self._health.note_damaged()
        backup, check = await self._notes.read(LAST_BACKUP), await self._notes.read(LAST_CHECK)
        (people, rooms), fall = await usage.online(now), await self._notes.read(BEFORE_A_FALL)
        this_week, *earlier = await usage.weeks(now, _WEEKS)
        this_week = this_week._replace(
            most_people=max(people, this_week.most_people), most_rooms=max(rooms, this_week.most_rooms)
        )
        return Overview(
            version=version("dorehami"),
            people_online=people,
            rooms_open=rooms,
            rooms_stored=await usage.stored_rooms(),
            weeks=[this_week, *earlier],
            bytes_used=await space.bytes_used(self._database),
            bytes_free=await space.bytes_free(self._database),
            is_short_of_space=await space.is_short_of_space(self._database),
            backed_up_at=backup.at if backup else None,
            needs_backup=backup is None or backup.at < now - _BACKUP_IS_OLD_MS,
            kept_before_a_fall=fall.value if fall else "",
            checked_at=check.at if check else None,
            damaged=await noted_as_damaged(self._database, 50),
        )

    async def rooms(self, only: str | None = None) -> list[Listed]:
        return await listed_rooms(self._database, _ROOMS_LISTED, only)

    async def close_room(self, code: str, address: str) -> None:
        if not await deleting.close_party(self._database, code, now_ms()):
            raise Refusal(Code.NO_SUCH_ROOM)
        _log("closed a room", address, room=code)

    async def delete_room(self, code: str, address: str) -> None:
        if not await deleting.delete_party(self._database, code, now_ms()):
            raise Refusal(Code.NO_SUCH_ROOM)
        _log("deleted a room", address, room=code)

    async def post_notice(self, typed: str, minutes: int, address: str) -> None:
        """An empty one takes the notice down."""
        if len(text := clean_text(typed)) > MAX_ANNOUNCEMENT_LENGTH:
            raise Refusal(Code.INVALID, "chat_long", limit=MAX_ANNOUNCEMENT_LENGTH)
        await self._notes.write(NOTICE, Note(now_ms() + 60_000 * minutes, text))
        await self._health.read_notice()
        _log("posted a notice" if text else "took the notice down", address)

    def _name_of(self, secret: str) -> str:
        """With the password in it, so that changing the password signs everyone out."""
        return _SIGNED_IN + hmac.new(secret.encode(), self._password, "sha256").hexdigest()


def _log(deed: str, address: str, **facts: str) -> None:
    # As a warning, so that a site that logs little still has it.
    log.warning("the owner %s", deed, extra={"address": address, **facts})
