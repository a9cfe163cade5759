"""Red's bots. docs/red.md explains how they think."""

from app.bots.red.bot import RedBot

__all__ = ["RedBot"]
