from typing import NamedTuple

from app.engine import Option

OPTIONS = (
    Option("open_contracts", "Open contracts", "Claimed cards lie face up and scores are shown."),
    Option("larger_caravan", "Larger caravan", "A caravan holds 12 cubes instead of 10."),
    Option("merchant_preview", "Merchant preview", "The next merchant card is shown in advance."),
    Option(
        "market_refresh",
        "Market refresh",
        "Once a game, replace the rightmost merchant before you act.",
    ),
    Option("scarce_upgrades", "Scarce upgrades", "No cube rises more than one level in a turn."),
    Option("open_hands", "Open hands", "Everyone's hand lies face up."),
)


class Twists(NamedTuple):
    """The options that a table plays with."""

    open_contracts: bool
    larger_caravan: bool
    merchant_preview: bool
    market_refresh: bool
    scarce_upgrades: bool
    open_hands: bool
