import socket

from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from app.live.connection import MOST_QUEUED_CHARACTERS, TRY_AGAIN, Connection
from tests.support.clients import command, lobby


def silent_client(server, code, hello):
    """Says hello, and then never reads again, nor answers a ping."""
    raw = socket.socket()
    raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    raw.connect(("127.0.0.1", server.port))
    protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1/api/v1/rooms/{code}/ws"))
    protocol.send_request(protocol.connect())
    raw.sendall(b"".join(protocol.data_to_send()))
    while not protocol.events_received():
        protocol.receive_data(raw.recv(1024))
    protocol.send_text(hello.encode())
    raw.sendall(b"".join(protocol.data_to_send()))
    return raw


def test_someone_who_stops_reading_delays_nobody_and_soon_shows_as_away(postgres_server):
    host, guest = lobby(postgres_server)
    hello = f'{{"type": "hello", "token": "{guest.token}"}}'
    with host.socket() as talking, silent_client(postgres_server, host.code, hello):
        talking.wait_for_presence([host.player, guest.player])
        for _ in range(2000):
            assert talking.ask(command("chat", text="🌶" * 500))["type"] == "ack"
        talking.wait_for_presence([host.player])


def test_a_connection_that_falls_far_behind_is_closed():
    connection = Connection()
    connection.send("x" * MOST_QUEUED_CHARACTERS)
    assert connection.closing is None
    connection.send("x")
    assert connection.closing == TRY_AGAIN
