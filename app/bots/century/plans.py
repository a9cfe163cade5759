"""A line of play, told in a sentence."""

from itertools import groupby

from app.bots.century.search import Line, Turn
from app.games.century.cards import MERCHANTS, POINT_CARDS

MOST_CLAUSES = 4
PLAYING = {"spice": "take spices", "trade": "trade", "upgrade": "upgrade"}
HOW_OFTEN = {1: "", 2: " twice", 3: " three times", 4: " four times"}
NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def tell_plan(line: Line) -> str:
    """What follows the first move, as far as the next claim."""
    later = line.turns[1:]
    if not later:
        ends_game = line.turns[0].move["type"] == "claim" and line.turns[0].stage.claims_left == 0
        return "This is your last turn." if not ends_game else "This claim ends the game."
    claims = [index for index, turn in enumerate(later) if turn.move["type"] == "claim"]
    if not claims:
        return f"Then {_listed(_clauses(later)[: MOST_CLAUSES - 1])}."
    claim = later[claims[0]]
    goal = f"claim the {POINT_CARDS[claim.move['card']].points}"
    if claim.stage.claims_left == 0:
        goal += " to end the game"
    clauses = _clauses(later[: claims[0]])
    if len(clauses) > MOST_CLAUSES:
        wait = claims[0] + 1
        turns = NUMBERS[wait] if wait < len(NUMBERS) else wait
        return f"Then {_listed(clauses[: MOST_CLAUSES - 1])}, aiming to {goal} in {turns} turns."
    return f"Then {_listed([*clauses, goal])}."


def _clauses(turns: list[Turn]) -> list[str]:
    clauses = []
    for action, run in groupby(map(_action, turns)):
        times = len(list(run))
        if action == "acquire":
            clauses.append(
                f"acquire {NUMBERS[times]} merchants" if times > 1 else "acquire a merchant"
            )
        else:
            clauses.append(action + HOW_OFTEN.get(times, f" {times} times"))
    return clauses


def _action(turn: Turn) -> str:
    kind: str = turn.move["type"]
    return PLAYING[MERCHANTS[turn.move["card"]].kind] if kind == "play" else kind


def _listed(clauses: list[str]) -> str:
    if len(clauses) <= 2:
        return " and ".join(clauses)
    return f"{', '.join(clauses[:-1])}, and {clauses[-1]}"
