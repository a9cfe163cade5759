"""The real server, with the test game added."""

from app.cli import main
from app.games import register
from tests.games.draft.game import Draft

if __name__ == "__main__":
    register(Draft())
    main()
