"""The rules alone, replaying the recorded games."""

import time

from app.engine import JsonObject
from app.engine.record import replay
from bench.client import Spoiled
from bench.games import CENTURY, recorded_games
from bench.load import Figures, summed_up
from bench.plan import Plan
from bench.progress import tell

_REPEATS = 50


def engine_alone(plan: Plan) -> JsonObject:
    return summed_up([_one_run(plan.scaled(_REPEATS)) for _ in range(plan.runs)])


def _one_run(repeats: int) -> Figures:
    records = recorded_games() * repeats
    began = time.process_time()
    for record in records:
        *_, last = replay(CENTURY, record)
        if CENTURY.result(last.state) != record["result"]:
            raise Spoiled("A recorded game replayed to another result.")
    moves = sum(len(record["moves"]) for record in records)
    figures = {"moves_a_second": moves / (time.process_time() - began)}
    tell("engine:", figures)
    return figures
