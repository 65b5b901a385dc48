"""Names, as a reader sees them. A person's is shown as typed; a bot's is written in the reader's script."""

from app.domain.match.occupant import Occupant
from app.web.render.languages import Language
from app.web.render.languages import translatable as _

BOT_NAMES = (_("Moosh"), _("Fandogh"), _("Pesteh"), _("Nabat"), _("Keshmesh"), _("Zereshk"), _("Golpar"), _("Baghlava"))


def name_of(person: Occupant, reader: Language) -> str:
    return reader.gettext(person.name) if person.bot and person.name in BOT_NAMES else person.name
