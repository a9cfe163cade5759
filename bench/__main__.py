"""`make bench`. Flags go in ARGS."""

from typing import Annotated

import typer
import uvloop

from bench.boardgame_io import install_peer
from bench.parts.comparison import compare
from bench.plan import Part, Plan, ServerName
from bench.postgres import throwaway_postgres


def main(
    only: Annotated[list[Part] | None, typer.Option(help="Run this part. Repeatable.")] = None,
    server: Annotated[list[ServerName] | None, typer.Option(help="Repeatable.")] = None,
    runs: Annotated[int, typer.Option(min=1)] = Plan.runs,
    scale: Annotated[float, typer.Option(min=0.01, max=1)] = Plan.scale,
    seconds: Annotated[float, typer.Option(min=1, max=60)] = Plan.seconds,
) -> None:
    plan = Plan(tuple(only or Part), tuple(server or ServerName), runs, scale, seconds)
    if set(plan.servers) != {ServerName.SPICEROAD}:
        install_peer()
    with throwaway_postgres() as postgres:
        uvloop.run(compare(plan, postgres))


typer.run(main)
