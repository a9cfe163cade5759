"""`spiceroad serve`: check everything that can be checked, say where it is, then run."""

import logging
import os
import socket
from pathlib import Path
from typing import Annotated

import typer

from app.api.network import ALL_INTERFACES, lan_url
from app.cli.failures import DatabaseUrl, fail, plain_failures, with_database
from app.db.address import Address, SqliteAddress, parse_address
from app.db.migrate import migrate
from app.logs import configure_logging
from app.settings import Settings, load_settings
from app.version import VERSION

logger = logging.getLogger(__name__)


def serve(
    host: Annotated[
        str | None,
        typer.Option(help="Where to listen. 0.0.0.0 lets others in.", show_default="127.0.0.1"),
    ] = None,
    port: Annotated[str | None, typer.Option(metavar="NUMBER", show_default="8000")] = None,
    workers: Annotated[
        str | None,
        typer.Option(metavar="NUMBER", help="Processes. Needs Postgres.", show_default="1"),
    ] = None,
    database_url: DatabaseUrl = None,
    public_url: Annotated[
        str | None, typer.Option(help="The address that players use.", show_default=False)
    ] = None,
) -> None:
    """Migrate the database, then serve the page and the API."""
    flags = {
        "host": host,
        "port": port,
        "workers": workers,
        "database_url": database_url,
        "public_url": public_url,
    }
    # Worker processes read their settings from the environment.
    os.environ.update({f"SPICEROAD_{name.upper()}": text for name, text in flags.items() if text})
    with plain_failures():
        settings = load_settings()
        configure_logging(settings)
        address = parse_address(settings.database_url.get_secret_value())
        if settings.workers > 1 and isinstance(address, SqliteAddress):
            fail(
                "More than one worker needs Postgres: "
                "SQLite cannot tell one process of another's moves."
            )
        listener = _listen(settings.host, settings.port)
        with_database(settings, migrate, create=True)
    _announce(settings, address, listener.getsockname()[1])
    # Imported here, so that the other commands start without the web server.
    from app.cli.running import run

    run(settings, listener)


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=host == "::"
        )
    except (OSError, ValueError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        reason = os.strerror(number) if number > 0 else "no such address"
        fail(f"Cannot listen on {host} port {port}: {reason}. Choose another --host or --port.")


def _announce(settings: Settings, address: Address, port: int) -> None:
    host = "localhost" if settings.host in ALL_INTERFACES else settings.host
    shown_host = f"[{host}]" if ":" in host else host
    lines = [f"Spice Road {VERSION} is at http://{shown_host}:{port}"]
    if lan := lan_url(settings.host, port):
        caveat = " (inside a container; others may need the host's address)"
        lines.append(f"On your network: {lan}{caveat if Path('/.dockerenv').exists() else ''}")
    if settings.public_url:
        lines.append(f"Players use: {settings.public_url}")
    lines.append(f"Data: {address}")
    for line in lines:
        if settings.log_format == "json":
            logger.info(line)
        else:
            typer.echo(line)
