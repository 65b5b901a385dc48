"""People and their devices, across processes and through a backup."""

import pytest

from scripts.harness.api import Table, client, next_json, refusal, with_cookie
from scripts.harness.server import Server, run
from tests.support.devices import Device
from tests.support.in_process import InProcess


async def test_a_device_signed_out_in_one_process_is_a_stranger_on_its_open_sockets_in_another(postgres):
    with Server(url := postgres.new_database()) as first, Server(url) as second:
        async with client(first.url) as one, client(second.url) as other:
            table = await Table.open(one, start=True)
            lost, there = Device(one, table.cookies[0]), table.through(other)
            kept, name = await lost.added(), await lost.name()
            async with (
                there.socket(headers=with_cookie(lost.cookie)) as by_cookie,
                there.socket(0) as by_token,
                there.socket(headers=with_cookie(kept.cookie)) as staying,
            ):
                for socket in (by_cookie, by_token, staying):
                    assert (await next_json(socket))["you"] == 0
                assert (await kept.sign_out(name)).status_code == 204
                for socket in (by_cookie, by_token):
                    room = await next_json(socket, lambda room: room["member"] is None)
                    assert (room["you"], room["legal"], room["invitation"]) == (None, [], None)
                    assert room["view"] == (await table.see())["view"]
                    await socket.send('{"type": "pause"}')
                    reply = await next_json(socket, lambda frame: "reply" in frame)
                    assert reply["answer"]["error"]["code"] == "not_host"
                await table.do(1, "chat", text="Still there?")
                assert (await next_json(staying, lambda room: room["chat"]))["you"] == 0
            assert await Device(other, lost.cookie).rooms() == {}


@pytest.mark.parametrize("target", ["postgres", "sqlite"])
async def test_a_backup_keeps_people_with_their_devices_and_links(database_url, target, request, tmp_path):
    async with InProcess(database_url) as site, site.client() as http:
        phone = Device(http)
        tables = [await Table.open(http, cookie=phone.cookie) for _ in range(2)]
        laptop, lost = await phone.added(), await phone.added()
        await phone.sign_out(await lost.name())
        links = [(await laptop.link(keep=keep)).removeprefix(site.url) for keep in (False, True)]
        groups, devices = await phone.rooms(), {await phone.name(), await laptop.name()}
        await run(database_url, "backup", tmp_path / "backup")
    url = request.getfixturevalue("postgres").new_database() if target == "postgres" else f"sqlite:///{tmp_path}/new.db"
    await run(url, "restore", tmp_path / "backup")
    async with InProcess(url) as site, site.client() as http:
        for device in (Device(http, one.cookie) for one in (phone, laptop)):
            assert await device.rooms() == groups == {table.code: 1 for table in tables}
            assert {one["device"] for one in (await device.me())["devices"]} == devices
        assert await Device(http, lost.cookie).rooms() == {}
        assert [(await table.through(http).see(0))["member"] for table in tables] == [1, 1]
        for link in (*links, links[1]):
            assert (await (new := Device(http)).submit(link)).status_code == 303
            assert await new.rooms() == groups
        assert (await Device(http).submit(links[0])).status_code == 404


async def test_restoring_a_room_brings_back_no_device_or_link_that_was_ended_since(database_url, tmp_path):
    async with InProcess(database_url) as site, site.client() as http:
        lost = Device(http)
        table, kept, recovery = (
            await Table.open(http, cookie=lost.cookie),
            await lost.added(),
            await lost.link(keep=True),
        )
        await run(database_url, "backup", tmp_path / "backup")
        await table.do(0, "delete_room")
        await kept.sign_out(await lost.name())
        await run(database_url, "restore", tmp_path / "backup", "--room", table.code)
        assert (await kept.rooms(), await lost.rooms()) == ({table.code: 1}, {})
        assert refusal(await table.send(0, "start")) == (403, "not_host")
        assert (await Device(http).submit(recovery)).status_code == 404
