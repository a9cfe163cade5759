"""Rooms, their events and their finished games."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("creation_key", sa.Text, unique=True),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("ever_started", sa.Boolean, nullable=False),
        sa.Column("bot_since", sa.BigInteger),
        sa.Column("deadline", sa.BigInteger),
        sa.Column("snapshot", sa.Text),
    )
    op.create_index("ix_rooms_bot_since", "rooms", ["bot_since"])
    op.create_index("ix_rooms_deadline", "rooms", ["deadline"])
    op.create_table(
        "events",
        _room_key(),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("actor", sa.Text),
        sa.Column("command_id", sa.Text),
        sa.Column("data", sa.Text, nullable=False),
        sa.Column("log", sa.Text, nullable=False),
        sa.UniqueConstraint("command_id", "actor", "room"),
    )
    op.create_table(
        "games",
        _room_key(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("started_seq", sa.Integer, nullable=False),
        sa.Column("finished_seq", sa.Integer, nullable=False),
        sa.Column("summary", sa.Text, nullable=False),
        sa.Column("review", sa.Text),
        sa.Column("review_done", sa.Integer),
        sa.Column("review_total", sa.Integer),
        sa.Column("review_lease", sa.BigInteger),
    )
    op.create_table(
        "outages",
        sa.Column("began", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("ended", sa.BigInteger),
    )
    op.create_table(
        "server_keys",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )


def _room_key() -> sa.Column[str]:
    room = sa.ForeignKey("rooms.code", ondelete="CASCADE")
    return sa.Column("room", sa.Text, room, primary_key=True)
