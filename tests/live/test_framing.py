"""Frames byte by byte: the usual ones are read by a short cut, and the rest by the library."""

import json
import socket
import zlib

import pytest
from websockets.client import ClientProtocol
from websockets.extensions.permessage_deflate import ClientPerMessageDeflateFactory
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from app.live.framing import is_one_whole_frame
from tests.support.clients import command, create_room

OFFERS = {
    "no compression": None,
    "as browsers do": {"client_max_window_bits": True},
    "no shared context": {"client_no_context_takeover": True},
}


class RawSocket:
    """Past its hello. The test decides which bytes go, and in how many packets."""

    def __init__(self, client, offer):
        uri = parse_uri(f"ws://127.0.0.1:{client.server.port}/api/v1/rooms/{client.code}/ws")
        extensions = None if offer is None else [ClientPerMessageDeflateFactory(**offer)]
        self.protocol = ClientProtocol(uri, extensions=extensions)
        self.tcp = socket.create_connection((uri.host, uri.port), timeout=60)
        self.tcp.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._client, self._events = client, []
        self.protocol.send_request(self.protocol.connect())
        self.send(self.unsent())
        self._next_event()
        self.send(self.framed({"type": "hello", "token": client.token}))
        self.next("snapshot")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.tcp.close()

    def unsent(self):
        return b"".join(self.protocol.data_to_send())

    def framed(self, message):
        self.protocol.send_text(json.dumps(message).encode())
        return self.unsent()

    def send(self, *packets):
        for packet in packets:
            self.tcp.sendall(packet)
            # The server has read it by the time that it answers this, so packets stay apart.
            self._client.server.http.get("/healthz")

    def _next_event(self):
        while not self._events:
            data = self.tcp.recv(65536)
            assert data, "the server hung up"
            self.protocol.receive_data(data)
            self._events = self.protocol.events_received()
        return self._events.pop(0)

    def next(self, *kinds):
        while (message := json.loads(self._next_event().data))["type"] not in kinds:
            pass
        return message

    def close_code(self):
        while self._next_event().opcode is not Opcode.CLOSE:
            pass
        return self.protocol.close_rcvd.code


def in_two_packets(raw, message):
    frame = raw.framed(message)
    return [frame[:7], frame[7:]]


def in_two_fragments(raw, message):
    text = json.dumps(message).encode()
    raw.protocol.send_text(text[:9], fin=False)
    first = raw.unsent()
    raw.protocol.send_continuation(text[9:], fin=True)
    return [first, raw.unsent()]


def behind_a_pong(raw, message):
    raw.protocol.send_pong(b"")
    return [raw.unsent() + raw.framed(message)]


def after_a_pong(raw, message):
    raw.protocol.send_pong(b"")
    return [raw.unsent(), raw.framed(message)]


def padded_past_a_short_frame(raw, message):
    return [raw.framed(message | {"padding": [zlib.crc32(bytes(n)) for n in range(50)]})]


def whole(raw, message):
    return [raw.framed(message)]


ODD_WAYS = [
    in_two_packets,
    in_two_fragments,
    behind_a_pong,
    after_a_pong,
    padded_past_a_short_frame,
]


@pytest.mark.parametrize("offer", OFFERS.values(), ids=OFFERS)
@pytest.mark.parametrize("odd", ODD_WAYS)
def test_usual_and_odd_frames_are_read_in_any_order(sqlite_server, offer, odd):
    host = create_room(sqlite_server)
    lines = [f"The same words again, {number}" for number in range(5)]
    with RawSocket(host, offer) as raw:
        for way, text in zip((whole, odd, whole, odd, whole), lines, strict=True):
            raw.send(*way(raw, command("chat", text=text)))
            assert raw.next("ack", "error")["type"] == "ack"
    assert [entry["text"] for entry in host.log()[1:]] == lines


def test_the_rest_of_a_frame_is_not_mistaken_for_a_frame(sqlite_server):
    host = create_room(sqlite_server)
    with RawSocket(host, None) as raw:
        inner = raw.framed(command("chat", text="Smuggled"))
        binary_with_a_blank_mask = bytes([0x82, 0x80 | len(inner), 0, 0, 0, 0])
        raw.send(binary_with_a_blank_mask, inner)
        assert raw.next("ack", "error")["code"] == "invalid"
    assert host.get()["seq"] == 1


def text_frame(data, *, compressed=False, mask=True):
    frame = bytearray(Frame(Opcode.TEXT, data).serialize(mask=mask))
    frame[0] |= 0x40 * compressed
    return frame


def deflated(data):
    compressor = zlib.compressobj(9, wbits=-10)
    return (compressor.compress(data) + compressor.flush(zlib.Z_SYNC_FLUSH))[:-4]


BROKEN = {
    "unmasked": ({}, text_frame(b'{"type":"ping"}', mask=False), 1002),
    "corrupt": ({}, text_frame(b"\xff\xff\xff\xff", compressed=True), 1002),
    "compressed unasked": (None, text_frame(deflated(b"{}"), compressed=True), 1002),
    "short but vast": ({}, text_frame(deflated(b" " * 70_000), compressed=True), 1009),
    "not UTF-8": ({}, text_frame(b'"\xff"'), 1007),
}


@pytest.mark.parametrize(("offer", "frame", "code"), BROKEN.values(), ids=BROKEN)
def test_a_broken_frame_closes_the_socket_with_its_reason(sqlite_server, offer, frame, code):
    with RawSocket(create_room(sqlite_server), offer) as raw:
        raw.send(frame)
        assert raw.close_code() == code
    assert "Traceback" not in sqlite_server.log


@pytest.mark.parametrize("length", [0, 1, 125, 126, 127, 300])
def test_only_exactly_one_frame_counts_as_whole(length):
    frame = bytes(text_frame(b"x" * length))
    ends = [end for end in range(2 * len(frame) + 1) if is_one_whole_frame((frame * 2)[:end])]
    assert ends == [len(frame)]
