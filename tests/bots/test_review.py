from app.bots import find_bot
from app.bots.review import MISTAKES_SHOWN, judge, moments, summarise
from app.bots.seam import Sight
from app.engine.record import RECORD_FORMAT
from app.games import find_game

GAME = find_game("century")


def record_with_a_squandered_caravan():
    """Seat 0 once pays five cubes, its best first, for the furthest merchant."""
    table, log, moves, blunder = GAME.setup(2, seed="review"), [], [], None
    while GAME.to_act(table):
        seat, caravan = table.turn, table.player.caravan
        sight = Sight(
            GAME.id, {}, seat, GAME.public_view(table), GAME.private_view(table, seat), log
        )
        move = find_bot(GAME.id).choose(sight, "normal", 60)
        rich = len(caravan.replace("Y", "")) >= 5 and table.step == "act"
        if seat == 0 and blunder is None and rich:
            move, blunder = {"type": "acquire", "slot": 5, "pay": caravan[::-1][:5]}, len(moves)
        table, steps, _, _ = GAME.apply(table, seat, move)
        log.append({"seat": seat, "steps": steps})
        moves.append({"seat": seat, "move": move})
    record = {"format": RECORD_FORMAT, "game": GAME.id, "rules": GAME.rules_version, "options": {}}
    record |= {"seed": "review", "players": ["North", "South"], "moves": moves}
    return record | {"result": GAME.result(table)}, blunder, GAME.scores(table)


def test_a_review_puts_the_blunder_first_and_shows_the_lead_falling_with_it():
    record, blunder, scores = record_with_a_squandered_caravan()

    review = summarise(record, [judge(moment, 60) for moment in moments(record)])

    mistakes = review["mistakes"][0]
    margins = [first - second for first, second in review["lead"]]
    assert len(mistakes) == MISTAKES_SHOWN
    assert mistakes[0]["frame"] == blunder
    assert mistakes[0]["loss"] > 8
    assert margins[blunder] < margins[blunder - 1] - 5
    assert review["lead"][-1] == scores
