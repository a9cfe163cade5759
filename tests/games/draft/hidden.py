def reshuffle(state, viewer, rng):
    def redealt(own):
        hand = tuple(rng.sample(range(21, 99), len(own.hand)))
        return own._replace(hand=hand, pick=own.pick and hand[0])

    return tuple(own if seat == viewer else redealt(own) for seat, own in enumerate(state))
