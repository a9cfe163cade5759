"""What the protocol asks of a client while the database is in trouble."""

from tests.support.clients import accepted, command, good_move, refusal
from tests.support.waiting import wait_for


def until_accepted(request):
    """Repeat a request for as long as it is `unavailable`, and return the reply."""

    def attempt():
        response = request()
        if response.is_error and refusal(response) == "unavailable":
            return None
        return accepted(response)

    return wait_for(attempt, "the database to be used again", 60)


def next_move(players):
    """Whose turn it is, and a command for it."""
    mover = players[players[0].room()["to_act"][0]]
    state = mover.state()
    return mover, command("move", version=state["room"]["version"], move=good_move(state))


def wait_for_health(socket, database):
    """Read on until the latest health frame says this."""

    def reports():
        return [frame["database"] for frame in socket.frames if frame["type"] == "health"]

    while reports()[-1:] != [database]:
        socket.receive()
