"""A line for each measurement as it is made."""

import sys
import time
from collections.abc import Mapping

_BEGAN = time.monotonic()


def seconds_so_far() -> float:
    return time.monotonic() - _BEGAN


def tell(what: str, figures: Mapping[str, float] | None = None) -> None:
    minutes, seconds = divmod(round(seconds_so_far()), 60)
    shown = (f"{name}={round(value, 2):g}" for name, value in (figures or {}).items())
    print(f"{minutes}:{seconds:02}", what, *shown, file=sys.stderr)
