"""The servers in turn, on the same games."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager

from app.engine import JsonObject
from bench.boardgame_io import running_peer
from bench.contender import Contender
from bench.load import summed_up
from bench.plan import RATE, ROOMS, Part, Plan, ServerName
from bench.postgres import Postgres
from bench.spiceroad import running_spiceroad
from bench.trial import Trial

_WARM_UP_ROOMS = 20
_ALWAYS_SATURATED = (ServerName.SPICEROAD, ServerName.DELTAS)


async def compare(
    plan: Plan, postgres: Postgres, between_runs: Callable[[], Awaitable[None]]
) -> JsonObject:
    results: JsonObject = {Part.SATURATED: {}, Part.PACED: {}}
    for name in plan.servers:
        saturate = Part.SATURATED in plan.parts and (plan.thorough or name in _ALWAYS_SATURATED)
        if not saturate and Part.PACED not in plan.parts:
            continue
        with _running(name, postgres) as server:
            trial = Trial(name, server, postgres)
            if saturate:
                runs = []
                for _ in range(plan.runs):
                    runs.append(await trial.saturated_run(plan.scaled(ROOMS)))
                    await between_runs()
                results[Part.SATURATED][name] = summed_up(runs)
            else:
                # The peer's JIT needs this, and every server gets the same.
                warming = Trial(f"{name} warming up", server, postgres)
                await warming.saturated_run(plan.scaled(_WARM_UP_ROOMS))
            if Part.PACED in plan.parts:
                in_full = plan.thorough or name is ServerName.SPICEROAD
                seconds = plan.seconds if in_full else plan.seconds / 3
                results[Part.PACED][name] = await trial.paced_runs(
                    plan.scaled(ROOMS), rate=RATE, seconds=seconds, runs=plan.runs
                )
    return results


def _running(name: ServerName, postgres: Postgres) -> AbstractContextManager[Contender]:
    if name is ServerName.SPICEROAD:
        return running_spiceroad(postgres)
    return running_peer(name, postgres)
