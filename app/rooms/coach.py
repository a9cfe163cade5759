"""Hints during a game, and the review after it."""

import logging
from contextlib import suppress

import orjson

from app.bots.review import judge, moments, summarise
from app.db.database import DatabaseAway
from app.db.finished_games import FinishedGame, FinishedGames
from app.db.store import Store
from app.engine import JsonObject, Record, replay
from app.games import find_game
from app.rooms import clock
from app.rooms.decide.turns import seat_on_turn
from app.rooms.history import read_record_to_replay, read_sight, reading_history
from app.rooms.quotas import Quotas
from app.rooms.refusal import Refusal
from app.rooms.room import Player, Room
from app.rooms.workers import WorkerFailed, Workers, hint
from app.tasks import Tasks

logger = logging.getLogger(__name__)


class Hints:
    def __init__(self, store: Store, workers: Workers, quotas: Quotas) -> None:
        self._store = store
        self._workers = workers
        self._quotas = quotas

    async def suggest(self, room: Room, player: Player) -> JsonObject:
        if not room.hints_allowed:
            raise Refusal("forbidden", "This room plays without hints.")
        seat = seat_on_turn(room, player)
        self._quotas.check_bot_queue()
        try:
            found = await self._workers.think(hint, await read_sight(self._store, room, seat))
        except WorkerFailed as error:
            logger.warning("A hint failed in room %s: %s", room.code, error)
            raise Refusal("unavailable", "The bot could not find a hint. Try again.") from None
        return {"version": room.version, "move": found.move, "plan": found.plan}


class Reviews:
    """They have a worker of their own at low priority, so that no live game queues behind one."""

    def __init__(
        self, store: Store, games: FinishedGames, workers: Workers, tasks: Tasks, most: int | None
    ) -> None:
        self._store = store
        self._games = games
        self._workers = workers
        self._tasks = tasks
        self._most = most
        self._working: set[tuple[str, int]] = set()

    async def progress(self, game: FinishedGame) -> JsonObject:
        """Where the review stands. Starts it if no process is working on it."""
        done, total = game.review_done or 0, game.review_total
        if game.review is not None:
            review = orjson.Fragment(game.review)
            return {"status": "done", "done": done, "total": total, "review": review}
        abandoned = (game.review_lease or 0) < clock.now()
        if abandoned and (game.room, game.number) not in self._working:
            done, total = 0, await self._begin(game)
        return {"status": "working", "done": done, "total": total, "review": None}

    async def _begin(self, game: FinishedGame) -> int:
        if self._most is not None and len(self._working) >= self._most:
            raise Refusal("rate_limited", "Other games are being reviewed. Try again in a minute.")
        record = await read_record_to_replay(self._store, game)
        with reading_history(game):
            # Now, so that a damaged game is refused rather than begun.
            list(replay(find_game(record["game"], record["rules"]), record))
        if await self._games.claim_review(game, len(record["moves"]), clock.now()):
            self._working.add((game.room, game.number))
            self._tasks.spawn(self._work(game, record))
        return len(record["moves"])

    async def _work(self, game: FinishedGame, record: Record) -> None:
        verdicts = []
        try:
            for moment in moments(record):
                verdicts.append(await self._workers.think(judge, moment))
                with suppress(DatabaseAway):
                    await self._games.advance_review(game, len(verdicts), clock.now())
            review = orjson.dumps(summarise(record, verdicts)).decode()
            await self._games.advance_review(game, len(verdicts), clock.now(), review)
        except (WorkerFailed, DatabaseAway) as error:
            # Whoever asks after the lease has run out starts it again.
            logger.warning("The review of a game in room %s stopped: %s", game.room, error)
        finally:
            self._working.discard((game.room, game.number))
