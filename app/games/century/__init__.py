"""Century: Spice Road, designed by Emerson Matsuuchi and published by Plan B Games."""

from app.games.century.game import Century
from app.games.century.table import Table

__all__ = ["Century", "Table"]
