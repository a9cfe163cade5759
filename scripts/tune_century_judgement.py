"""Tune the hard bot's Judgement against the plain beam search, and print the result.

    python scripts/tune_century_judgement.py --pairs 12000

This is simultaneous perturbation (SPSA). Each step nudges every number up or down at random,
plays one deal with the nudges and one with their opposites, and moves towards whichever did
better. A game is mostly luck, so it takes thousands of pairs, at about a second each. Copy the
numbers into app/bots/century/judgement.py, and check them in the arena on other deals.
"""

from random import Random
from statistics import fmean

import typer
from rich.progress import track

from app.bots.arena.contest import play_game
from app.bots.century.judgement import Judgement
from app.bots.century.strategies import BASELINES, planning

SECONDS = 0.025
LEARNING_RATE = 0.0015
WIN_POINTS = 10
# Each is about as far as the number can move before the bot plays noticeably worse.
NUDGES = Judgement(
    cube_share=0.08,
    hoard_cost=0.008,
    spice_cost=0.25,
    pair_bonus=0.15,
    readiness=0.08,
    income_share=0.15,
    extra_turns=2,
    promise_cost=0.1,
    merchant_cost=0.7,
    crowding_cost=0.2,
    cube_left_cost=0.3,
    cube_taken_bonus=0.4,
    early_cubes=0.03,
    merchant_risk=0.08,
    merchant_denial=0.15,
    bargain_denial=0.2,
    claim_bonus=1,
    big_card_bonus=0.1,
    coin_share=0.3,
    impatience=0.12,
    lost_card_cost=2.5,
    planned_risk=0.2,
    reachable_risk=0.12,
    claim_denial=1.5,
    ending_bonus=3,
    win_bonus=4,
)


def outcome(numbers: list[float], pair: int) -> float:
    """The margin in points, with a bonus for a win."""
    seat = pair % 2
    seated = [BASELINES["beam"]]
    seated.insert(seat, planning(Judgement(*numbers)))
    showings = play_game("century", seated, {}, f"tuning/{pair}", SECONDS)
    return showings[seat].score - showings[1 - seat].score + WIN_POINTS * showings[seat].win


def shifted(numbers: list[float], nudges: list[float], times: float) -> list[float]:
    return [number + times * nudge for number, nudge in zip(numbers, nudges, strict=True)]


def main(pairs: int = 12_000) -> None:
    random = Random(1)
    path = [list(Judgement())]
    for pair in track(range(pairs), "Tuning"):
        numbers = path[-1]
        nudges = [random.choice((-1, 1)) * nudge for nudge in NUDGES]
        up, down = (outcome(shifted(numbers, nudges, way), pair) for way in (1, -1))
        path.append(shifted(numbers, nudges, LEARNING_RATE * (up - down) / 2))
    # The last step is as noisy as any, so the second half of the path is averaged.
    settled = zip(*path[len(path) // 2 :], strict=True)
    for name, values in zip(Judgement._fields, settled, strict=True):
        print(f"{name} = {fmean(values):.3g}")


if __name__ == "__main__":
    typer.run(main)
