import json
from pathlib import Path

import pytest

from app.engine import IllegalMove
from app.games.century import Century

RECORDED = [
    json.loads(line) for line in (Path(__file__).parent / "games.jsonl").read_text().splitlines()
]


@pytest.mark.parametrize("recorded", RECORDED, ids=lambda recorded: recorded["note"])
def test_a_recorded_game_replays_exactly_with_its_refusals(recorded):
    game = Century()
    table = game.setup_from_decks(
        recorded["seats"],
        recorded["options"],
        merchant_deck=recorded["merchant_deck"],
        point_deck=recorded["point_deck"],
    )
    refusals = 0
    for number, move in enumerate(recorded["moves"]):
        for refused in recorded["refused"]:
            if refused["before"] == number:
                refusals += 1
                with pytest.raises(IllegalMove):
                    game.apply(table, table.turn, refused["move"])
        assert game.result(table) is None
        table = game.apply(table, table.turn, move).state

    assert refusals == len(recorded["refused"])
    assert [seat["caravan"] for seat in game.public_view(table)["seats"]] == recorded["caravans"]
    assert game.scores(table) == recorded["scores"]
    assert [row["seat"] for row in game.result(table)] == recorded["ranking"]
