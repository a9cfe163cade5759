"""Randomness that replays the same for ever, which `random.shuffle` does not promise."""

import hashlib
from collections.abc import Iterable
from typing import TypeVar

Item = TypeVar("Item")


class Shuffler:
    """SHA-256 in counter mode. Each `purpose` is an independent stream from the same seed."""

    def __init__(self, seed: str, purpose: str) -> None:
        self._prefix = f"{seed}/{purpose}/"
        self._draws = 0

    def below(self, bound: int) -> int:
        # 256 bits against a deck-sized bound: the modulo's bias is far too small to matter.
        digest = hashlib.sha256(f"{self._prefix}{self._draws}".encode()).digest()
        self._draws += 1
        return int.from_bytes(digest, "big") % bound

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        """A Fisher-Yates shuffle."""
        deck = list(items)
        for last in range(len(deck) - 1, 0, -1):
            pick = self.below(last + 1)
            deck[last], deck[pick] = deck[pick], deck[last]
        return deck
