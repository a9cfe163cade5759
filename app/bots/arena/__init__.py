"""Bots against each other on paired deals, for any game."""

from app.bots.arena.contest import Contest, play_contest, set_up_contest
from app.bots.arena.standings import Standing, standings

__all__ = ["Contest", "Standing", "play_contest", "set_up_contest", "standings"]
