"""Comparing turns by playing each out on the same guesses."""

import math
from collections.abc import Sequence
from time import process_time

from app.bots.red.playout import Imagination, Playout, turn_of
from app.engine import Move


def play_out(
    imagination: Imagination, moves: Sequence[Move], guesses: int, deadline: float
) -> list[list[float]]:
    """Each move's worth on each guess. The deadline is in CPU time, and allows one guess."""
    worths: list[list[float]] = [[] for _ in moves]
    turns = [turn_of(move) for move in moves]
    for _ in range(max(1, guesses)):
        guess = imagination.guess()
        for turn, worth in zip(turns, worths, strict=True):
            playout = Playout(imagination, guess)
            playout.take(turn)
            worth.append(playout.finish())
        if process_time() > deadline:
            break
    return worths


def best_turn(imagination: Imagination, playouts: int, deadline: float) -> Move:
    """Sequential halving: each stage gets an equal share of playouts and drops the worse half."""
    turns: list[Move] = imagination.sight.private["turns"]
    totals = dict.fromkeys(range(len(turns)), 0.0)
    share = playouts / max(1, math.ceil(math.log2(len(turns))))
    while len(totals) > 1:
        moves = [turns[index] for index in totals]
        worths = play_out(imagination, moves, round(share / len(moves)), deadline)
        for index, worth in zip(list(totals), worths, strict=True):
            totals[index] += sum(worth)
        kept = 1 if process_time() > deadline else math.ceil(len(totals) / 2)
        ranked = sorted(totals, key=lambda index: (-totals[index], index))
        totals = {index: totals[index] for index in ranked[:kept]}
    return turns[next(iter(totals))]
