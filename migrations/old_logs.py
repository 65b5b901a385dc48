"""Converts the logs of formats 1 and 2, in which one log held a room's people, its lobbies and its matches.

A side table's log held only lobbies and matches. Its seats, and the start of each match, were in its parent's. A match
that cannot be read is left as it was, so that `check` names its room, and harms no other.
"""

import hashlib
import json
import time
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

import sqlalchemy as sa

from app.domain.games.registry import GAMES
from app.domain.group.standings import summary_of
from app.domain.match.audit import UNREADABLE
from app.domain.match.events import SeatGivenUp
from app.domain.match.pace import Pace
from app.domain.match.play import Match, after, begin, deal
from app.domain.model.access import Grant
from app.domain.model.group import Announcement, Description, Group, GuestLink, Member, Options
from app.domain.model.settings import Settings
from app.domain.model.table import Lobby, Outcome
from app.progress import Progress, progress
from app.store.parties import codec
from app.store.parties.writing import grant_row, member_row

Json = dict[str, Any]
Keys = tuple[str, ...]
"""A program's token, or a browser's cookie and the token that was made from it."""
_OUTCOME = codec.Codec(Outcome)


class OldRoom:
    """The fold of an old log. Each lobby opened with a copy of the whole group."""

    def __init__(self) -> None:
        self.group: Json = {}
        self.members: dict[int, Json] = {}
        self.gone: dict[int, Json] = {}
        self.grants: dict[Keys, Grant] = {}
        self.claims: dict[Keys, Json] = {}
        self.announcement: Announcement | None = None
        self.match: Match | None = None
        self.number, self.seed, self.is_closed = 0, "", False

    def take(self, seq: int, at: int, kind: str, data: str) -> None:
        group, event = self.group, json.loads(data)
        if kind in codec.EVENTS:
            assert self.match
            self.match = after(self.match, at, codec.EVENTS[kind].decode(data))
            return
        match kind:
            case "lobby_opened":
                self.group = {"queue": [], "tables": [], **event["gathering"]}
                self.number, self.seed, self.match, self.claims = event["match"], event["seed"], None, {}
                self.members, self.announcement = {one["id"]: one for one in self.group["members"]}, None
            case "match_started":
                players = codec.PLAYERS.decode(json.dumps(event.pop("seats")))
                self.match = begin(
                    codec.SETUP.decode(json.dumps({**event, "seed": self.seed, "started_at": at})), players
                )
            case "configured":
                lineup, most = group["lineup"], event["max_seats"]
                group["house_rules"][event["game"]] = event["house_rules"]
                group.update(game=event["game"], turn_seconds=event["turn_seconds"])
                group.update(lineup=lineup[:most], queue=lineup[most:] + group["queue"])
            case "member_joined":
                member = event["member"]
                self.members[member["id"]] = member
                self._grant(member)
                group["next_member"] = member["id"] + 1
                group["host"] = group["host"] or (None if member["bot"] else member["id"])
                group["lineup"] += [member["id"]] * event["seated"]
                group["queue"] += [member["id"]] * event.get("queued", False)
            case "member_left":
                for guest in [id_ for id_, one in self.members.items() if one.get("brought_by") == event["member"]]:
                    self._remove(guest, event["removed"], at)
                self._remove(event["member"], event["removed"], at)
            case "lineup_changed":
                self._stand_up(event["lineup"] + event.get("queue", []))
                group.update(lineup=event["lineup"], queue=event.get("queue", []))
            case "table_changed":
                self._stand_up((table := event["table"])["lineup"])
                group["tables"] = [*(one for one in group["tables"] if one["code"] != table["code"]), table]
            case "table_closed":
                group["tables"] = [one for one in group["tables"] if one["code"] != event["code"]]
            case "host_changed":
                group["host"] = event["member"]
            case "mute_changed":
                for one in self.members.values():
                    if event["member"] in (one["id"], one.get("brought_by")):
                        one["muted"] = event["muted"]
            case "profile_changed":
                self._rename(event["member"], event["name"], event["face"])
            case "pass_issued":
                self.members[event["member"]]["seat_pass"] = event["seat_pass"]
            case "seat_moved":
                member = self.members[event["member"]]
                self.grants[tuple(member["keys"])] = Grant(member["id"])
                member.update(keys=event["keys"], seat_pass=None, brought_by=None)
                self._grant(member)
                self._drop_claims_for(member["id"])
            case "seat_claimed":
                claim = {"number": seq, "member": event["member"], "at": at, "seniors": group["next_member"]}
                self.claims[tuple(event["keys"])] = {**claim, "refused": False}
            case "claim_refused":
                for claim in self.claims.values():
                    claim["refused"] |= claim["number"] == event["claim"]
            case "options_changed" | "described":
                group.update(event)
            case "announced":
                self.announcement = Announcement(seq, event["text"])
            case "night_ended":
                group["night_ended_at"] = event["at"]
            case "room_closed":
                self.is_closed = True
            case _:
                assert kind == "seats_changed"

    def _grant(self, member: Json) -> None:
        keys = tuple(member["keys"])
        earlier = self.grants.get(keys, Grant())
        if keys and earlier.state == "active" and earlier.member in self.gone:
            # Each return made a new member. They are one person, whom an erasure must find under each name.
            for one in self.gone.values():
                if earlier.member in (one["id"], one.get("same_as")):
                    one["same_as"] = member["id"]
        self.grants[keys] = Grant(member["id"], "active")

    def _drop_claims_for(self, member: int) -> None:
        self.claims = {keys: claim for keys, claim in self.claims.items() if claim["member"] != member}

    def _stand_up(self, members: list[int]) -> None:
        for holder, name in ((self.group, "queue"), *((one, "lineup") for one in (self.group, *self.group["tables"]))):
            holder[name] = [member for member in holder[name] if member not in members]

    def _remove(self, member_id: int, is_removed: bool, at: int) -> None:
        group, member = self.group, self.members.pop(member_id)
        if not member["bot"]:
            self.gone[member_id] = {**member, "gone": "removed" if is_removed else "left"}
        if group["host"] == member_id:
            seated = [member for table in (group, *group["tables"]) for member in table["lineup"]]
            heirs = [id_ for id_, one in self.members.items() if one["keys"]]
            group["host"] = min(heirs, key=lambda heir: heir not in seated, default=None)
        self._stand_up([member_id])
        self._drop_claims_for(member_id)
        self.give_up_seats_but(group["lineup"], at)

    def _rename(self, member: int, name: str, face: int) -> None:
        self.members[member].update(name=name, face=face)
        if (match := self.match) and not match.result:
            players = (replace(one, name=name, face=face) if one.member == member else one for one in match.players)
            self.match = match._replace(players=tuple(players))

    def give_up_seats_but(self, lineup: list[int], at: int) -> None:
        if (match := self.match) and not match.result:
            gone = (seat for seat, one in enumerate(match.players) if one.member not in lineup and not one.bot)
            self.match = after(match, at, *(SeatGivenUp(seat) for seat in gone if seat not in match.given_up))

    def as_group(self, code: str) -> tuple[Group, list[Member]]:
        group, everyone = self.group, []
        for one in (*self.members.values(), *self.gone.values()):
            link = one.get("brought_by") and one.get("seat_pass")
            link = GuestLink(link["key"], link["expires_at"]) if link else None
            facts = (one["bot"], one["muted"], one.get("brought_by"), link, one.get("gone"), one.get("same_as"))
            member = Member(one["id"], one["name"], one["face"], *facts)
            everyone.append(member.gone_at(1, member.gone) if member.gone else member)
        for one in self.members.values():
            self._grant(one)
        lineups = {code: tuple(group["lineup"]), **{one["code"]: tuple(one["lineup"]) for one in group["tables"]}}
        seated = {member for lineup in lineups.values() for member in lineup}
        return Group(
            code,
            next_member=group["next_member"],
            host=group["host"],
            lineups=lineups,
            queue=tuple(member for member in group["queue"] if not self.members[member]["bot"]),
            options=Options(**group["options"]),
            description=Description(**group.get("description", {})),
            next_claim=max((claim["number"] for claim in self.claims.values()), default=0) + 1,
            announcement=self.announcement,
            is_closed=self.is_closed,
        ), [one for one in everyone if not one.bot or one.id in seated]


