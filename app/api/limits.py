"""Rate limits. Each process counts for itself."""

import ipaddress
import time
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from starlette.requests import HTTPConnection

from app.rates import parse_rate
from app.rooms.refusal import Refusal
from app.settings import Settings


def address_of(connection: HTTPConnection) -> str:
    """Who to count against. One IPv6 household has a whole /64."""
    host = connection.client.host if connection.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


class Allowance:
    """How often each address or player may do one thing, counted in fixed windows."""

    def __init__(self, rate: str | None, message: str) -> None:
        self._rate = parse_rate(rate) if rate else None
        self._message = message
        self._spent: Counter[tuple[Hashable, ...]] = Counter()
        self._window_ends = 0.0

    def spend(self, *who: Hashable) -> None:
        if not self.try_spending(*who):
            raise self.refusal()

    def try_spending(self, *who: Hashable) -> bool:
        if self._rate is None:
            return True
        allowed = self._has_some_left(who)
        self._spent[who] += 1
        return allowed

    def require_some_left(self, *who: Hashable) -> None:
        if not self._has_some_left(who):
            raise self.refusal()

    def refusal(self) -> Refusal:
        return Refusal("rate_limited", self._message)

    def _has_some_left(self, who: tuple[Hashable, ...]) -> bool:
        if self._rate is None:
            return True
        if (now := time.monotonic()) >= self._window_ends:
            self._spent.clear()
            self._window_ends = now + self._rate.seconds
        return self._spent[who] < self._rate.times


class Limits:
    def __init__(self, settings: Settings) -> None:
        def allowance(rate: str, what: str) -> Allowance:
            message = f"Too many {what} (the limit is {rate}). Wait a while and try again."
            return Allowance(rate if settings.rate_limits else None, message)

        self._settings = settings
        self._sockets: Counter[str] = Counter()
        self.new_rooms = allowance(settings.limit_new_rooms, "new rooms from your address")
        self.wrong_codes = allowance(settings.limit_wrong_codes, "wrong codes from your address")
        self.wrong_passwords = allowance(settings.limit_wrong_codes, "wrong passwords")
        self.requests = allowance(settings.limit_requests, "requests from your address")
        self.frames = allowance(settings.limit_requests, "messages on this connection")
        self.commands = allowance(settings.limit_commands, "commands")
        self.hints = allowance(settings.limit_hints, "hints")
        self.qr_codes = allowance(settings.limit_qr_codes, "QR codes for your address")

    @contextmanager
    def socket_from(self, address: str) -> Iterator[None]:
        most = self._settings.limit_address_sockets
        if self._settings.rate_limits and self._sockets[address] >= most:
            raise Refusal(
                "rate_limited", "Too many connections from your address. Close some tabs."
            )
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]

    def check_room_sockets(self, sockets: int, *, spectator: bool) -> None:
        # Players get some more, so that a crowd of spectators cannot keep them out.
        most = self._settings.limit_room_sockets + (0 if spectator else 25)
        if self._settings.rate_limits and sockets >= most:
            raise Refusal("rate_limited", "This room has as many connections as it can take.")
