"""The schema. Times are UTC milliseconds and no key comes from a sequence, so rows can move between databases."""

from sqlalchemy import BigInteger, Column, ForeignKey, Index, Integer, MetaData, String, Table, Text, text

metadata = MetaData()


def _index_where_set(column: str, table: str = "rooms") -> Index:
    """Idle rooms stay out of it, so a sweep costs the same however many there are."""
    is_set = text(f"{column} IS NOT NULL")
    return Index(f"ix_{table}_{column}", column, postgresql_where=is_set, sqlite_where=is_set)


def _room() -> Column[str]:
    return Column("room", String(9), ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True)


def _person() -> Column[str]:
    return Column("person", String(64), ForeignKey("people.id", ondelete="CASCADE"), nullable=False, index=True)


def _device() -> Column[str]:
    return Column("device", String(64), ForeignKey("devices.hash", ondelete="CASCADE"), primary_key=True)


def _json(name: str = "data") -> Column[str]:
    return Column(name, Text, nullable=False)


# A row for each table. A group's own rows hang from its main table's, whose code it shares.
rooms = Table(
    "rooms",
    metadata,
    Column("code", String(9), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("match", Integer, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("updated_at", BigInteger, nullable=False),
    Column("wake_at", BigInteger),
    Column("deadline", BigInteger),
    Column("party", String(9), index=True),
    Column("number", Integer, nullable=False, server_default="0"),
    # Of the present match's log, so that a lost end shows.
    Column("length", Integer, nullable=False, server_default="0"),
    Column("lobby", Text, nullable=False, server_default=""),
    # The members whom it waits for, each between spaces, so that one query finds a person's next match.
    Column("waits_for", Text),
    _index_where_set("wake_at"),
    _index_where_set("deadline"),
)

# `use` follows from the data. It stands apart so that a person's own rooms can be told from their groups.
groups = Table("groups", metadata, _room(), Column("version", BigInteger, nullable=False), _json(), Column("use", Text))

# Those who left are here too. The last visit is written apart from the rest, and raises no version.
members = Table(
    "members",
    metadata,
    _room(),
    Column("member", Integer, primary_key=True),
    _json(),
    Column("seen_at", BigInteger, nullable=False),
    Column("next_member", Integer, nullable=False),
    Column("gone", String(8)),
)

# The member and the state are in the data too. They stand apart for finding a person's groups.
grants = Table(
    "grants",
    metadata,
    _room(),
    Column("holder", String(64), primary_key=True, index=True),
    Column("member", Integer),
    Column("state", String(8), nullable=False),
    _json(),
)

# "That's me".
claims = Table("claims", metadata, _room(), Column("holder", String(64), primary_key=True, index=True), _json())

# A request that was refused, or the mute of someone who has been erased.
bans = Table(
    "bans",
    metadata,
    _room(),
    Column("number", Integer, primary_key=True),
    Column("holder", String(64), nullable=False, index=True),
    Column("kind", String(8), nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("member", Integer),
)

# A browser's token, and the device that it speaks for.
tokens = Table(
    "tokens",
    metadata,
    _room(),
    Column("hash", String(64), primary_key=True),
    Column("device", String(64), nullable=False),
)

# The invitation that each stranger's browser has shown.
invited = Table(
    "invited",
    metadata,
    _room(),
    Column("device", String(64), primary_key=True, index=True),
    Column("key", String(64), nullable=False),
    Column("at", BigInteger, nullable=False),
)

# A person has no name here. Each group has its own for them, which they can erase.
people = Table("people", metadata, Column("id", String(64), primary_key=True))

devices = Table(
    "devices",
    metadata,
    Column("hash", String(64), primary_key=True),
    _person(),
    Column("agent", Text, nullable=False),
    Column("added_at", BigInteger, nullable=False),
    Column("seen_at", BigInteger, nullable=False),
)

# What a device has yet to be told or offered. The row goes when it is answered.
prompts = Table(
    "prompts",
    metadata,
    _device(),
    Column("kind", String(16), primary_key=True),
    Column("since", BigInteger, nullable=False),
)

# Each adds a device to its person. One that never expires is a recovery link.
links = Table(
    "links",
    metadata,
    Column("hash", String(64), primary_key=True),
    _person(),
    Column("expires_at", BigInteger),
)

# The devices that made or used each link, and so may have it in their history.
link_devices = Table(
    "link_devices",
    metadata,
    _device(),
    Column("link", String(64), ForeignKey("links.hash", ondelete="CASCADE"), primary_key=True, index=True),
)

# Each day's seed for each game, made when someone first asks for it.
deals = Table(
    "deals",
    metadata,
    Column("day", Integer, primary_key=True, autoincrement=False),
    Column("game", String(64), primary_key=True),
    Column("seed", String(64), nullable=False),
)

# A person's match of a deal. It outlasts its room, so that pruning ends no streak.
dailies = Table(
    "dailies",
    metadata,
    Column("person", String(64), ForeignKey("people.id", ondelete="CASCADE"), primary_key=True),
    Column("day", Integer, primary_key=True, autoincrement=False),
    Column("game", String(64), primary_key=True),
    Column("code", String(9), nullable=False),
    # Null until the finished match has been graded, and -1 if it was resigned.
    Column("score", Integer),
    Column("zone", String(64), nullable=False, server_default="Asia/Tehran"),
)

# The last two are written in the commit of the last move.
matches = Table(
    "matches",
    metadata,
    _room(),
    Column("match", Integer, primary_key=True),
    Column("party", String(9), nullable=False),
    _json("setup"),
    _json("players"),
    Column("finished_at", BigInteger),
    Column("summary", Text),
    Index("ix_matches_party", "party", "finished_at", "room", "match"),
)

# The time and the champions are in the data too. They stand apart for counting the nights that each has won.
nights = Table(
    "nights",
    metadata,
    _room(),
    Column("number", Integer, primary_key=True),
    Column("began_at", BigInteger, nullable=False),
    Column("champions", Text, nullable=False),
    _json(),
)

# Each match's log, from 1.
events = Table(
    "events",
    metadata,
    _room(),
    Column("match", Integer, primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("kind", String(32), nullable=False),
    _json(),
)

# One row, which every running process keeps touching while any alarm is set.
heartbeat = Table(
    "pulse",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("beat_at", BigInteger, nullable=False),
)


# Rises with each change to a room's chat or presence, as `rooms.version` does with its table. It stands apart so that
# chat never waits for a move's lock.
activity = Table(
    "stirs",
    metadata,
    _room(),
    Column("count", BigInteger, nullable=False),
    # Counted apart, so that a guess does not have every process read the chat again.
    Column("slips", BigInteger, nullable=False, server_default="0"),
)

# The audience's guesses and reactions. Two hundred guessers must not fill a match's log or hold up a move.
votes = Table(
    "slips",
    metadata,
    _room(),
    Column("match", Integer, primary_key=True),
    Column("kind", String(8), primary_key=True),
    Column("turn", Integer, primary_key=True),
    Column("member", Integer, primary_key=True),
    Column("value", String(32), nullable=False),
    Column("number", BigInteger, nullable=False),
)

# The sum of a party's results before `until`. It only saves time, and is made again if it is missing.
totals = Table(
    "totals", metadata, _room(), Column("until", BigInteger, nullable=False), Column("data", Text, nullable=False)
)

chat = Table(
    "chat",
    metadata,
    _room(),
    Column("audience", String(16), primary_key=True),
    Column("number", BigInteger, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("member", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("face", Integer, nullable=False),
    Column("text", Text),
    Column("reaction", String(32)),
    Column("kept_from", Text),
    Column("as_of", BigInteger, nullable=False, server_default="0"),
)

# A viewer with no `left_at` is online for as long as their process is seen, so an idle socket costs no writes.
processes = Table(
    "processes",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("seen_at", BigInteger, nullable=False),
)

presence = Table(
    "presence",
    metadata,
    _room(),
    Column("viewer", String(64), primary_key=True),
    Column("process", String(32), primary_key=True),
    # Empty for being here at all, and otherwise the table whose page is visible.
    Column("looks_at", String(9), primary_key=True),
    Column("left_at", BigInteger),
)

# Spans in which no clock should have run: for one room that was restored, or with an empty `room` for all.
outages = Table(
    "outages",
    metadata,
    Column("room", String(9), primary_key=True),
    Column("ended_at", BigInteger, primary_key=True, autoincrement=False),
    Column("began_at", BigInteger, nullable=False),
)

# Small facts about the site itself, such as its last backup and the owner's notice.
notes = Table(
    "notes",
    metadata,
    Column("name", String(96), primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("value", Text, nullable=False),
)

damaged = Table("damaged", metadata, _room())

# The most that were online at once, on each day since 1970.
days = Table(
    "days",
    metadata,
    Column("day", Integer, primary_key=True, autoincrement=False),
    Column("people", Integer, nullable=False),
    Column("rooms", Integer, nullable=False),
)

# The site's one VAPID key, in PEM.
push_key = Table(
    "push_key",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("private", Text, nullable=False),
)

# A token's is for the group in `room`. A device's has an empty `room`, and is for all its person's groups.
subscriptions = Table(
    "subscriptions",
    metadata,
    Column("key", String(64), primary_key=True),
    Column("room", String(9), primary_key=True, index=True),
    Column("endpoint", Text, primary_key=True),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("language", String(8), nullable=False),
    Column("site", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
)

# The last push of each kind from a room to a browser. It is owed for as long as it has a `due_at`.
pushes = Table(
    "pushes",
    metadata,
    _room(),
    Column("member", Integer, primary_key=True),
    Column("endpoint", Text, primary_key=True),
    Column("kind", String(8), primary_key=True),
    Column("about", BigInteger, nullable=False),
    Column("due_at", BigInteger),
    Column("tries", Integer, nullable=False),
    _index_where_set("due_at", "pushes"),
)

reviews = Table(
    "reviews", metadata, _room(), Column("match", Integer, primary_key=True), Column("data", Text, nullable=False)
)

# So that restoring a backup does not bring them back unasked.
deleted = Table(
    "deleted", metadata, Column("code", String(9), primary_key=True), Column("at", BigInteger, nullable=False)
)
