def reshuffle(table, viewer, rng):
    """The table with the deck, the other hands and the coming deals all dealt anew."""
    others = [seat for seat in range(len(table.players)) if seat != viewer]
    unseen = [*table.deck, *(card for seat in others for card in table.players[seat].hand)]
    rng.shuffle(unseen)
    for seat in others:
        player = table.players[seat]
        hand = tuple(unseen.pop() for _ in player.hand)
        table = table.with_player(seat, player._replace(hand=hand))
    return table._replace(deck=tuple(unseen), seed=str(rng.random()))
