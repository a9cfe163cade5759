from collections import Counter

from app.engine.shuffler import Shuffler


def test_a_seed_gives_the_order_that_stored_games_rely_on():
    assert Shuffler("seed", "deck").shuffled(range(10)) == [2, 5, 9, 3, 8, 4, 6, 1, 7, 0]


def test_every_order_is_about_as_likely_as_any_other():
    orders = Counter(tuple(Shuffler(str(seed), "deck").shuffled("abc")) for seed in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
