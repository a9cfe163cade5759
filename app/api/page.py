"""Serving the page."""

import gzip
import hashlib
import mimetypes
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from fastapi import APIRouter, Request, Response

from app.paths import bundled
from app.rooms.refusal import Refusal

# The system's own table varies: on Windows it may call JavaScript plain text.
_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_READING = ["GET", "HEAD"]

router = APIRouter(include_in_schema=False)


class _Asset(NamedTuple):
    content: bytes
    packed: bytes
    tag: str


@lru_cache(maxsize=512)
def _load(file: Path, _modified: int, base: str) -> _Asset:
    content = file.read_bytes()
    if file.suffix == ".html":
        content = content.replace(b'<base href="./">', f'<base href="{base}">'.encode())
    tag = hashlib.sha256(content).hexdigest()[:20]
    return _Asset(content, gzip.compress(content, mtime=0), f'W/"{tag}"')


def _serve(request: Request, name: str, base: str = "./") -> Response:
    folder = bundled("static")
    try:
        file = (folder / name).resolve()
        if not file.is_relative_to(folder):
            raise FileNotFoundError
        asset = _load(file, file.stat().st_mtime_ns, base)
    except (OSError, ValueError):
        raise Refusal("not_found", "There is no such file.") from None
    # Browsers ask every time, so that an upgrade never mixes old and new modules.
    headers = {"etag": asset.tag, "cache-control": "no-cache", "vary": "accept-encoding"}
    if request.headers.get("if-none-match") == asset.tag:
        return Response(status_code=304, headers=headers)
    media_type = _MEDIA_TYPES.get(file.suffix) or mimetypes.guess_type(file)[0]
    if "gzip" in request.headers.get("accept-encoding", "") and file.suffix != ".png":
        return Response(asset.packed, 200, headers | {"content-encoding": "gzip"}, media_type)
    return Response(asset.content, 200, headers, media_type)


@router.api_route("/", methods=_READING)
async def home(request: Request) -> Response:
    return _serve(request, "index.html")


@router.api_route("/r/{rest:path}", methods=_READING)
async def room_page(request: Request, rest: str) -> Response:
    """The same for every code, so that a link preview learns nothing and changes nothing."""
    # A relative base works under any sub-path, also one that the server has not been told of.
    return _serve(request, "index.html", base="../" * (min(rest.count("/"), 8) + 1))


@router.api_route("/static/{name:path}", methods=_READING)
async def asset(request: Request, name: str) -> Response:
    return _serve(request, name)


# A service worker controls only what lies below it, and the manifest's paths are relative to it.
@router.api_route("/sw.js", methods=_READING)
@router.api_route("/manifest.webmanifest", methods=_READING)
async def root_asset(request: Request) -> Response:
    return _serve(request, request.scope["path"].rpartition("/")[2])
