"""A night's life: it begins with a match, counts each that ends, and is over once and for all."""

from dataclasses import replace

from app.domain.group.standings import Finished
from app.domain.model.group import Group
from app.domain.model.night import Moment, Night, Share
from app.domain.model.programme import NIGHT_ENDS_AFTER_MS
from app.domain.night import dates
from app.domain.night.ranking import standings_of, unranked_in


def as_of(group: Group, now: int) -> Group:
    """What time alone has done to it. Views and commands both start from this, so a silent night needs no alarm."""
    night = group.tonight
    if night and not group.running_programme and now >= night.last_at + NIGHT_ENDS_AFTER_MS:
        group = _ended(group, night.last_at)
    group = dates.repeated(group, now)
    return group if not group.stood_down or group.tonight or is_encore_time(group, now) else _back_in_line(group, now)


def holds_until(group: Group, now: int) -> int | None:
    """When time alone next changes it, or what is shown of it."""
    since = (group.tonight and group.tonight.last_at, group.night and group.night.podium_at)
    points = [*dates.turning_points(group), *(at + NIGHT_ENDS_AFTER_MS for at in since if at)]
    return min((at for at in points if at > now), default=None)


def is_encore_time(group: Group, now: int) -> bool:
    night = group.night
    return bool(night and night.podium_at and now < night.podium_at + NIGHT_ENDS_AFTER_MS)


def played_on(group: Group, now: int, began_at: int | None = None) -> Group:
    """For a live match that begins or ends now. Afterwards the night or the encore that it belongs to is under way."""
    night, date = group.night, group.description.next_night
    planned_for = date if dates.is_due(date, now) and not group.planned_night else None
    if night and not night.is_over:
        return group.with_night(replace(night, last_at=now, planned_for=planned_for or night.planned_for))
    is_encore = night and night.matches and is_encore_time(group, now) and not planned_for
    if night and (is_encore or group.running_programme):
        return with_tonight(group, replace(group.tonight or Night(night.number, now, now), last_at=now))
    if group.tonight:
        group = _ended(group, group.tonight.last_at)
    # One in which no match was finished is forgotten, and its number is used again.
    number = night.number + bool(night.matches) if night else 1
    is_this_evening = began_at and began_at > max(night.latest.last_at if night else 0, now - NIGHT_ENDS_AFTER_MS)
    return group.with_night(Night(number, began_at if began_at and is_this_evening else now, now, planned_for))


def with_tonight(group: Group, tonight: Night) -> Group:
    night = group.night
    assert night
    return group.with_night(replace(night, encore=tonight) if night.is_over else tonight)


def counted(group: Group, match: Finished) -> Group:
    assert group.night
    assert group.tonight
    group = with_tonight(group, plus(group.tonight, match))
    assert group.night
    is_encore = group.night.is_over
    return group.with_night(replace(group.night, encore_matches=group.night.encore_matches + is_encore))


def plus(night: Night, match: Finished) -> Night:
    """Its best moment is the one that touched most people, and of those the last."""
    shares, moment, told = dict(night.shares), night.moment, match.highlight
    for seat, player in enumerate(match.seats):
        if not player.bot:
            best = (match.points[seat], match.places[seat], len(match.seats))
            own = Share({night.matches + 1: match.points[seat]}, match.counts_of(seat), best)
            shares[player.member] = shares.get(player.member, Share()).plus(own)
    if told and not match.seats[told.seat].bot and (not moment or len(told.others) >= len(moment.highlight.others)):
        seats = tuple(one if one.bot else one.member for one in match.seats)
        moment = Moment(match.room, match.match, match.game, told, seats)
    return replace(night, matches=night.matches + 1, shares=shares, moment=moment)


def ended_on_podium(group: Group, now: int, last_played: int | None = None) -> Group:
    """By its host or its programme."""
    group = _ended(group, last_played or now)
    assert group.night
    group = group.with_night(replace(group.night, podium_at=last_played or now))
    return dates.repeated(replace(group, doors_opened_at=None), now)


def sealed(group: Group, night: Night, at: int) -> Night:
    """With its podium, which is final from here on."""
    standings = standings_of(group, night) if night.matches else ()
    first = (one.person.member for one in standings if one.place == 1 and (one.points >= 0 or len(standings) > 1))
    has_beaten_anyone = {member for member, own in night.shares.items() if any(own.points.values())}
    return replace(
        night,
        ended_at=at,
        places={one.person.member: one.place for one in standings},
        unranked=unranked_in(group, night).intersection(night.shares),
        champions=tuple(sorted(has_beaten_anyone.intersection(first))),
    )


def _ended(group: Group, at: int) -> Group:
    assert group.night
    assert group.tonight
    night = sealed(group, group.tonight, at)
    return with_tonight(group, replace(night, champions=()) if group.night.is_over else night)


def _back_in_line(group: Group, now: int) -> Group:
    """Those who could not come to a night that is now past."""
    answers = group.rsvps if dates.coming_date(group, now) else {}
    down = (one for one in group.members.values() if one.id in group.stood_down)
    back = [one.id for one in down if "no" not in (answers.get(one.id), answers.get(one.phone))]
    queue = (*group.queue, *(one for one in back if one not in group.places and one not in group.queue))
    return replace(group, queue=queue, stood_down=group.stood_down.difference(back)) if back else group
