"""A match that belongs to no stored group, such as a lesson's or a replay's, shown on the real table."""

from app.domain.match.play import Match
from app.domain.model.access import Grant
from app.domain.model.group import Group, Member
from app.domain.model.party import Party
from app.domain.model.presence import Attendance
from app.domain.model.settings import Settings
from app.domain.model.table import Lobby, Table
from app.domain.views.activity import Activity
from app.domain.views.builder import ViewBuilder
from app.domain.views.room_view import RoomView, admitted


def view_of_match(code: str, number: int, version: int, match: Match, reader: Member | None = None) -> RoomView:
    members = {reader.id: reader} if reader else {}
    grants = {"reader": Grant(reader.id, "active")} if reader else {}
    group = Group(code, members, grants=grants, lineups={code: tuple(members)})
    table = Table(code, 0, Lobby(Settings(match.game.id), match.setup.seed, number), match, version)
    activity = Activity(presence=Attendance(online=frozenset(members)))
    return admitted(ViewBuilder(Party(group, {code: table}), code, activity).view_for("reader"))
