"""The host's role, over months."""

from scripts.harness.api import refusal, with_cookie
from scripts.harness.party import Party

DAY = 86400


async def test_a_stranger_who_gets_in_can_run_the_play_but_do_no_lasting_harm(own, api):
    party = await Party.of(api, 2)
    await own.later(7 * DAY)
    await party.see(1)
    await party.come_in("Stranger")
    await party.do(2, "make_host", member=3)
    assert (await party.see())["host"] == 2
    harm = [
        ("kick", {"member": 1}),
        ("kick", {"seat": 1}),
        ("mute", {"member": 2, "muted": True}),
        ("set_options", {"locked": True}),
        ("set_options", {"spectators": False}),
        ("describe", {"call": "https://other.test"}),
        ("make_host", {"member": 2}),
    ]
    for command, fields in harm:
        assert refusal(await party.send(2, command, **fields)) == (403, "not_host"), command
    assert (await api.post(f"/r/{party.code}/pass", data={"member": 1}, headers=party.headers(2))).status_code == 422
    await api.post(f"/r/{party.code}/join", data={"name": "Ali", "claim": 1}, headers=with_cookie("c" * 43))
    assert (await party.see(2))["claims"] == []

    await party.do(2, "add_bot", level="easy")
    await party.do(2, "kick", seat=3)
    await party.do(2, "seat", member=1, seated=False)
    await party.do(2, "configure", settings={"turn_seconds": 60})
    table = await party.open_table([2, 3], by=2)
    await party.do(2, "start_tables")
    await table.do(2, "pause")
    assert refusal(await table.send(2, "mute", member=2, muted=True)) == (403, "not_host")

    await party.do(0, "sit")
    assert (await party.see())["host"] == 0
    assert refusal(await party.send(2, "announce", text="Mine!")) == (403, "not_host")
    await party.do(0, "kick", member=3)


async def test_after_90_days_the_role_passes_for_good_but_only_to_one_whom_the_host_knew(own, api):
    party = await Party.of(api, 3)
    await party.see(0)
    await own.later(89 * DAY)
    await party.see(2)
    await party.come_in("Stranger")
    await party.do(2, "make_host", member=3)
    assert refusal(await party.send(2, "describe", title="Ours")) == (403, "not_host")
    await own.later(2 * DAY)
    await party.do(3, "make_host", member=4)
    assert refusal(await party.send(3, "describe", title="Mine")) == (403, "not_host")
    await party.do(2, "make_host", member=3)
    await party.do(2, "describe", title="Ours")
    assert refusal(await party.send(0, "describe", title="Back")) == (403, "not_host")


async def test_a_leaving_hosts_role_goes_to_the_longest_standing_member_and_never_to_a_guest(api):
    party = await Party.of(api, 1)
    await party.do(0, "bring_guest", name="Child")
    await party.join("Watcher", watch=True)
    await party.come_in("Player")
    await party.do(0, "leave")
    assert refusal(await party.send(2, "describe", title="Mine")) == (403, "not_host")
    await party.do(1, "describe", title="Ours")
