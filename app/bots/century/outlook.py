"""What a search thinks things are worth. The levels differ in this, not in how they search."""

from collections.abc import Sequence

from app.bots.century.caravans import FACE_VALUES, FINAL_POINTS
from app.bots.century.stages import Stage
from app.games.century.cards import POINT_CARDS

# A point is worth a little less for every turn it waits, or a claim could be put off for ever.
PATIENCE = 0.99
POINTS_A_TURN = 3.0


class Outlook:
    """The plain view: points, cubes at face value, and no idea of anyone else.

    Turns count from 0, the one being chosen. Every value is in points.
    """

    def __init__(self, turns: int, *, cube_share: float = 0.8, merchant_bonus: float = 0) -> None:
        self.turns = turns
        self.shopping_turns = turns
        """A line acquires merchants only in this many of its first turns."""
        self._caravans = [cube_share * value for value in FACE_VALUES]
        self._merchant_bonus = merchant_bonus

    def caravans(self, turn: int) -> Sequence[float]:
        """Each caravan's worth after this turn."""
        return self._caravans

    def readiness(self, turn: int) -> float:
        """The weight of having cards in the hand rather than on the table."""
        return 0

    def merchants(self, turn: int, owned: frozenset[str]) -> float:
        """What these cards will earn after this turn."""
        return 0

    def acquisition(self, turn: int, stage: Stage, slot: int) -> float:
        return self._merchant_bonus if stage.claims_left > 2 else 0

    def claim(self, turn: int, stage: Stage, slot: int) -> float:
        points = POINT_CARDS[stage.point_row[slot]].points + stage.coin_points(slot)
        return points * PATIENCE**turn

    def cut_short(self, turn: int) -> float:
        """The chance that a rival ends the game just before this turn."""
        return 0

    def ending(self, turn: int, stage: Stage, caravan: int) -> float:
        """What takes the place of all further play when this turn's claim is the last."""
        return FINAL_POINTS[caravan] + POINTS_A_TURN * (self.turns - turn)


class LastTurn(Outlook):
    """In the last round only the score counts."""

    def __init__(self) -> None:
        super().__init__(turns=1)

    def caravans(self, turn: int) -> Sequence[float]:
        return FINAL_POINTS

    def ending(self, turn: int, stage: Stage, caravan: int) -> float:
        return FINAL_POINTS[caravan]
