"""Routes for a room's finished games."""

from typing import Annotated

import orjson
from fastapi import APIRouter, Depends, Query, Response

from app.api.replies import reply
from app.api.services import Injected
from app.api.visits import Visiting
from app.db.finished_games import FinishedGame
from app.live.playback import playback
from app.rooms.history import read_record, read_record_to_replay, reading_history
from app.rooms.refusal import Refusal

router = APIRouter(prefix="/rooms/{code}/games")


async def _finished(services: Injected, visit: Visiting, number: int) -> FinishedGame:
    room = visit.room
    if 0 < number <= room.number and (
        game := await services.finished_games.find(room.code, number)
    ):
        return game
    raise Refusal("not_found", "This room has no finished game with that number.")


Finished = Annotated[FinishedGame, Depends(_finished)]


@router.get("")
async def list_finished_games(
    services: Injected, visit: Visiting, before: Annotated[int | None, Query(ge=1)] = None
) -> Response:
    end = visit.room.number + 1
    summaries = await services.finished_games.summaries(visit.room.code, min(before or end, end))
    return reply([orjson.Fragment(summary) for summary in summaries])


@router.get("/{number}/record")
async def get_record(services: Injected, game: Finished) -> Response:
    download = f'attachment; filename="spiceroad-{game.room}-{game.number}.json"'
    record = await read_record(services.store, game)
    return reply(record, headers={"content-disposition": download})


@router.get("/{number}/replay")
async def get_replay(services: Injected, game: Finished) -> Response:
    record = await read_record_to_replay(services.store, game)
    with reading_history(game):
        summary = orjson.loads(game.summary)
        return reply(
            {"players": summary["players"], "result": summary["result"]} | playback(record)
        )


@router.post("/{number}/review")
async def follow_review(services: Injected, game: Finished) -> Response:
    return reply(await services.reviews.progress(game))
