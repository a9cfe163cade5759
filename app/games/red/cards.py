"""The 49 cards. An id is a colour's letter and a number, such as "R7"."""

from collections.abc import Iterable
from typing import NamedTuple

from app.engine import JsonObject

Card = str
Cards = tuple[Card, ...]


class Colour(NamedTuple):
    name: str
    rule: str


COLOURS = {
    "R": Colour("red", "highest card"),
    "O": Colour("orange", "most of one number"),
    "Y": Colour("yellow", "most of one colour"),
    "G": Colour("green", "most even cards"),
    "B": Colour("blue", "most colours"),
    "I": Colour("indigo", "longest run"),
    "V": Colour("violet", "most cards below 4"),
}
DECK: Cards = tuple(f"{letter}{value}" for value in range(1, 8) for letter in reversed(COLOURS))
"""From the lowest card to the highest."""
RANK = {card: rank for rank, card in enumerate(DECK)}


def colour(card: Card) -> str:
    return card[0]


def number(card: Card) -> int:
    return int(card[1])


def name(card: Card) -> str:
    return f"{COLOURS[colour(card)].name} {number(card)}"


def highest_first(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=RANK.__getitem__, reverse=True))


def face_value(cards: Iterable[Card]) -> int:
    return sum(map(number, cards))


def card_list() -> JsonObject:
    return {
        "colours": [{"id": letter} | facts._asdict() for letter, facts in COLOURS.items()],
        "deck": list(highest_first(DECK)),
    }
