"""One Jinja environment for each language."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any, get_args

import segno
from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined
from jinja2.ext import Extension
from markupsafe import Markup, escape

from app.config import Settings
from app.domain.commands import Reaction
from app.domain.games.contract import AutoMoves, Level
from app.domain.games.parts import Part
from app.domain.games.registry import GAMES
from app.domain.group.description import MAX_ANNOUNCEMENT_LENGTH, MAX_TITLE_LENGTH
from app.domain.group.membership import FACES
from app.domain.match.occupant import Occupant
from app.domain.seating.bots import BOT_NAMES
from app.domain.talk.chat import MAX_CHAT_LENGTH
from app.domain.text import MAX_NAME_LENGTH
from app.folders import game_folder, shipped
from app.web.render.assets import HTMX_INTEGRITY, HTMX_PATH, Assets
from app.web.render.dates import day_and_month, day_of, for_anyone, for_the_family, written
from app.web.render.devices import device_label
from app.web.render.frames import inside
from app.web.render.languages import CODES, Language, isolated, language

_PARTS_KEPT = 4096


class _Unindented(Extension):
    """Templates are indented for their readers. Pages and frames need not carry that."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^ +", "", source)


class Templates:
    def __init__(self, assets: Assets, settings: Settings) -> None:
        self._environments = {code: _environment(language(code), assets, settings) for code in CODES}
        self.macros = cache(self._module)
        self._kept = lru_cache(maxsize=_PARTS_KEPT, typed=True)(self._call)
        for environment in self._environments.values():
            environment.globals["in_every_language"] = self.name_in_every_language

    def render(self, reader: Language, name: str, /, **context: object) -> str:
        return self._environments[reader.code].get_template(name).render(context)

    def part(self, reader: Language, part: Part) -> str:
        """A macro sees nothing but its value, so what is kept for one reader can show another no secret."""
        return (self._kept if part.is_kept else self._call)(reader, part.template, part.macro, *part.value)

    def _module(self, reader: Language, name: str) -> Any:
        return self._environments[reader.code].get_template(name).module

    def _call(self, reader: Language, template: str, macro: str, *value: object) -> str:
        return str.strip(getattr(self.macros(reader, template), macro)(*value))

    def name_in_every_language(self, game: str | None) -> list[str]:
        """A game's name, or with no game the site's."""
        readers = [language(code) for code in reversed(CODES)]
        if game is None:
            return [reader.gettext("Dorehami") for reader in readers]
        return [self.macros(reader, f"games/{game}/about.html").name() for reader in readers]


def _environment(reader: Language, assets: Assets, settings: Settings) -> Environment:
    base, cdn = settings.base_path, settings.cdn_base
    games = {game: FileSystemLoader(game_folder("templates", game)) for game in GAMES}
    environment = Environment(
        loader=ChoiceLoader([PrefixLoader({"games": PrefixLoader(games)}), FileSystemLoader(shipped("templates"))]),
        extensions=[_Unindented],
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        auto_reload=False,
    )

    @cache
    def game_macros(game: str, name: str) -> Any:
        """The macros in one of a game's own templates."""
        return environment.get_template(f"games/{game}/{name}.html").module

    def name_of(person: Occupant) -> str:
        """A person's name is shown as typed. A bot's is written in the reader's script."""
        if not person.name:
            return reader.gettext("Nameless")
        return reader.gettext(person.name) if person.bot and person.name in BOT_NAMES else person.name

    def who(person: Occupant) -> Markup:
        return Markup(f"<bdi translate=no>{escape(name_of(person))}</bdi>")

    def face_of(person: Occupant) -> str:
        """A stand-in has its person's number, and there are fewer bots' faces than people's."""
        return f"bot-{person.face % len(BOT_NAMES)}" if person.bot else f"face-{person.face}"

    def minutes(milliseconds: int) -> str:
        return reader.digits("{}:{:02}".format(*divmod(max(0, -(-milliseconds // 1000)), 60)))

    def names(seats: Iterable[int], people: tuple[Occupant, ...]) -> Markup:
        return reader.listed(who(people[seat]) for seat in seats)

    environment.filters.update(n=reader.number, signed=reader.signed, digits=reader.digits, minutes=minutes)
    environment.filters.update(who=who, names=names, face_of=face_of, spoken=lambda person: isolated(name_of(person)))
    environment.filters["sorted_by"] = lambda seats, keys: sorted(seats, key=keys.__getitem__)
    environment.filters["replace_with"] = lambda key, names: names[key]
    environment.filters["date"] = lambda milliseconds: written(milliseconds, reader)
    environment.filters["for_the_family"] = lambda milliseconds, zone: for_the_family(milliseconds, zone, reader)
    environment.filters["day"] = lambda milliseconds: day_of(milliseconds, reader)
    environment.filters["day_and_month"] = lambda day: day_and_month(day, reader)
    environment.filters["direction"] = reader.direction_of
    environment.filters.update(for_anyone=for_anyone, device_label=device_label)
    environment.filters["without"] = lambda items, *unwanted: [item for item in items if item not in unwanted]
    environment.globals.update(
        _=reader.html,
        ngettext=reader.html_plural,
        language=reader,
        dot=reader.separator,
        remembered=lru_cache(maxsize=1024),
        game_macros=game_macros,
        screen_macros=cache(lambda name: environment.get_template(f"screens/{name}.html").module),
        inside=inside,
        qr_code=_qr_code,
        url=lambda path: base + path,
        asset=lambda name: f"{base}/static/{assets.address(name)}",
        release=assets.release,
        game_scripts=assets.game_scripts,
        htmx={"src": f"{cdn}/{HTMX_PATH}", "integrity": HTMX_INTEGRITY} if cdn else None,
        needs_password=settings.create_password is not None,
        games=GAMES,
        reactions=tuple(Reaction),
        max_title_length=MAX_TITLE_LENGTH,
        max_announcement_length=MAX_ANNOUNCEMENT_LENGTH,
        no_auto_moves=AutoMoves(),
        faces=range(FACES),
        levels=get_args(Level),
        max_chat_length=MAX_CHAT_LENGTH,
        max_name_length=MAX_NAME_LENGTH,
    )
    return environment


@lru_cache(maxsize=256)
def _qr_code(link: str) -> Markup:
    # `make` would pick a Micro QR for a short link, which phone cameras often cannot read.
    return Markup(segno.make_qr(link).svg_inline(omitsize=True, border=3, dark="#2b1a12", light="#fff"))
