"""What goes wrong for an operator gets one clear line, not a traceback."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, NoReturn, TypeVar

import typer

from app.db.address import SqliteAddress, parse_address
from app.db.backup_file import BackupError
from app.db.database import FAULTS, Database, DatabaseAway, describe_fault
from app.db.migrate import WrongSchema
from app.settings import SettingError, Settings

Result = TypeVar("Result")

DatabaseUrl = Annotated[
    str | None, typer.Option(help="postgresql://... or sqlite:///file.db", show_default=False)
]


def fail(message: str) -> NoReturn:
    typer.echo(f"spiceroad: {message}", err=True)
    raise typer.Exit(1)


@contextmanager
def plain_failures() -> Iterator[None]:
    try:
        yield
    except (SettingError, WrongSchema, BackupError) as error:
        fail(str(error))


def with_database(
    settings: Settings, work: Callable[[Database], Awaitable[Result]], *, create: bool = False
) -> Result:
    address = parse_address(settings.database_url.get_secret_value())

    async def run() -> Result:
        if isinstance(address, SqliteAddress) and not address.path.exists():
            if not create:
                fail(f"There is no database at {address}. Set SPICEROAD_DATABASE_URL.")
            address.path.parent.mkdir(parents=True, exist_ok=True)
            # It holds the order of every deck in play.
            address.path.touch(mode=0o600)
        database = Database(address)
        try:
            return await work(database)
        finally:
            await database.close()

    try:
        return asyncio.run(run())
    except (*FAULTS, DatabaseAway) as error:
        fail(f"Cannot use the database ({address}): {describe_fault(error)}")
