"""Red, designed by Carl Chudyk and Chris Cieslik and published by Asmadi Games as Red7."""

from app.games.red.game import Red
from app.games.red.table import Table

__all__ = ["Red", "Table"]
