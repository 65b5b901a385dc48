import asyncio

from scripts.harness.api import TIGER, Table, next_json, refusal


async def watched(http, *arguments, **settings):
    table = await Table.open(http, *arguments, start=True, **settings)
    for name in ("Roya", "Dara"):
        await table.join(name, watch=True)
    return table


async def test_a_guess_is_refused_as_a_move_is_and_is_settled_by_the_card(http):
    table = await watched(http)
    assert refusal(await table.send(2, "guess", match=1, turn=1, guess="cat")) == (409, "not_your_turn")
    version = (await table.tip())["version"]
    assert [(await table.see(who))["guessable"] for who in (0, 2, None)] == [[], ["cheese", "cat"], []]
    guess = {"match": 1, "turn": 2, "guess": "cat"}
    for who, changes, refused in (
        (0, {}, (409, "not_your_turn")),
        (None, {}, (403, "not_seated")),
        (2, {"turn": 1}, (409, "stale")),
        (2, {"match": 2}, (409, "stale")),
        (2, {"guess": "dog"}, (409, "illegal_move")),
    ):
        assert refusal(await table.send(who, "guess", **guess | changes)) == refused
    await asyncio.gather(
        *(table.do(2, "guess", **guess) for _ in range(3)), table.do(3, "guess", **guess | {"guess": "cheese"})
    )
    assert refusal(await table.send(2, "guess", **guess | {"guess": "cheese"})) == (409, "already_answered")
    own = await table.see(2)
    assert (own["guess"], own["guessable"], own["audience"], own["version"]) == ("cat", [], [], version)

    room = await table.play(lambda room: "stay", moves=2)
    right, wrong = (3, 4) if room["view"]["last"]["card"] == "cat" else (4, 3)
    assert room["audience"] == [{"member": right, "right": 1, "wrong": 0}, {"member": wrong, "right": 0, "wrong": 1}]
    await table.do(2, "guess", **guess)
    assert (await table.see(2))["guess"] is None


async def test_a_guess_sends_a_frame_to_the_guesser_alone(http):
    table = await watched(http, informer="blind")
    async with table.socket(0) as player, table.socket(2) as guesser, table.socket(3) as other:
        for socket in (player, guesser, other):
            await next_json(socket)
        await table.do(2, "guess", match=1, turn=1, guess="cat")
        assert (await next_json(guesser))["guess"] == "cat"
        await table.do(0, "chat", text="next")
        for socket in (player, other):
            assert (await next_json(socket))["chat"]


async def test_a_piece_is_guessed_at_until_the_next_move_and_settled_when_it_is_turned_over(http):
    table = await watched(http, TIGER)
    cards = [row["card"] for row in (await table.see())["view"]["rows"]]
    other = next(colour for colour in ("red", "blue") if colour != cards[0])
    assert (await table.see(2))["guessable"] == []
    for turn, move in enumerate((f"place 1 {other}", f"place 2 {cards[1]}"), 2):
        await table.play(lambda room, move=move: move, moves=1)
        await table.do(2, "guess", match=1, turn=turn, guess="bluff")
    room = await table.play(lambda room: room["legal"][0], moves=5)
    assert (room["audience"], (await table.see(2))["guessable"]) == ([{"member": 3, "right": 1, "wrong": 0}], [])
    assert (await table.play(lambda room: room["legal"][-1]))["audience"] == [{"member": 3, "right": 1, "wrong": 1}]


async def test_the_audiences_reactions_reach_the_players_only_as_counts_after_a_reveal(server, http, monkeypatch):
    # The TV's chance of winning arrives in its own time, and would change the page between two looks.
    monkeypatch.setattr(server.services.forecasts, "of", lambda view, when_newer: ())
    table = await watched(http, informer="blind")

    async def shown():
        return [
            (await http.get(f"/r/{table.code}{path}", headers=table.headers(0))).text for path in ("/live", "/tv/live")
        ]

    before = await shown()
    for who in (2, 2, 3):
        await table.do(who, "react", reaction="revenge")
    assert await shown() == before
    await table.play(lambda room: "stay", moves=2)
    after = await shown()
    assert all("😈<b>2</b>" in page for page in after)
    await table.do(2, "react", reaction="laugh")
    assert await shown() == after
