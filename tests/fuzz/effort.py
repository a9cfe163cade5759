"""How hard to fuzz. THOROUGH=1 is ten times as much, on both databases. SEED varies it."""

import os

from hypothesis import HealthCheck, Phase, seed, settings

THOROUGH = bool(os.environ.get("THOROUGH"))


def examples(count):
    """A seeded run of this many examples."""
    run = settings(
        max_examples=count * 10 if THOROUGH else count,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    return lambda test: seed(int(os.environ.get("SEED", "1")))(run(test))
