"""The parts of a Cheese Thief table."""

from functools import partial

from app.domain.games.cheese_thief.view import View
from app.domain.games.contract import Move, Sitting
from app.domain.games.parts import Parts, part

_table, _seats, _prompts, _rounds, _reveal = (
    partial(part, f"games/cheese-thief/{name}.html") for name in ("table", "seats", "prompts", "rounds", "reveal")
)


def public_parts(view: View, at: Sitting) -> Parts:
    past, people, is_over = view.past(at.auto_moves), at.people, view.result is not None
    # A replay's step shows what its move settled, and not yet the next round.
    settled = None if at.is_live else view.just_settled
    choices = settled.choices if settled else () if at.is_live else view.known_choices
    is_looking = view.rules.informer == "peek" and not is_over
    informer, says = (settled.informer, settled.tip) if settled else (view.informer, view.tip or "looking")
    gone, leaders = [seat for told in past.recaps for seat in told.out + told.dropped], view.lead.seats
    parts = {
        "progress": _seats("progress", *(((), (), False) if settled else (view.awaited, view.decided, bool(view.tip)))),
        "deck-counts": _table("legend") if is_over else _table("deck_counts", view.deck, view.tiebreak),
    }
    for seat, (cheese, playing, mistakes, mouse) in enumerate(view.players):
        count = (seat in gone, cheese, mistakes if playing and view.tiebreak else None, seat in leaders)
        speech = says if seat == informer and (settled or is_looking) else None
        secrets = (mouse, choices and choices[seat])
        parts[f"sitter-{seat}"] = _seats("sitter", seat, people[seat], at.missed[seat], playing, *secrets)
        parts[f"stash-{seat}"] = _seats("stash", seat, *count, speech)
    if at.is_live:
        parts["scenes"] = _reveal("reveal", past, people, view.turned_over, view.turned_over and view.players)
    return parts


def own_parts(view: View, at: Sitting, legal: tuple[Move, ...]) -> Parts:
    you, people, rules, is_over = view.seat, at.people, view.rules, view.result is not None
    told = view.past(at.auto_moves).recaps[-1] if view.history else None
    has_part = told and you in (told.round.informer, *told.round.thieves) and you not in told.stood_in
    if not at.is_live and (settled := view.just_settled):
        card = _table("top_card", settled.number - 1, settled.card, False)
    else:
        is_secret = view.card is not None and rules.informer == "peek" and you is not None
        card = _table("top_card", None if is_over else len(view.history), view.card, is_secret)
    parts = {"top-card": card, "recap": _rounds("last_round", told, people, you if has_part else None)}
    if not at.is_live or is_over:
        return parts
    if you is not None and legal:
        informer = people[view.informer] if view.tip and view.informer != you else None
        tipped_by = at.auto_moves.of(view.turn - 1, view.informer) if view.tip else None
        question = (view.phase, view.tip, informer, view.card is not None, tipped_by)
        empty_paws = None if view.players[you].cheese else rules.empty_paws
        was_late = told is not None and you in told.timed_out
        parts["prompt"] = _prompts("asking", *question, view.tiebreak, empty_paws, len(view.awaited) == 1, was_late)
    else:
        awaited = tuple([people[seat] for seat in view.awaited])
        playing = None if you is None else view.players[you].playing
        is_barred = bool(playing) and view.phase == "choose" and view.choice is None
        records_are_new = rules.informer == "peek" and len(view.history) in (1, 2)
        parts["prompt"] = _prompts("waiting", view.phase, awaited, view.tiebreak, playing, is_barred, records_are_new)
    parts["actions"] = part("mice/parts.html", "actions", legal, view.choice)
    if you is not None:
        parts["move-turn"] = part("parts.html", "move_turn", "move", view.turn)
    return parts
