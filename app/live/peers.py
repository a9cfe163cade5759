"""Who is connected to the other processes, as they tell it. Nothing of it is stored."""

import secrets
import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import orjson

BEAT_SECONDS = 2
_SILENT_SECONDS = 10
# A notification must stay under 8,000 bytes, and a room takes less than 100.
_ROOMS_A_MESSAGE = 75

Kind = Literal["hello", "everything", "changes"]


class Attendance(NamedTuple):
    """One room's clients on one process."""

    players: list[str]
    spectators: int


@dataclass
class _Peer:
    heard_at: float = 0
    rooms: dict[str, Attendance] = field(default_factory=dict)


class Peers:
    """`hello` and `everything` replace what a process has said before. `hello` also asks back."""

    def __init__(
        self,
        send: Callable[[str], None],
        attendance_here: Callable[[], Mapping[str, Attendance]],
        on_change: Callable[[Iterable[str]], None],
    ) -> None:
        self._send = send
        self._attendance_here = attendance_here
        self._on_change = on_change
        self._id = secrets.token_hex(6)
        self._peers: dict[str, _Peer] = {}

    def attendance(self, code: str) -> list[Attendance]:
        return [peer.rooms[code] for peer in self._peers.values() if code in peer.rooms]

    def say_hello(self) -> None:
        self._tell("hello", self._attendance_here())

    def tell_changes(self, rooms: Mapping[str, Attendance]) -> None:
        self._tell("changes", rooms)

    def _tell(self, kind: Kind, rooms: Mapping[str, Attendance]) -> None:
        rows = [(code, *attendance) for code, attendance in rooms.items()]
        for start in range(0, max(1, len(rows)), _ROOMS_A_MESSAGE):
            part = rows[start : start + _ROOMS_A_MESSAGE]
            self._send(orjson.dumps([self._id, "changes" if start else kind, part]).decode())

    def receive(self, payload: str) -> None:
        sender, kind, rows = orjson.loads(payload)
        if sender == self._id:
            return
        if kind == "hello":
            self._tell("everything", self._attendance_here())
        elif kind == "changes" and sender not in self._peers:
            # We gave it up for dead, and have forgotten the rest of what it said.
            self.say_hello()
        peer = self._peers.setdefault(sender, _Peer())
        peer.heard_at = time.monotonic()
        changed = [code for code, _, _ in rows]
        if kind != "changes":
            changed += peer.rooms
            peer.rooms = {}
        for code, players, spectators in rows:
            if players or spectators:
                peer.rooms[code] = Attendance(players, spectators)
            else:
                peer.rooms.pop(code, None)
        self._on_change(changed)

    async def beat(self) -> None:
        self.tell_changes({})
        for sender, peer in list(self._peers.items()):
            if peer.heard_at < time.monotonic() - _SILENT_SECONDS:
                del self._peers[sender]
                self._on_change(peer.rooms)
