"""What is read back from a room's events: a game's record, and what a seat has seen."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import orjson

from app.bots.seam import Sight
from app.db.finished_games import FinishedGame
from app.db.store import Store, StoredEvent
from app.engine import JsonObject, Record
from app.engine.record import RECORD_FORMAT
from app.rooms.refusal import Refusal
from app.rooms.room import Room

# Ten times a long game. Replaying holds up every table of the process while it lasts.
MOST_REPLAYED_MOVES = 2000

logger = logging.getLogger(__name__)


@contextmanager
def reading_history(game: FinishedGame) -> Iterator[None]:
    """A damaged old game says so, and leaves its room alone."""
    try:
        yield
    except (ValueError, LookupError, TypeError) as error:
        cause = type(error).__name__
        logger.error("Game %d of room %s cannot be loaded: %s", game.number, game.room, cause)
        raise Refusal("unreadable", "That stored game cannot be loaded.") from None


def _standing_moves(stored: Iterable[StoredEvent]) -> list[tuple[StoredEvent, JsonObject]]:
    """The moves that were not undone, each with its log entry."""
    moves: list[tuple[StoredEvent, JsonObject]] = []
    for event in stored:
        entry = orjson.loads(event.log)
        if entry["type"] == "move":
            moves.append((event, entry))
        elif entry["type"] == "undone":
            moves = [move for move in moves if move[0].seq < entry["from_seq"]]
    return moves


async def read_sight(store: Store, room: Room, seat: int) -> Sight:
    game, state = room.game, room.running.state
    moves = _standing_moves(await store.events(room.code, room.started_seq, room.seq))
    log = [{"seat": entry["seat"], "steps": entry["steps"]} for _, entry in moves]
    private = game.private_view(state, seat)
    return Sight(game.id, room.options, seat, game.public_view(state), private, log)


async def read_record(store: Store, finished: FinishedGame) -> Record:
    stored = await store.events(finished.room, finished.started_seq, finished.finished_seq)
    with reading_history(finished):
        return _record(stored, orjson.loads(finished.summary))


async def read_record_to_replay(store: Store, finished: FinishedGame) -> Record:
    record = await read_record(store, finished)
    if len(record["moves"]) > MOST_REPLAYED_MOVES:
        raise Refusal("too_large", "That game is too long to replay here. Download its record.")
    return record


def _record(stored: list[StoredEvent], summary: JsonObject) -> Record:
    start = orjson.loads(stored[0].data)
    moves = (orjson.loads(event.data) for event, _ in _standing_moves(stored))
    return {
        "format": RECORD_FORMAT,
        "game": start["game"],
        "rules": start["rules"],
        "options": start["options"],
        "seed": start["seed"],
        "players": [player["name"] for player in summary["players"]],
        "moves": [{"seat": move["seat"], "move": move["move"]} for move in moves],
        "result": summary["result"],
    }
