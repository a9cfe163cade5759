"""What a million players at once would need, by multiplying what was measured."""

from app.engine import JsonObject
from bench.games import NAMES
from bench.report import markdown_table, number

_PLAYERS = 1_000_000
_BUSY_SHARE = 0.5


def estimate(results: JsonObject) -> str:
    crowd = results["crowd"]["many"]
    copies = _PLAYERS / (len(NAMES) * crowd["rooms"])
    rate = copies * crowd["moves_a_second"]

    def cores(figure: str) -> str:
        return f"{rate * crowd[figure] / 1000 / _BUSY_SHARE:,.0f} cores, half busy"

    rows = (
        ("Moves", f"{round(rate, -3):,.0f} a second"),
        ("Server processes", f"{copies:,.0f}"),
        ("Server CPU", cores("server_cpu_ms")),
        ("Server memory", f"{copies * crowd['resident_mb'] / 1000:,.0f} GB"),
        ("Postgres CPU", cores("postgres_cpu_ms")),
        ("Traffic to clients", f"{number(rate * crowd['wire_bytes'] * 8 / 1e6)} Mbit/s"),
    )
    return markdown_table(("Need", "Estimate"), rows)
