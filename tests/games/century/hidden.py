from app.games.century.cards import POINT_DECK


def reshuffle(table, viewer, rng):
    """The table with everything that `viewer` cannot see dealt anew."""
    previewed = int(table.twists.merchant_preview)
    merchants, points = list(table.merchant_deck[previewed:]), list(table.point_deck)
    rng.shuffle(merchants)
    rng.shuffle(points)

    def disguised(player):
        if not table.twists.open_hands:
            player = player._replace(hand=tuple(rng.sample(player.hand, len(player.hand))))
        if not table.twists.open_contracts:
            player = player._replace(claimed=tuple(rng.sample(POINT_DECK, len(player.claimed))))
        return player

    # The last round's final move opens every hand, and that is not a card turned up.
    players = tuple(
        player if seat == viewer or table.last_round else disguised(player)
        for seat, player in enumerate(table.players)
    )
    return table._replace(
        merchant_deck=(*table.merchant_deck[:previewed], *merchants),
        point_deck=tuple(points),
        players=players,
    )
