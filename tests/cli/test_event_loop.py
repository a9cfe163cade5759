import asyncio

import pytest

from tests.support.clients import create_room

Loop = pytest.importorskip("app.cli.event_loop", reason="uvloop is not on Windows").Loop


def test_a_connection_that_is_given_up_on_is_made_all_the_same_and_then_closed():
    class Witness(asyncio.Protocol):
        def __init__(self):
            self.made, self.lost = False, asyncio.Event()

        def connection_made(self, transport):
            self.made = True

        def connection_lost(self, error):
            self.lost.set()

    async def give_up():
        loop, witness = asyncio.get_running_loop(), Witness()
        async with await loop.create_server(asyncio.Protocol, "127.0.0.1") as server:
            address = server.sockets[0].getsockname()
            connecting = loop.create_task(loop.create_connection(lambda: witness, *address))
            await asyncio.sleep(0)
            connecting.cancel()
            await asyncio.wait_for(witness.lost.wait(), 30)
        return connecting.cancelled(), witness.made

    with asyncio.Runner(loop_factory=Loop) as runner:
        assert runner.run(give_up()) == (True, True)


def test_a_server_stops_cleanly_in_the_thick_of_a_game_of_bots(start_server, new_database):
    server = start_server(new_database("postgres"))
    host = create_room(server)
    host.send("add_bot", level="easy")
    host.send("start")
    with host.socket() as socket:
        socket.reach(host.send("cover", player=host.player)["seq"] + 5)
        assert server.stop() == 0
    assert "Traceback" not in server.log, server.log
