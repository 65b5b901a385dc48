"""What follows from any change by itself. It is part of that change, so no crash can come between the two."""

from app.domain.group import claims
from app.domain.model.action import Context
from app.domain.model.party import Party


def with_consequences(party: Party, context: Context) -> Party:
    return claims.settle(party, context.now)
