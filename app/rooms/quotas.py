"""How much one room may store and ask of the bots."""

from app.rooms import events
from app.rooms.refusal import Refusal
from app.rooms.room import Room
from app.rooms.workers import Workers
from app.settings import Settings

_FINISHING = (events.Moved, events.Covered, events.Resumed, events.Left, events.Ended)


class Quotas:
    def __init__(self, settings: Settings, workers: Workers) -> None:
        self._settings = settings
        self._workers = workers

    def check(self, room: Room, event: events.Event) -> None:
        settings = self._settings
        if not settings.rate_limits:
            return
        self.check_history(room, finishing=isinstance(event, _FINISHING))
        if isinstance(event, events.Chatted) and room.chat_lines >= settings.limit_room_chat:
            raise Refusal("rate_limited", "This room's chat is full. Make a new room to chat on.")
        if isinstance(event, events.Started) and any(player.bot for player in room.staying):
            self.check_bot_queue()

    def check_history(self, room: Room, *, finishing: bool) -> None:
        # The last tenth is kept back, so that a game which has begun can be finished.
        most = self._settings.limit_room_events * (1 if finishing else 0.9)
        if self._settings.rate_limits and room.seq >= most:
            raise Refusal("rate_limited", "This room's history is full. Make a new room to go on.")

    def check_bot_queue(self) -> None:
        if self._settings.rate_limits and self._workers.backlog >= self._settings.limit_bot_queue:
            raise Refusal("rate_limited", "The bots are all busy. Try again in a minute.")
