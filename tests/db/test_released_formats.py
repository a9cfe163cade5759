"""What a release stored opens whole in this one. The samples under released/ never change."""

import json
from pathlib import Path

import pytest

from app.engine import replay
from app.games import find_game
from tests.support.clients import Client, play
from tests.support.server import spiceroad
from tests.support.stored import query

RELEASES = sorted((Path(__file__).parent / "released").iterdir())


def assert_kept(then, now):
    """Later versions may add fields, and nothing else."""
    if isinstance(then, dict):
        for key, value in then.items():
            assert_kept(value, now[key])
    elif isinstance(then, list):
        for pair in zip(then, now, strict=True):
            assert_kept(*pair)
    else:
        assert (type(then), then) == (type(now), now)


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_stored_rooms_open_and_finish(release, database_url, start_server):
    assert spiceroad("restore", release / "backup.jsonl", database_url=database_url).returncode == 0
    if "sqlite" in database_url:
        # So that both ways of loading are tried: from a snapshot, and from the events alone.
        query(database_url, "UPDATE rooms SET snapshot = NULL")
    server = start_server(database_url)

    for room in json.loads((release / "rooms.json").read_text()):
        clients = [Client(server, room["code"], **seat) for seat in room["players"]]
        host = clients[0]
        assert_kept(room["state"], host.state())
        if room["record"]:
            assert_kept(room["record"], host.get("/games/1/record"))
            game = find_game(room["record"]["game"], room["record"]["rules"])
            *_, last = replay(game, room["record"])
            assert_kept(room["record"]["result"], game.result(last.state))
        if host.room()["status"] == "lobby":
            host.send("start")
        play(clients)
        assert host.room()["status"] == "finished", room["note"]
