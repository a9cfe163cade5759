"""What merchant cards are worth."""

from app.bots.century.caravans import change, count, face_value
from app.games.century.cards import MERCHANTS, Merchant

# A caravan seldom holds more than this to put into one trade.
USUAL_CUBES_TRADED = 4


def _usual_gain(card: Merchant) -> float:
    if card.kind == "upgrade":
        return card.levels
    times = max(1, min(2, USUAL_CUBES_TRADED / sum(count(card.give)))) if card.give else 1
    return face_value(change(card)) * times


READY_WORTH = {card.id: _usual_gain(card) for card in MERCHANTS.values()}
"""The face value that one play of each card usually adds."""
