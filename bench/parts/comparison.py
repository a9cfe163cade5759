"""The servers in turn, on the same games."""

import math
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager

from app.engine import JsonObject
from bench.boardgame_io import running_peer
from bench.contender import Contender
from bench.games import from_the_deal, staggered
from bench.load import Figures, measure, medians, paced, saturated
from bench.plan import RATE, Part, Plan, ServerName
from bench.postgres import Postgres, tidy
from bench.progress import tell
from bench.spiceroad import running_spiceroad
from bench.table import seated

ROOMS = 100
_WARM_UP_ROOMS = 10


async def compare(plan: Plan, postgres: Postgres) -> JsonObject:
    runs: dict[Part, dict[ServerName, list[Figures]]] = defaultdict(lambda: defaultdict(list))
    for _ in range(plan.runs):
        for name in plan.servers:
            with _running(name, postgres) as server:
                tell(f"{name} has pid {server.pid}")
                async for part, figures in _one_run(plan, server, postgres):
                    tell(f"{name} {part}", figures)
                    runs[part][name].append(figures)
    return {
        part: {name: medians(each) | {"runs": each} for name, each in by_server.items()}
        for part, by_server in runs.items()
    }


def _running(name: ServerName, postgres: Postgres) -> AbstractContextManager[Contender]:
    if name is ServerName.SPICEROAD:
        return running_spiceroad(postgres)
    return running_peer(name.value, postgres)


async def _one_run(
    plan: Plan, server: Contender, postgres: Postgres
) -> AsyncIterator[tuple[Part, Figures]]:
    # Whole games come first in any case, so that the paced run finds the peer's JIT warm.
    counted = Part.SATURATED in plan.parts
    rooms = plan.scaled(ROOMS if counted else _WARM_UP_ROOMS)
    async with seated(server, from_the_deal(rooms)) as tables:
        figures = await measure(tables, saturated(tables), server.pid, postgres.pid)
    if counted:
        yield Part.SATURATED, figures
    if Part.PACED in plan.parts:
        rooms, moves = plan.scaled(ROOMS), round(RATE * plan.seconds)
        async with seated(server, staggered(rooms, math.ceil(moves / rooms))) as tables:
            await tidy(server.database_url)
            figures = await measure(tables, paced(tables, RATE, moves), server.pid, postgres.pid)
        yield Part.PACED, figures
