from typing import NamedTuple

from app.engine import Option, Options, Preset

OPTIONS = (
    Option(
        "draw",
        "Draw a card",
        "What earns a card from the deck. A high discard has a number above your palette's size.",
        "both",
        {"both": "On play and discard", "number": "On a high discard", "none": "Never"},
    ),
    Option(
        "match",
        "Match",
        "Count the rounds won, or bank the winning cards as points.",
        "rounds",
        {"rounds": "Rounds", "points": "Points"},
    ),
    Option(
        "rounds_to_win",
        "Rounds to win",
        "A match for points ignores this.",
        3,
        {rounds: str(rounds) for rounds in range(1, 10)},
    ),
)
PRESETS = (
    Preset(
        "Prototype",
        "First to three rounds. Draw after you both play and discard.",
        {"draw": "both", "match": "rounds", "rounds_to_win": 3},
    ),
    Preset(
        "Basic",
        "One round, with no drawing.",
        {"draw": "none", "match": "rounds", "rounds_to_win": 1},
    ),
    Preset(
        "Advanced",
        "Bank your winning cards as points. Draw after a high discard.",
        {"draw": "number", "match": "points"},
    ),
)
POINTS_TO_WIN = {2: 40, 3: 35, 4: 30}


class Terms(NamedTuple):
    """What the options come to at one table."""

    draw: str
    for_points: bool
    goal: int
    """The score that wins the match."""


def agree_terms(seats: int, options: Options) -> Terms:
    for_points = options["match"] == "points"
    goal = POINTS_TO_WIN[seats] if for_points else int(options["rounds_to_win"])
    return Terms(str(options["draw"]), for_points, goal)
