"""Names, faces, mutes and what each person may read."""

from scripts.harness.api import Table, refusal, with_cookie


async def test_a_member_changes_their_own_name_and_face_and_a_finished_match_keeps_the_old_ones(http):
    table = await Table.open(http, start=True, deck="single")
    await table.do(0, "profile", name="  سارا ")
    await table.play()
    await table.do(0, "profile", name="Sara 2", face=7)
    assert (await table.see())["members"][0] == {"member": 1, "name": "Sara 2", "face": 7}
    await table.do(0, "rematch", match=1)
    assert (await table.see())["seats"][0]["name"] == "Sara 2"
    assert (await http.get(f"{table.path}/matches/1")).json()["seats"][0]["name"] == "سارا"

    await table.do(0, "profile", name="SARA 2")
    for who, fields, refused in (
        (1, {"name": "sara ۲"}, (409, "name_taken")),
        (1, {"name": " "}, (422, "invalid")),
        (1, {"face": -1}, (422, "invalid")),
        (1, {"face": 26}, (422, "invalid")),
        (None, {"face": 1}, (403, "not_seated")),
    ):
        assert refusal(await table.send(who, "profile", **fields)) == refused


async def test_a_mute_follows_the_browser_even_past_a_rematch(http):
    table = await Table.open(http, players=3, deck="single")
    await table.do(0, "mute", member=3, muted=True)
    await table.do(2, "leave")
    await table.do(0, "start")
    await table.play()
    await table.do(0, "rematch", match=1)
    await http.post(f"{table.path}/join", json={"name": "Someone new"}, headers=with_cookie(table.cookies[2]))
    assert refusal(await table.send(2, "chat", text="back")) == (403, "muted")


async def test_a_line_that_a_spectator_has_seen_stays_when_they_sit_and_the_players_never_get_it(http):
    table = await Table.open(http, start=True, deck="single")
    await table.join("Watcher", watch=True)
    await table.do(2, "chat", text="it is a cat")
    await table.play()
    await table.do(2, "sit")
    await table.do(1, "stand")
    await table.do(0, "rematch", match=1)
    await table.do(0, "start")
    assert [len((await table.see(who))["chat"]) for who in (0, 1, 2)] == [0, 0, 1]


async def test_one_command_plays_again_and_someone_who_is_out_can_skip_to_the_end(http):
    table = await Table.open(http, players=2, start=True, deck="single")
    assert refusal(await table.send(0, "skip_to_end", match=1)) == (409, "still_here")
    await table.play()
    assert refusal(await table.send(1, "rematch", match=1, start=True)) == (403, "not_host")
    for _ in range(2):
        await table.do(0, "rematch", match=1, start=True)
    assert [(await table.see())[field] for field in ("match", "status")] == [2, "playing"]
