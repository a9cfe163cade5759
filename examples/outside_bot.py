"""A bot that joins a Century room like any player, knowing only the protocol.

pip install websockets jsonpatch
python outside_bot.py http://localhost:8000 KQ7M4X
"""

import json
import random
import secrets
import sys
import urllib.request
from typing import Any

import jsonpatch
from websockets.sync.client import connect

Json = dict[str, Any]


def choose(state: Json) -> Json:
    """Claim whenever possible, and otherwise play a card at random. Do better here."""
    you = state["you"]
    offer, caravan = you["game"]["offer"], state["game"]["seats"][you["seat"]]["caravan"]
    if offer["discard"]:
        return {"type": "discard", "cubes": caravan[: offer["discard"]]}
    if offer["claim"]:
        return {"type": "claim", "slot": offer["claim"][0]}
    if not offer["play"]:
        return {"type": "rest"}
    card, ways = random.choice(list(offer["play"].items()))
    if "most" in ways:
        return {"type": "play", "card": card, "times": ways["most"]}
    if "upgrades" in ways:
        return {"type": "play", "card": card, "upgrades": random.choice(ways["upgrades"])}
    return {"type": "play", "card": card}


def join(room_url: str) -> str:
    body = json.dumps({"name": "Outside bot"}).encode()
    with urllib.request.urlopen(f"{room_url}/players", body) as reply:
        return str(json.load(reply)["token"])


def play(room_url: str, token: str) -> None:
    state: Json = {}
    answered_version = None
    with connect(f"ws{room_url.removeprefix('http')}/ws") as socket:
        socket.send(json.dumps({"type": "hello", "token": token}))
        for frame in map(json.loads, socket):
            if frame["type"] == "snapshot":
                state = frame["state"]
            elif frame["type"] == "patch":
                state = jsonpatch.apply_patch(state, frame["ops"])
            elif frame["type"] == "error" and frame["code"] != "stale":
                sys.exit(frame["message"])
            room = state["room"]
            if room["status"] == "finished":
                print("Final scores:", [row["score"] for row in room["result"]])
                return
            if state["you"]["seat"] in room["to_act"] and room["version"] != answered_version:
                answered_version = room["version"]
                move = {"type": "move", "version": room["version"], "move": choose(state)}
                socket.send(json.dumps({"id": secrets.token_hex(8)} | move))


if __name__ == "__main__":
    server, code = sys.argv[1:]
    url = f"{server.rstrip('/')}/api/v1/rooms/{code}"
    play(url, join(url))
