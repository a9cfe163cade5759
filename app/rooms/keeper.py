"""The rooms in memory, and the one path by which any of them changes: decide, commit, tell."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from app.db.database import PATIENCE_SECONDS, DatabaseAway
from app.db.store import Store, StoredEvent
from app.db.writer import Writer
from app.engine import GameError, IllegalMove
from app.metrics import Metrics
from app.rooms import clock
from app.rooms.events import Event, load_event
from app.rooms.evolve import evolve
from app.rooms.refusal import Refusal, no_such_room
from app.rooms.room import Room
from app.rooms.storage import append_for, event_row, load_snapshot
from app.tasks import Tasks

IDLE_SECONDS = 60
_LATE_COMMIT_SECONDS = 120

logger = logging.getLogger(__name__)

Proposal = Callable[[Room], Event | None]
"""The event that should follow this room, or None for nothing to do. It may raise `Refusal`."""


class Receipt(NamedTuple):
    """What makes a command count once."""

    actor: str
    command_id: str


class Observer(Protocol):
    def room_changed(self, room: Room, log_entry: str, committed_here: bool) -> None:
        """Called once for each committed event, in order. It must not block."""

    def room_gone(self, code: str) -> None:
        """The room was deleted, or cannot be followed any further."""


@dataclass(slots=True)
class _Slot:
    code: str
    room: Room | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    users: int = 0
    used_at: float = 0
    reads_begun: int = 0
    read_finished: int = 0
    writing: int | None = None
    doubted_at: float = 0
    checked_at: float = 0
    watch_until: float = 0

    @property
    def in_doubt(self) -> bool:
        """Whether memory may differ from the table with no announcement to say so."""
        return self.doubted_at >= self.checked_at

    def doubt(self) -> None:
        self.doubted_at = time.monotonic()


class Keeper:
    def __init__(self, store: Store, writer: Writer, tasks: Tasks, metrics: Metrics) -> None:
        self._store = store
        self._writer = writer
        self._tasks = tasks
        self._metrics = metrics
        self._slots: dict[str, _Slot] = {}
        self.observers: list[Observer] = []

    async def current(self, code: str) -> Room:
        """The room with everything that any process had committed when this was called."""
        slot = self._slots.get(code)
        begun = slot.reads_begun if slot else 0
        async with _Locked(self, code) as slot:
            # A crowd that arrives together shares one read.
            if slot.room is not None and slot.read_finished > begun:
                return slot.room
            return await self._catch_up(slot)

    def cached(self, code: str) -> Room | None:
        """The room as this process last saw it."""
        slot = self._slots.get(code)
        return slot.room if slot else None

    async def commit(self, code: str, propose: Proposal, receipt: Receipt | None = None) -> int:
        """Commit what `propose` decides, and return its seq."""
        async with _Locked(self, code) as slot:
            # A database that was away may be back without its last events. Writing on from
            # memory would then leave a gap.
            room = await self._catch_up(slot) if slot.in_doubt or not slot.room else slot.room
            fresh = False
            while True:
                try:
                    if (seq := await self._try(slot, room, propose, receipt)) is not None:
                        return seq
                    # The key is the lock: someone else got this seq, or this is a repeated id.
                except Refusal:
                    # Memory may be behind another process, so only a fresh room may refuse.
                    if fresh:
                        raise
                room, fresh = await self._catch_up(slot), True
                if receipt and (seq := await self._store.receipt(code, *receipt)) is not None:
                    # It may have been committed between the two reads.
                    if seq > room.seq:
                        await self._catch_up(slot)
                    return seq

    async def _try(
        self, slot: _Slot, room: Room, propose: Proposal, receipt: Receipt | None
    ) -> int | None:
        try:
            event = propose(room)
            if event is None:
                return room.seq
            after, entry = evolve(room, event, clock.now())
        except GameError as error:
            illegal = isinstance(error, IllegalMove)
            raise Refusal("illegal_move" if illegal else "invalid", str(error)) from None
        row = event_row(after, event, entry, *(receipt or (None, None)))
        slot.writing = after.seq
        try:
            if not await self._writer.append(append_for(room, after, row)):
                return None
        except BaseException:
            # It may have been committed all the same, or may still be after we have looked.
            slot.doubt()
            slot.watch_until = time.monotonic() + _LATE_COMMIT_SECONDS
            raise
        finally:
            slot.writing = None
        self._advance(slot, after, row["log"], committed_here=True)
        return after.seq

    def _advance(self, slot: _Slot, room: Room, log_entry: str, *, committed_here: bool) -> None:
        slot.room = room
        for observer in self.observers:
            observer.room_changed(room, log_entry, committed_here)

    async def _catch_up(self, slot: _Slot) -> Room:
        slot.reads_begun += 1
        began = time.monotonic()
        if slot.room is not None:
            # Reading from our own last event shows whether the room still exists.
            stored = await self._store.events(slot.code, slot.room.seq)
            try:
                if not stored:
                    raise no_such_room()
                for event in stored[1:]:
                    self._advance(
                        slot, _replayed(slot.room, event), event.log, committed_here=False
                    )
            except Refusal:
                slot.room = None
                for observer in self.observers:
                    observer.room_gone(slot.code)
        slot.room = slot.room or await self._load(slot.code)
        slot.read_finished, slot.checked_at = slot.reads_begun, began
        return slot.room

    async def _load(self, code: str) -> Room:
        exists, snapshot = await self._store.snapshot(code)
        if not exists:
            raise no_such_room()
        room = Room(code)
        try:
            room = load_snapshot(snapshot) if snapshot else room
        except Exception as error:
            logger.info("Replaying room %s without its snapshot: %s", code, type(error).__name__)
        for event in await self._store.events(code, room.seq + 1):
            room = _replayed(room, event)
        if not room.seq:
            raise _unreadable()
        return room

    def hold(self, code: str) -> _Slot:
        """Keep a room in memory until `release`."""
        if code not in self._slots:
            self._slots[code] = _Slot(code)
            self._metrics.rooms.inc()
        slot = self._slots[code]
        slot.users += 1
        return slot

    def release(self, code: str) -> None:
        slot = self._slots[code]
        slot.users -= 1
        slot.used_at = time.monotonic()
        if slot.room is None and not slot.users:
            self._evict(code)

    def _evict(self, code: str) -> None:
        del self._slots[code]
        self._metrics.rooms.dec()

    async def evict_idle(self) -> None:
        cutoff = time.monotonic() - IDLE_SECONDS
        for slot in list(self._slots.values()):
            if not slot.users and slot.used_at < cutoff:
                self._evict(slot.code)

    def heard_of(self, code: str, seq: int) -> None:
        """Some process, perhaps this one, committed an event. Seq 0 is a deletion."""
        slot = self._slots.get(code)
        if slot is None or seq == slot.writing or (slot.room and 0 < seq <= slot.room.seq):
            return
        self._tasks.spawn(self._follow(code))

    async def _follow(self, code: str) -> None:
        with suppress(Refusal, DatabaseAway):
            await self.current(code)

    def doubt_everything(self) -> None:
        """Call when announcements may have been missed. `settle_doubts` then looks."""
        for slot in self._slots.values():
            slot.doubt()

    async def settle_doubts(self) -> None:
        began = time.monotonic()
        doubted = [
            slot
            for slot in self._slots.values()
            if slot.room and (slot.in_doubt or slot.watch_until > began)
        ]
        heads = await self._store.heads([slot.code for slot in doubted])
        for slot in doubted:
            if slot.room and slot.room.seq == heads.get(slot.code):
                slot.checked_at = max(slot.checked_at, began)
            else:
                self._tasks.spawn(self._follow(slot.code))


class _Locked:
    """A room's slot, held and locked. As a class, it is cheaper than `asynccontextmanager`."""

    def __init__(self, keeper: Keeper, code: str) -> None:
        self._keeper = keeper
        self._slot = keeper.hold(code)

    async def __aenter__(self) -> _Slot:
        lock = self._slot.lock
        try:
            await (_acquire_soon(lock) if lock.locked() else lock.acquire())
        except BaseException as error:
            self._let_go(error)
            raise
        return self._slot

    async def __aexit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        self._slot.lock.release()
        self._let_go(error)

    def _let_go(self, error: BaseException | None) -> None:
        if isinstance(error, DatabaseAway):
            self._slot.doubt()
        self._keeper.release(self._slot.code)


async def _acquire_soon(lock: asyncio.Lock) -> None:
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            await lock.acquire()
    except TimeoutError:
        raise DatabaseAway("the room is still waiting for an earlier answer") from None


def _replayed(room: Room, stored: StoredEvent) -> Room:
    try:
        if stored.seq != room.seq + 1:
            raise LookupError("an event is missing")
        return evolve(room, load_event(stored.data), stored.at)[0]
    except Exception as error:
        # The message is left out, since it may quote the event's secrets.
        cause = type(error).__name__
        logger.error("Room %s cannot be loaded at event %d: %s", room.code, room.seq + 1, cause)
        raise _unreadable() from None


def _unreadable() -> Refusal:
    return Refusal(
        "unreadable",
        "This room's stored game cannot be loaded. The server's operator can export or delete it.",
    )
