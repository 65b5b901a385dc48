"""What follows from any change by itself. It is part of that change, so no crash can come between the two."""

from collections.abc import Callable

from app.domain.group import claims
from app.domain.model.action import Context
from app.domain.model.party import Party
from app.domain.night import dates, matches, rounds, tonight
from app.domain.table.last_call import call_if_due
from app.domain.talk.audience import NO_VOTES, Votes

Rule = Callable[[Party, Context], Party]


def with_consequences(before: Party, code: str, rule: Rule, context: Context, votes: Votes = NO_VOTES) -> Party:
    """`code` is the table at which the rule applies, and `votes` are its audience's."""
    now = context.now
    party = rule(Party(tonight.as_of(before.group, now), before.tables, before.version), context)
    # A match is counted before its end lets two members merge, and a merge can leave too few for a final.
    party = rounds.follow(matches.follow(before, party, now), code, context, votes)
    party = rounds.go_on(call_if_due(claims.settle(party, now), code, now), context)
    return party if party.group is before.group else party._replace(group=dates.repeated(party.group, now))
