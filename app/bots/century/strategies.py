"""How each level and baseline picks its move."""

import math
from collections.abc import Callable
from time import process_time

from app.bots.century.errand import overdue, run_errand
from app.bots.century.judgement import Judgement
from app.bots.century.merchants import added_income
from app.bots.century.moves import candidate_moves
from app.bots.century.outlook import LastTurn, Outlook, Shopper
from app.bots.century.planner import CLOCK_SHARE, Planner
from app.bots.century.position import Position, read_position
from app.bots.century.search import Effort, Search
from app.bots.seam import Sight, Strategy
from app.engine import Move
from app.games.century.table import MERCHANT_SLOTS

Pick = Callable[[Position, list[Move], float], Move]

# How much more income a merchant must offer a rival than the bot, to be refreshed away.
WORTH_A_REFRESH = 0.1


def searching(outlook: Outlook, width: int) -> Strategy:
    """A beam search of a fixed size that takes no notice of the rivals."""

    def pick(position: Position, moves: list[Move], seconds: float) -> Move:
        effort = Effort(width, math.inf, process_time() + CLOCK_SHARE * seconds)
        search = Search(position, LastTurn() if position.last_round else outlook, effort)
        return search.best_line(moves).move

    return _playing(pick)


def planning(judgement: Judgement) -> Strategy:
    def pick(position: Position, moves: list[Move], seconds: float) -> Move:
        return Planner(position, seconds, judgement).best_line(moves).move

    return _playing(pick)


def _playing(pick: Pick) -> Strategy:
    def choose(sight: Sight, seconds: float) -> Move:
        position, offer = read_position(sight), sight.private["offer"]
        if offer["refresh"] and _refresh_pays(position):
            return {"type": "refresh"}
        moves = candidate_moves(position, offer)
        if overdue(position) and not position.last_round:
            return run_errand(position, moves)
        return pick(position, moves, seconds)

    return choose


def _refresh_pays(position: Position) -> bool:
    card, _ = position.merchant_row[MERCHANT_SLOTS - 1]
    theirs = max(added_income(rival.owned, card) for rival in position.rivals)
    return theirs - added_income(position.me.owned, card) > WORTH_A_REFRESH


LEVELS = {
    "easy": searching(Shopper(turns=2), width=2),
    "normal": searching(Shopper(turns=5), width=16),
    "hard": planning(Judgement()),
}
BASELINES = {
    "beam": searching(Outlook(turns=7), width=24),
    "wide-beam": searching(Outlook(turns=8), width=80),
    "shopping-beam": searching(Shopper(turns=7), width=24),
}
