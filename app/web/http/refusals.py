"""Each refusal's HTTP status, and its sentence in the reader's language."""

from app.domain.errors import Code, Refusal
from app.domain.games.contract import Json
from app.service import metrics
from app.web.render.languages import Language, isolated
from app.web.render.languages import translatable as _

_STATUS = {
    Code.BAD_TOKEN: 401,
    Code.NOT_SEATED: 403,
    Code.NOT_HOST: 403,
    Code.FOREIGN_ORIGIN: 403,
    Code.NO_SPECTATORS: 403,
    Code.NO_INVITATION: 403,
    Code.REMOVED: 403,
    Code.MUTED: 403,
    Code.BAD_PASSWORD: 403,
    Code.TOO_FAST: 429,
    Code.NO_SUCH_ROOM: 404,
    Code.NO_SUCH_MATCH: 404,
    Code.NOT_FOUND: 404,
    Code.TOO_LARGE: 413,
    Code.INVALID: 422,
    Code.UNAVAILABLE: 503,
}
_CONFLICT = 409


SENTENCES = {
    (Code.BAD_TOKEN, ""): _("This room does not know that token."),
    (Code.BAD_TOKEN, "signed_out"): _("This browser has been signed out of this group."),
    (Code.NOT_SEATED, ""): _("You have no seat at this table."),
    (Code.NOT_SEATED, "chat"): _("Type your name and come in first."),
    (Code.NOT_SEATED, "claim"): _(
        "You were told no for that seat, and can ask for it again a week after that. You can ask for another now."
    ),
    (Code.NOT_SEATED, "claims"): _(
        "You have been told no three times here, and can ask again a week after the last. "
        "Your own private link still works."
    ),
    (Code.STILL_HERE, "replaced"): _(
        "Your seat in room %(room)s was given to another browser. Open that room, and answer “Was that you?” first."
    ),
    (Code.INVALID, "two_so_named"): _("Two people here have that name. Tap your face under “Been here before?”."),
    (Code.NO_INVITATION, ""): _(
        "Nobody is in this room just now, so its code is not enough. Ask a friend there for the invitation link."
    ),
    (Code.REMOVED, ""): _("The host has removed you from this room. Only they can let you back in."),
    (Code.REMOVED, "guest"): _("The host has removed this guest. Only they can let them back in."),
    (Code.INVALID, "already_you"): _("That is you already."),
    (Code.INVALID, "mute_host"): _("The host and their guests cannot be muted."),
    (Code.INVALID, "not_your_guest"): _("Such a link is only for a guest on your own phone."),
    (Code.INVALID, "private_link"): _("That is a private link: whoever opens it becomes you. So it was not sent."),
    (Code.INVALID, "merge"): _("This browser has groups of its own. Tick the box if the link is really yours."),
    (Code.NOT_FOUND, "device"): _("That is not one of your devices, or it has been signed out already."),
    (Code.NOT_FOUND, "device_link"): _(
        "This private link no longer works. One for adding a device works once, for %(minutes)s minutes. "
        "A recovery link ends when a new one is made, or when a device that made or used it is signed out. "
        "On a device that has your groups, make a new one under Me."
    ),
    (Code.NOT_HOST, "junior"): _("Only someone who was a member before they last came can say that it is them."),
    (Code.NOT_HOST, "provisional"): _(
        "You came back on a friend's word, so you can only play until your old device agrees or two weeks pass."
    ),
    (Code.STILL_PLAYING, "both"): _(
        "Both browsers are in a match in the same group. Open this link again when one of them has finished."
    ),
    (Code.UNAVAILABLE, "devices"): _("Your devices changed just then. Try again."),
    (Code.STALE, "claim"): _("That request has already been answered."),
    (Code.INVALID, "nobody_so_named"): _("Nobody in this room has that name. Type it as you did before."),
    (Code.INVALID, "face"): _("face must be a number from 0 to %(most)s."),
    (Code.INVALID, "cookies"): _("Your seat is kept in a cookie. Allow cookies for this site, and reload the page."),
    (Code.STILL_HERE, "skip"): _("Someone is still playing, so the match cannot be skipped."),
    (Code.NO_SUCH_ROOM, "two_codes"): _("There are two room codes in that. Keep only the one that you want."),
    (Code.ROOM_FULL, "no_watching"): _("The table is full, and the host allows no spectators. Wait for a free seat."),
    (Code.STILL_PLAYING, ""): _("Someone in that is in the middle of a match. Wait for it to end."),
    (Code.STILL_PLAYING, "table"): _("A match is still being played. Wait for it to end."),
    (Code.STALE, "closed_table"): _("This table has closed. Go to the hall."),
    (Code.ROOM_FULL, "seats"): _("That game seats at most %(limit)s."),
    (Code.ROOM_FULL, "tables"): _("A room has at most %(limit)s open tables. Close one first."),
    (Code.INVALID, "side_table"): _("A side table cannot open tables. Do that in the hall."),
    (Code.INVALID, "named_twice"): _("Someone is named twice."),
    (Code.INVALID, "call"): _("The call must be one link that starts with https://, of at most %(limit)s letters."),
    (Code.INVALID, "next_night"): _("next_night must be a time before the year 2100, in milliseconds."),
    (Code.INVALID, "past_night"): _("That time has passed. Pick one that is still to come."),
    (Code.INVALID, "date"): _("Pick a day, and give the time, as in 20:30."),
    (Code.INVALID, "rounds"): _("A night has from 1 to %(most)s rounds."),
    (Code.INVALID, "break"): _("A break lasts from %(least)s to %(most)s seconds."),
    (Code.INVALID, "minutes"): _("A night lasts from %(least)s to %(most)s minutes."),
    (Code.INVALID, "no_games"): _("Pick at least one game."),
    (Code.INVALID, "zone"): _("That is no time zone. Give its IANA name, such as Europe/Berlin."),
    (Code.STALE, "no_break"): _("There is no break just now."),
    (Code.INVALID, "night_clock"): _("A night needs a clock, of under an hour a turn."),
    (Code.ALREADY_STARTED, "night"): _("The night has already begun."),
    (Code.STILL_PLAYING, "night"): _("The night deals its own tables. The next round starts by itself."),
    (Code.STALE, "no_programme"): _("No night is under way."),
    (Code.INVALID, "no_night"): _("The group has no next night yet."),
    (Code.INVALID, "token"): _("A token has 32 to 128 letters, digits, dashes or underscores."),
    (Code.INVALID, "two_tokens"): _("The request has two different tokens. Send one."),
    (Code.NOT_YOUR_TURN, "guess"): _("There is nothing for you to guess just now."),
    (Code.NOT_FINISHED, "tonight"): _("No match has been finished tonight."),
    (Code.NO_SPECTATORS, ""): _("The host has closed this room to spectators."),
    (Code.MUTED, ""): _("The host has muted you."),
    (Code.ROOM_LOCKED, ""): _("The host has locked this room, so nobody new can join."),
    (Code.STILL_HERE, ""): _("They are still here, and can do that themselves."),
    (Code.STILL_HERE, "stand_in"): _(
        "They are still here. A bot can stand in once they have held up a turn for %(seconds)s seconds."
    ),
    (Code.STILL_HERE, "two_seats"): _("This browser already has a seat in this room. Stand up or leave first."),
    (Code.NOT_FOUND, "link"): _("This link has been used, or is over %(minutes)s minutes old. Ask for a new one."),
    (Code.INVALID, "chat_empty"): _("Write something first."),
    (Code.INVALID, "chat_long"): _("That message is too long. Keep it to %(limit)s letters."),
    (Code.NOT_HOST, ""): _("Only the host can do that."),
    (Code.FOREIGN_ORIGIN, ""): _("That request came from another site, so nothing was done."),
    (Code.FOREIGN_ORIGIN, "addresses"): _(
        "That request came from %(theirs)s, but this site is at %(ours)s, so nothing was done. "
        "If both are this site, its owner should set DOREHAMI_PUBLIC_URL."
    ),
    (Code.INVALID, "public_address"): _(
        "Your seat is kept in a cookie. Open the site at %(address)s, and allow cookies."
    ),
    (Code.BAD_PASSWORD, "owner"): _("That is not the owner's password."),
    (Code.BAD_PASSWORD, "signed_out"): _("You have been signed out, so nothing was done. Type the password again."),
    (Code.TOO_FAST, "owner"): _("Too many wrong passwords have come from your network. Try again in %(minutes)s min."),
    (Code.TOO_FAST, "requests"): _("Too many requests have come from your network at once. Try again in a moment."),
    (Code.UNAVAILABLE, "writing"): _("The server cannot save anything just now. Its disk may be full."),
    (Code.UNAVAILABLE, "disk_low"): _(
        "The server's disk is nearly full, so nothing new can start. Tell whoever runs it."
    ),
    (Code.UNAVAILABLE, "file_replaced"): _(
        "The site's database file was deleted or replaced, so nothing more is saved. "
        "Its owner should read the site's log."
    ),
    (Code.UNAVAILABLE, "file_damaged"): _(
        "The site's database file is damaged, so nothing more is saved. Its owner must restore a backup."
    ),
    (Code.UNAVAILABLE, "newer_schema"): _("The site is being upgraded. Try again in a moment."),
    (Code.TOO_FAST, "storage"): _("Your network has stored too much here today. Try again in %(minutes)s min."),
    (Code.NOT_HOST, "acting"): _("You are standing in for the host. Only the host can do that."),
    (Code.ILLEGAL_MOVE, "resign"): _("Only a match of two can be resigned. Here a bot can take your seat instead."),
    (Code.NOT_HOST, "slow_pause"): _("Once the pause has lasted as long as a turn, any player can go on."),
    (Code.STILL_HERE, "slow_stand_in"): _("In a match over days, only they can hand their seat to a bot."),
    (Code.STILL_HERE, "slow_claim"): _("The seat's owner has been told, and still has time to say no."),
    (Code.INVALID, "guest"): _("A guest must first move to a phone of their own."),
    (Code.ROOM_FULL, "guests"): _("At most %(limit)s people can share one phone."),
    (Code.NOT_FOUND, "push"): _("This site sends no notifications."),
    (Code.INVALID, "push_origin"): _("This site does not send notifications through that browser's service."),
    (Code.INVALID, "push_keys"): _("The subscription's keys are not a P-256 point and 16 bytes, in base64url."),
    (Code.NAME_TAKEN, "twice"): _("Two of you have the same name. Change one."),
    (Code.NOT_ALONE, "daily"): _("Today's deal has no hints."),
    (Code.ILLEGAL_MOVE, "daily"): _("Today's deal is played once, by you alone, and just as it was dealt."),
    (Code.NO_SPECTATORS, "daily"): _("This is someone's daily deal. Nobody else can see it until the day is over."),
    (Code.NOT_ALONE, ""): _("Hints are only for matches against bots."),
    (Code.TOO_FAST, "hints"): _("That is a lot of hints. Try one move yourself, and ask again in %(seconds)s s."),
    (Code.TOO_FAST, "reviews"): _("That is a lot of reviews. Try again in %(minutes)s min."),
    (Code.UNAVAILABLE, "coach"): _("The coach is busy just now. Try again in a moment."),
    (Code.NO_SUCH_ROOM, ""): _("No room has this code. Check it with whoever sent it."),
    (Code.NO_SUCH_ROOM, "code_shape"): _("A room code has nine digits. Check it, or paste the whole link."),
    (Code.NO_SUCH_ROOM, "closed"): _("This room has been closed."),
    (Code.BAD_PASSWORD, ""): _("Creating a room here takes the site's password. Joining one does not."),
    (Code.ROOM_FULL, "events"): _("This match has been interrupted too often. Play it to its end."),
    (Code.TOO_FAST, ""): _("Too many people have joined from your network. Try again in %(minutes)s min."),
    (Code.TOO_FAST, "rooms"): _("Too many rooms have been created from your network. Try again in %(minutes)s min."),
    (Code.TOO_FAST, "guesses"): _(
        "Too many wrong codes or passwords have come from your network. Try again in %(minutes)s min."
    ),
    (Code.TOO_FAST, "chat"): _("You are sending messages too fast. Wait %(seconds)s s."),
    (Code.TOO_FAST, "votes"): _("You are guessing too fast. Wait %(seconds)s s."),
    (Code.TOO_FAST, "commands"): _("You are changing things too fast. Wait %(seconds)s s."),
    (Code.TOO_FAST, "sockets"): _("Too many connections are open from you or to this room. Close some tabs."),
    (Code.NO_SUCH_MATCH, ""): _("This room has no such match."),
    (Code.NOT_FOUND, ""): _("There is nothing at this address."),
    (Code.ROOM_FULL, ""): _("The table is full. Watch for now."),
    (Code.ROOM_FULL, "members"): _("This room already has %(limit)s people. You can still watch without a name."),
    (Code.ALREADY_STARTED, ""): _("The match has already started. Wait for it to end."),
    (Code.ALREADY_STARTED, "finished"): _("This match is over. Ask for a rematch first."),
    (Code.TOO_FEW_PLAYERS, ""): _("This game needs at least %(least)s players."),
    (Code.NAME_TAKEN, ""): _("That name is taken. Pick another."),
    (Code.STALE, ""): _("That move came too late: the table has moved on."),
    (Code.STALE, "lobby"): _("The match has not started yet."),
    (Code.STALE, "finished"): _("This match is over. Ask for a rematch first."),
    (Code.ALREADY_ANSWERED, ""): _("You have already chosen in this turn, and a choice is final."),
    (Code.ALREADY_ANSWERED, "timeout"): _("Time ran out, so this was played for you: %(move)s"),
    (Code.ALREADY_ANSWERED, "stand_in"): _("Your stand-in was quicker, and played this for you: %(move)s"),
    (Code.ALREADY_ANSWERED, "unnamed"): _("That came too late: this turn had already been played for you."),
    (Code.NOT_YOUR_TURN, ""): _("It is not your turn."),
    (Code.NOT_YOUR_TURN, "lobby"): _("The match has not started yet."),
    (Code.ILLEGAL_MOVE, ""): _("The rules do not allow that move now."),
    (Code.NOT_FINISHED, ""): _("This match is not over yet."),
    (Code.TOO_LARGE, ""): _("That request is too large."),
    (Code.INVALID, ""): _("The request could not be read."),
    (Code.INVALID, "json"): _("The request must be a JSON object."),
    (Code.INVALID, "method"): _("This address does not take that kind of request."),
    (Code.INVALID, "missing"): _("The field %(field)s is missing."),
    (Code.INVALID, "unknown"): _("There is no field %(field)s here."),
    (Code.INVALID, "type"): _("The field %(field)s has the wrong type of value."),
    (Code.INVALID, "value"): _("%(field)s must be one of: %(allowed)s."),
    (Code.INVALID, "setting"): _("This game has no setting %(field)s. It has: %(allowed)s."),
    (Code.INVALID, "turn_seconds"): _("turn_seconds must be 0 for no clock, or from %(least)s to %(most)s."),
    (Code.INVALID, "member_or_seat"): _("Name either a member or a seat."),
    (Code.INVALID, "member_or_name"): _("Give either a member or a name."),
    (Code.INVALID, "member"): _("That person is not in this room."),
    (Code.INVALID, "name_empty"): _("Type a name that the others can see."),
    (Code.INVALID, "name_long"): _("That name is too long. Keep it to %(limit)s letters."),
    (Code.UNAVAILABLE, ""): _("The server cannot reach its database just now. Try again in a moment."),
    (Code.UNAVAILABLE, "unreadable"): _("This room's saved game cannot be read. Tell whoever runs this site."),
}


def status_of(refusal: Refusal) -> int:
    if refusal.cause == "method":
        return 405
    return _STATUS.get(refusal.code, _CONFLICT)


def headers_of(refusal: Refusal) -> dict[str, str]:
    if refusal.code is Code.BAD_TOKEN:
        return {"WWW-Authenticate": "Bearer"}
    may_retry = refusal.code in (Code.UNAVAILABLE, Code.TOO_FAST)
    return {"Retry-After": str(refusal.facts.get("seconds", 1))} if may_retry else {}


def sentence(refusal: Refusal, language: Language) -> str:
    """Every refusal that is given passes through here once, so this is also where they are counted."""
    metrics.REFUSALS.labels(refusal.code.value).inc()
    message = SENTENCES.get((refusal.code, refusal.cause)) or SENTENCES[refusal.code, ""]
    facts = {
        name: isolated(fact) if isinstance(fact, str) and language.direction == "rtl" else fact
        for name, fact in refusal.facts.items()
    }
    return language.gettext(message, **facts)


def refusal_json(refusal: Refusal, language: Language) -> Json:
    return {"error": {"code": refusal.code.value, "message": sentence(refusal, language)}}
