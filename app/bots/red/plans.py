"""A turn's point, in a sentence."""

from app.bots.red.playout import CONCEDE, Imagination, Playout, turn_of
from app.bots.red.strengths import STRENGTH, mask
from app.engine import Move
from app.games.red.cards import COLOURS, colour

GUESSES = 40


def tell_plan(imagination: Imagination, move: Move) -> str:
    sight = imagination.sight
    if move["type"] == "concede":
        return "No card or pair of cards would leave you winning."
    spent = turn_of(move)
    kept = [card for card in sight.private["hand"] if card not in spent]
    draws = sight.private["preview"]["draws"][sight.private["turns"].index(move)]
    held = len(kept) + draws
    keeping = {0: "That empties your hand", 1: "You keep a card"}.get(
        held, f"You keep {held} cards"
    )
    stuck = _tenths_without_answer(imagination, move)
    if stuck == 10:
        return f"{keeping}, and the next player is unlikely to have an answer."
    if stuck >= 3:
        return f"{keeping}, and about {stuck} hands in 10 have no answer to it."
    if reserve := _rules_in_reserve(imagination, move, kept):
        return f"{keeping}, and can switch to {' or '.join(reserve[:2])}, where you also lead."
    return f"{keeping}, and of your winning turns this one does best over the rest of the round."


def _tenths_without_answer(imagination: Imagination, move: Move) -> int:
    stuck = 0
    for _ in range(GUESSES):
        playout = Playout(imagination, imagination.guess())
        playout.take(turn_of(move))
        stuck += playout.thrifty_turn() == CONCEDE
    return round(10 * stuck / GUESSES)


def _rules_in_reserve(imagination: Imagination, move: Move, kept: list[str]) -> list[str]:
    """The other colours that the hand keeps and that the palette would be winning under."""
    rivals = imagination.palettes.copy()
    palette = rivals.pop(imagination.sight.seat) | mask([move["play"]] if move["play"] else [])
    present = colour(move["discard"]) if move["discard"] else imagination.sight.public["rule"]
    held = set(map(colour, kept)) - {present}
    return [
        COLOURS[rule].name
        for rule, strength in STRENGTH.items()
        if rule in held and strength(palette) > max(map(strength, rivals.values()))
    ]
