"""The servers on the same games.

They take turns run by run, so that a machine whose speed drifts is as slow for one as for another.
"""

from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import AbstractAsyncContextManager, AsyncExitStack, contextmanager
from dataclasses import replace
from functools import partial

from app.engine import JsonObject
from bench.boardgame_io import running_peer
from bench.load import Figures, summed_up
from bench.plan import RATE, ROOMS, Part, Plan, ServerName
from bench.postgres import throwaway_postgres
from bench.spiceroad import running_spiceroad
from bench.trial import Run, Trial

_WARM_UP_ROOMS = 20
_ALWAYS_SATURATED = (ServerName.SPICEROAD, ServerName.DELTAS)

Pause = Callable[[], Awaitable[None]]


async def compare(plan: Plan, between_rounds: Pause) -> JsonObject:
    pacing = plan.servers if Part.PACED in plan.parts else ()
    saturating = [
        name
        for name in plan.servers
        if Part.SATURATED in plan.parts and (plan.thorough or name in _ALWAYS_SATURATED)
    ]
    rooms = plan.scaled(ROOMS)
    async with AsyncExitStack() as stack:
        trials = {
            name: stack.enter_context(_on_trial(name))
            for name in plan.servers
            if name in (*pacing, *saturating)
        }
        flat_out = {name: partial(trials[name].saturated_run, rooms) for name in saturating}
        saturated = await _in_turns(flat_out, plan.runs, between_rounds)
        for name in pacing:
            if name not in saturating:
                # The peer's JIT needs this, and every server gets the same.
                warming = replace(trials[name], label=f"{name} warming up")
                await warming.saturated_run(plan.scaled(_WARM_UP_ROOMS))
        steady = {
            name: await stack.enter_async_context(_pacing(plan, name, trials[name]))
            for name in pacing
        }
        paced = await _in_turns(steady, plan.runs, between_rounds)
    return {Part.SATURATED: saturated, Part.PACED: paced}


def _pacing(plan: Plan, name: ServerName, trial: Trial) -> AbstractAsyncContextManager[Run]:
    seconds = plan.seconds if plan.thorough or name is ServerName.SPICEROAD else plan.seconds / 3
    # After waiting for its turn, the peer is slower for its first moves.
    return trial.pacing(plan.scaled(ROOMS), rate=RATE, seconds=seconds, runs=plan.runs, lead_in=1)


async def _in_turns(turns: Mapping[ServerName, Run], rounds: int, between: Pause) -> JsonObject:
    runs: dict[str, list[Figures]] = {name: [] for name in turns}
    for _ in range(rounds):
        for name, run in turns.items():
            runs[name].append(await run())
        await between()
    return {name: summed_up(figures) for name, figures in runs.items()}


@contextmanager
def _on_trial(name: ServerName) -> Iterator[Trial]:
    """With a Postgres of its own, which nobody else's queries or vacuuming can be charged to."""
    with throwaway_postgres() as postgres:
        ours = name is ServerName.SPICEROAD
        with running_spiceroad(postgres) if ours else running_peer(name, postgres) as server:
            yield Trial(name, server, postgres)
