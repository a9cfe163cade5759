class GameError(ValueError):
    """Something a game refuses. The message is a sentence for the player."""


class MalformedMove(GameError):
    """Not a move of this game in any position: an unknown kind, or a missing or mistyped field."""


class IllegalMove(GameError):
    """A well-formed move that the rules forbid in this position."""


class InvalidSetup(GameError):
    """A game cannot be dealt like this: the player count, an option or a deck is wrong."""
