"""The parts of a Cheese Party table. A sealed choice changes only `progress`, and a waiting reader's prompt."""

from functools import partial

from app.domain.games.cheese_party.rounds import Round, recap
from app.domain.games.cheese_party.story import best_lie
from app.domain.games.cheese_party.view import View, just_revealed
from app.domain.games.contract import Move, Sitting
from app.domain.games.parts import Part, Parts, part

_table, _floor, _prompts, _rounds, _reveal, _ending = (
    partial(part, f"games/cheese-party/{name}.html")
    for name in ("table", "floor", "prompts", "rounds", "reveal", "ending")
)
_MOST_NAMED = 3


def public_parts(view: View, at: Sitting) -> Parts:
    told = recap(view.history[-1], at.auto_moves) if view.history else None
    parts = {"scenes": _reveal("reveal", told, at.people)} if at.is_live else {}
    if view.result:
        return parts | {
            "floor": _ending("rostrum", view.places(), view.cheese, at.people),
            "best-lie": _ending("best_lie", best_lie(view, at.auto_moves), at.people),
        }
    settled = _settled(view, at)
    informer = settled.informer if settled else view.informer
    choices = settled.choices if settled else view.open_choices
    return parts | {
        "progress": _table("progress", *(((), False) if settled else (view.awaited, view.phase == "choose"))),
        "huddle": _table("huddle", at.people, at.missed, view.cheese, view.lead.seats, informer, choices),
    }


def own_parts(view: View, at: Sitting, legal: tuple[Move, ...]) -> Parts:
    you, told = view.seat, recap(view.history[-1], at.auto_moves) if view.history else None
    own_choice = told and you is not None and told.by_their_own_choice((you,)) and told.round.choices[you]
    parts = {"recap": _rounds("last_round", told, at.people, own_choice or None)}
    if view.result:
        return parts
    parts["floor"] = _on_the_floor(view, at)
    if not at.is_live:
        return parts
    if legal:
        was_late = told is not None and you in told.timed_out
        parts["prompt"] = _prompts("asking", view.tip, bool(view.tip) and len(view.awaited) == 1, was_late)
    elif you == view.informer:
        parts["prompt"] = _prompts("convince", view.tip, view.card, at.auto_moves.of(view.turn - 1, view.informer))
    elif view.phase == "tip":
        parts["prompt"] = _prompts("looking", at.people[view.informer], you is None, you == view.next_informer)
    else:
        # While many are awaited the words stay as they are, so that a choice sends next to nothing.
        named = tuple([at.people[seat] for seat in view.awaited]) if len(view.awaited) <= _MOST_NAMED else ()
        parts["prompt"] = _prompts("waiting", at.people[view.informer], named, you is None)
    parts["actions"] = part("mice/parts.html", "actions", legal, view.choice)
    if you is not None:
        parts["move-turn"] = part("parts.html", "move_turn", "move", view.turn)
    return parts


def _settled(view: View, at: Sitting) -> Round | None:
    """A replay's step shows what its move settled, and not yet the next round."""
    return view.history[-1] if not at.is_live and just_revealed(view) else None


def _on_the_floor(view: View, at: Sitting) -> Part:
    if past := _settled(view, at):
        claim = (at.people[past.informer], past.tip)
        return _floor("card_in_hand", past.number, view.rounds, past.card, past.detail, False, *claim)
    informer = at.people[view.informer]
    if view.card:
        shown = (None, None) if at.is_live else (informer, view.tip)
        return _floor("card_in_hand", view.round, view.rounds, view.card, view.detail, at.is_live, *shown)
    tipped_by = at.auto_moves.of(view.turn - 1, view.informer) if view.tip else None
    # Each player is given another question, and the next round another again.
    asks = at.is_live and view.tip and not view.choice
    question = 5 * view.round + (view.seat or 0) if asks else None
    return _floor("speaker", view.round, view.rounds, informer, view.tip, tipped_by, question)