class Converter:
    def __init__(self, connection: sa.Connection, so_far: Progress) -> None:
        self._so_far = so_far
        self._connection, self._now = connection, time.time_ns() // 10**6
        schema = sa.MetaData()
        schema.reflect(connection)
        self._tables = schema.tables
        self._people: set[str] = set()

    def party(self, code: str) -> None:
        rooms = self._tables["rooms"]
        rows = self._connection.execute(
            sa.select(rooms).where(rooms.c.party == code).order_by(rooms.c.code != code)
        ).all()
        parent = self._room(rows[0], None)
        for row in rows[1:]:
            self._room(row, parent or OldRoom())
        data = ""
        with suppress(*UNREADABLE):
            assert parent
            group, everyone = parent.as_group(code)
            # Nobody's last visit is known, so everyone counts as here today.
            visit = {"room": code, "seen_at": self._now, "next_member": group.next_member}
            self._insert("members", [visit | member_row(one) for one in everyone])
            self._store_grants(code, parent)
            ended = {"night_ended_at": parent.group.get("night_ended_at")}
            data = json.dumps(json.loads(codec.GROUP.encode(group)) | ended)
        self._insert("groups", [{"room": code, "version": 1, "data": data}])

    def _store_grants(self, code: str, old: OldRoom) -> None:
        """Each browser becomes a person, with the same id in each of its groups and in each backup."""
        for keys in filter(None, {**old.grants, **old.claims}):
            holder, grant = keys[0], old.grants.get(keys, Grant())
            if len(keys) > 1:
                holder = hashlib.sha256(f"person:{keys[0]}".encode()).hexdigest()
                if holder not in self._people:
                    self._people.add(holder)
                    times = dict.fromkeys(("added_at", "seen_at", "told_at"), self._now)
                    self._insert("people", [{"id": holder}])
                    self._insert("devices", [{"hash": keys[0], "person": holder, "agent": "", **times}])
                self._insert("tokens", [{"room": code, "hash": keys[1], "device": keys[0]}])
            data = json.dumps({**asdict(grant), "claim": old.claims.get(keys)})
            self._insert("grants", [{"room": code} | grant_row(holder, grant) | {"data": data}])

    def _room(self, row: Any, parent: OldRoom | None) -> OldRoom | None:
        """None if its present state cannot be read."""
        old, events, rooms = OldRoom(), self._tables["events"], self._tables["rooms"]
        with suppress(*UNREADABLE):
            for number in range(1, row.match):
                with suppress(*UNREADABLE):
                    self._fold(old, row.code, number)
                    self._store_match(old, row)
            assert self._fold(old, row.code, row.match) == row.version
            if parent:
                self._settle_with_parent(old, row, parent)
            settings = Settings(old.group["game"], old.group["house_rules"], Pace(old.group["turn_seconds"]))
            previous = old.group["previous"] and _OUTCOME.decode(json.dumps(old.group["previous"]))
            values = {
                "lobby": codec.LOBBY.encode(Lobby(settings, old.seed, old.number, previous)),
                "number": old.group.get("table_number", 0),
                "length": len(old.match.log) if old.match else 0,
            }
            if old.match:
                self._store_match(old, row)
                # What a crash left owed may have brought a bot's turn or a clock with it.
                values["wake_at"] = row.wake_at if old.match.result or old.is_closed else self._now
            else:
                self._connection.execute(
                    sa.delete(events).where(events.c.room == row.code, events.c.match == row.match)
                )
            self._connection.execute(sa.update(rooms).where(rooms.c.code == row.code).values(values))
            return old
        return None

    def _fold(self, old: OldRoom, code: str, number: int) -> int:
        """Returns the last entry's place in the old log."""
        events, last = self._tables["events"], 0
        self._so_far.done += 1
        query = sa.select(events.c.seq, events.c.at, events.c.kind, events.c.data).order_by(events.c.seq)
        query = query.where(events.c.room == code, events.c.match == number).limit(200)
        while rows := self._connection.execute(query.where(events.c.seq > last)).all():
            for seq, at, kind, data in rows:
                assert seq == last + 1 if last else kind == "lobby_opened"
                old.take(seq, at + 0, kind, data)
                last = seq
        return last

    def _settle_with_parent(self, old: OldRoom, row: Any, parent: OldRoom) -> None:
        known = next((one for one in parent.group.get("tables", ()) if one["code"] == row.code), None)
        if known is None:
            return
        if old.match is None and known["started"] == old.number:
            game, pace = GAMES[known["game"]], Pace(known["turn_seconds"])
            old.group.update(game=game.id, turn_seconds=pace.turn_seconds)
            old.group["house_rules"][game.id] = known["house_rules"]
            players = codec.PLAYERS.decode(json.dumps(known["started_with"]))
            old.match = deal(game, known["house_rules"], pace, players, old.seed, self._now)
        # After a switch to a smaller game, those beyond its seats were only hidden.
        extra = sorted(known["lineup"], key=lambda member: bool(parent.members[member]["bot"]))
        extra = extra[GAMES[old.group["game"]].max_seats :]
        known["lineup"] = [member for member in known["lineup"] if member not in extra]
        parent.group["queue"] = extra + parent.group["queue"]
        old.give_up_seats_but(known["lineup"], row.updated_at)

    def _store_match(self, old: OldRoom, row: Any) -> None:
        assert old.match
        match, events, key = old.match, self._tables["events"], {"room": row.code, "match": old.number}
        summary = summary_of(match)
        stored = {"setup": codec.SETUP.encode(match.setup), "players": codec.PLAYERS.encode(match.players)}
        ended = {"finished_at": match.moved_at, "summary": codec.SUMMARY.encode(summary)} if summary else {}
        self._insert("matches", [{**key, "party": row.party, **stored, **ended}])
        self._connection.execute(sa.delete(events).where(events.c.room == row.code, events.c.match == old.number))
        entries = ((seq, at, *codec.encode_event(event)) for seq, (at, event) in enumerate(match.log, 1))
        self._insert(
            "events", [{**key, "seq": seq, "at": at, "kind": kind, "data": data} for seq, at, kind, data in entries]
        )

    def _insert(self, table: str, rows: list[Json]) -> None:
        if rows:
            self._connection.execute(self._tables[table].insert(), rows)


def convert(connection: sa.Connection) -> None:
    with progress("Converting matches", connection.scalar(sa.text("SELECT sum(match) FROM rooms"))) as so_far:
        converter = Converter(connection, so_far)
        for code in connection.scalars(sa.text("SELECT code FROM rooms WHERE code = party")).all():
            converter.party(code)
