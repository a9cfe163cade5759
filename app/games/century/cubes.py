"""Sets of spice cubes, written as strings from the lowest spice to the highest: "YYRB"."""

from functools import lru_cache

from app.engine import IllegalMove

Cubes = str

SPICES = "YRGB"
SPICE_NAMES = {"Y": "turmeric", "R": "saffron", "G": "cardamom", "B": "cinnamon"}
NEXT_SPICE = {"Y": "R", "R": "G", "G": "B"}


@lru_cache(maxsize=8192)
def ordered(cubes: str) -> Cubes:
    return "".join(sorted(cubes, key=SPICES.index))


@lru_cache(maxsize=8192)
def times_affordable(caravan: Cubes, price: str) -> int:
    return min(caravan.count(spice) // price.count(spice) for spice in set(price))


def pay(caravan: Cubes, price: str, purpose: str) -> Cubes:
    """The caravan without `price`. `purpose` opens the refusal: "That trade"."""
    left = caravan
    for spice in price:
        if spice not in left:
            raise shortfall(purpose, spice, price.count(spice), caravan)
        left = left.replace(spice, "", 1)
    return left


def shortfall(purpose: str, spice: str, needed: int, caravan: Cubes) -> IllegalMove:
    held = caravan.count(spice) or "none"
    return IllegalMove(f"{purpose} needs {needed} {SPICE_NAMES[spice]} and you have {held}.")
