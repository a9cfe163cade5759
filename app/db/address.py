"""Database URLs, as people write them."""

from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urlsplit

from app.settings import SettingError

# Hosted databases hand these out, and asyncpg would pass them to Postgres as unknown settings.
_LIBPQ_ONLY = {"channel_binding", "connect_timeout", "gssencmode", "keepalives"}


@dataclass(frozen=True)
class SqliteAddress:
    path: Path

    def __str__(self) -> str:
        return str(self.path)


@dataclass(frozen=True)
class PostgresAddress:
    dsn: str = field(repr=False)
    place: str

    def __str__(self) -> str:
        """Safe to print: no credentials."""
        return f"Postgres at {self.place}"


Address = SqliteAddress | PostgresAddress


def parse_address(url: str) -> Address:
    scheme, separator, rest = url.strip().partition("://")
    kind = scheme.partition("+")[0].lower() if separator else ""
    if kind == "sqlite" and rest.startswith("/") and rest not in ("/", "/:memory:"):
        return SqliteAddress(Path(rest[1:]).expanduser().resolve())
    if kind in ("postgres", "postgresql"):
        return _postgres_address(rest)
    raise SettingError(
        "The database URL must look like postgresql://user:password@host/name or sqlite:///file.db."
    )


def _postgres_address(rest: str) -> PostgresAddress:
    try:
        parts = urlsplit(f"postgresql://{rest}")
        port = f":{parts.port}" if parts.port else ""
        if parts.fragment or "@" in parts.path or parts.netloc.count("@") > 1:
            raise ValueError
    except ValueError:
        # The parser's own message may quote the password.
        raise SettingError(
            "The database URL cannot be read. Percent-encode any of / ? # @ in its password."
        ) from None
    query = {name: value for name, value in parse_qsl(parts.query) if name not in _LIBPQ_ONLY}
    host = query.get("host") or parts.hostname or "localhost"
    dsn = f"postgresql://{parts.netloc}{parts.path}?{urlencode(query)}".rstrip("?")
    return PostgresAddress(dsn, f"{host}{port}{parts.path}")
