from typing import Any, NamedTuple

from app.db.tables import EventRow


class Append(NamedTuple):
    """An event, and what must be committed with it."""

    event: EventRow
    room_columns: dict[str, Any]
    """Empty, as it usually is, or all that follow from the events. The snapshot may be left out."""
    finished_game: dict[str, Any] | None
