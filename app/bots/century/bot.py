"""Century at the bots' seam."""

from time import process_time

from app.bots.century.caravans import face_value
from app.bots.century.errand import overdue, run_errand
from app.bots.century.moves import candidate_moves
from app.bots.century.outlook import LastTurn, Outlook
from app.bots.century.plans import tell_plan
from app.bots.century.position import Position, read_position
from app.bots.century.search import Effort, Line, Search
from app.bots.seam import Appraisal, Bot, Hint, Level, Sight
from app.engine import Move


class CenturyBot(Bot):
    unit = "points"
    baselines = {}  # noqa: RUF012

    def choose(self, sight: Sight, level: Level, seconds: float) -> Move:
        position = read_position(sight)
        moves = candidate_moves(position, sight.private["offer"])
        if overdue(position) and not position.last_round:
            return run_errand(position, moves)
        return _search(position, moves, 3 if level == "easy" else 7, seconds).turns[0].move

    def hint(self, sight: Sight, seconds: float) -> Hint:
        position = read_position(sight)
        line = _search(position, candidate_moves(position, sight.private["offer"]), 7, seconds)
        return Hint(line.turns[0].move, tell_plan(line))

    def appraise(self, sight: Sight, played: Move, seconds: float) -> Appraisal:
        position = read_position(sight)
        best = _search(position, candidate_moves(position, sight.private["offer"]), 7, seconds / 2)
        better = Hint(best.turns[0].move, tell_plan(best))
        if played["type"] == "refresh":
            return Appraisal(better, 0)
        return Appraisal(
            better, max(0, best.value - _search(position, [played], 7, seconds / 2).value)
        )

    def lead(self, sight: Sight) -> float:
        me = read_position(sight).me
        if sight.public["step"] == "over":
            return float(sight.private["score"])
        return me.points + 0.8 * face_value(me.cubes)


def _search(position: Position, moves: list[Move], turns: int, seconds: float) -> Line:
    outlook = LastTurn() if position.last_round else Outlook(turns)
    effort = Effort(24, 20_000, process_time() + 0.8 * seconds)
    return Search(position, outlook, effort).best_line(moves)
