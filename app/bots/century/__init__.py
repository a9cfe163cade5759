"""Century's bots. docs/bots.md explains how they think."""

from app.bots.century.bot import CenturyBot

__all__ = ["CenturyBot"]
