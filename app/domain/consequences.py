"""What follows from any change by itself. It is part of that change, so no crash can come between the two."""

from app.domain.group import claims
from app.domain.model.action import Context
from app.domain.model.party import Party
from app.domain.night import rounds
from app.domain.table.last_call import call_if_due
from app.domain.talk.audience import NO_VOTES, Votes


def with_consequences(party: Party, code: str, context: Context, votes: Votes = NO_VOTES) -> Party:
    """`code` is the table at which the change was made, and `votes` are its audience's."""
    # A match is counted before its end lets two members merge, and a merge can leave too few for a final.
    party = claims.settle(rounds.follow(party, code, context, votes), context.now)
    return rounds.go_on(call_if_due(party, code, context.now), context.now)
