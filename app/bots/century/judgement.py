"""The numbers behind the hard bot's opinions. scripts/tune_century_judgement.py tunes them.

They are in points of margin over the rivals, and were tuned together: none is exact alone.
"""

from typing import NamedTuple


class Judgement(NamedTuple):
    cube_share: float = 1.11
    """Of its face value, what a cube not yet spent is worth."""
    hoard_cost: float = 0.011
    """For the square of the face value beyond one point card's."""
    spice_cost: float = 0.42
    """For each spice held. With `pair_bonus` it favours pairs, which most point cards ask for."""
    pair_bonus: float = 0.22

    readiness: float = 0.07
    """Of its usual gain, what a card is worth in the hand rather than on the table."""
    income_share: float = 0.77
    """Of their measured income, what merchants are trusted to earn until the end."""
    extra_turns: float = 3.5
    """Added to the estimate of the turns left, which assumes that nothing goes wrong."""
    promise_cost: float = 0.37
    """Of its usual gain, taken off each card owned: the measured income flatters big trades."""

    merchant_cost: float = -0.18
    crowding_cost: float = 0.69
    """For each card already owned beyond the usual number, or a bonus for each short of it."""
    cube_left_cost: float = 1.72
    """For each cube left in the row, where a rival may pick it up."""
    cube_taken_bonus: float = 1.94
    """For the face value of the cubes taken from the row, which a rival then cannot have."""
    early_cubes: float = 0.057
    """How much more those two count for each further turn that the game has to run."""
    merchant_risk: float = 0.14
    """The chance, for each turn of each rival, that a merchant is taken first."""
    merchant_denial: float = 0.85
    """Of what a merchant would earn the rivals, the worth of taking it from them."""
    bargain_denial: float = 0.26
    """Of the change in the rivals' best bargain when the row closes up."""

    claim_bonus: float = 4.56
    big_card_bonus: float = 0.19
    """For each point above the usual card's, since claims are few."""
    coin_share: float = 1.24
    impatience: float = 0.02
    """What a claim loses for each turn that it waits."""
    lost_card_cost: float = 2.25
    """For having worked towards a point card that a rival takes first."""
    planned_risk: float = 0.69
    """The chance that a rival takes a point card that its best line takes."""
    reachable_risk: float = 0.37
    """The chance that a rival takes a point card that it could reach."""
    claim_denial: float = 2.82
    """For taking a point card just before a rival would."""

    ending_bonus: float = 5.74
    """For ending the game, which strands the rivals' cubes."""
    win_bonus: float = 8.0
    """For ending it ahead, and against ending it behind."""
