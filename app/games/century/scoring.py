from app.engine import JsonObject
from app.games.century.cards import POINT_CARDS
from app.games.century.table import Player, Table

GOLD_POINTS = 3


def breakdown(player: Player) -> dict[str, int]:
    """A player's points, by where they come from."""
    return {
        "cards": sum([POINT_CARDS[card].points for card in player.claimed]),
        "gold": GOLD_POINTS * player.gold,
        "silver": player.silver,
        "cubes": len(player.caravan) - player.caravan.count("Y"),
    }


def score(player: Player) -> int:
    return sum(breakdown(player).values())


def ranking(table: Table) -> list[JsonObject]:
    """Best first. Of tied players the later seat ranks higher, so no rank is shared."""
    order = sorted(((score(player), seat) for seat, player in enumerate(table.players)))[::-1]
    return [
        {"seat": seat, "rank": rank, "score": points, "breakdown": breakdown(table.players[seat])}
        for rank, (points, seat) in enumerate(order, start=1)
    ]
