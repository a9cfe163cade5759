"""Fixtures that all tests share. `server` and `database_url` run a test once on each database."""

import os
from contextlib import ExitStack, contextmanager

import pytest

from tests.support import postgres
from tests.support.server import Server

DATABASES = ["sqlite", "postgres"]


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="Fail the run if a test is skipped.")


def _skip_reasons(config):
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    skipped = reporter.stats.get("skipped", []) if reporter else []
    return sorted({report.longrepr[2].removeprefix("Skipped: ") for report in skipped})


def pytest_terminal_summary(terminalreporter, config):
    for reason in _skip_reasons(config):
        terminalreporter.write_line(f"Skipped: {reason}", yellow=True)


def pytest_sessionfinish(session):
    if session.config.getoption("--no-skips") and _skip_reasons(session.config):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(scope="session")
def cluster_url():
    if url := os.environ.get("TEST_DATABASE_URL"):
        yield url
        return
    if not postgres.find_binaries():
        pytest.skip(postgres.HOW_TO_INSTALL)
    with postgres.Cluster() as cluster:
        yield cluster.url


@pytest.fixture
def own_cluster():
    """A Postgres that this test may crash or freeze."""
    if not postgres.find_binaries():
        pytest.skip(postgres.HOW_TO_INSTALL)
    with postgres.Cluster() as cluster:
        yield cluster


@contextmanager
def _empty_database(request, kind):
    if kind == "sqlite":
        yield f"sqlite:///{request.getfixturevalue('tmp_path_factory').mktemp('data')}/rooms.db"
    else:
        with postgres.new_database(request.getfixturevalue("cluster_url")) as url:
            yield url


@pytest.fixture
def new_database(request):
    """Makes an empty "sqlite" or "postgres" database, and returns its URL."""
    with ExitStack() as made:
        yield lambda kind: made.enter_context(_empty_database(request, kind))


@pytest.fixture(params=DATABASES)
def database_url(request, new_database):
    return new_database(request.param)


@pytest.fixture
def start_server(new_database):
    """Starts a server for this test alone, on a new SQLite file unless given a database URL."""
    with ExitStack() as running:

        def start(database_url=None, **settings):
            return running.enter_context(Server(database_url or new_database("sqlite"), **settings))

        yield start


def _shared_server(request, kind):
    with _empty_database(request, kind) as url, Server(url) as server:
        yield server
        assert "Traceback" not in server.log, server.log


@pytest.fixture(scope="session")
def sqlite_server(request):
    yield from _shared_server(request, "sqlite")


@pytest.fixture(scope="session")
def postgres_server(request):
    yield from _shared_server(request, "postgres")


@pytest.fixture(params=DATABASES)
def server(request):
    """A server that tests share, with no rate limits and quick bots."""
    return request.getfixturevalue(f"{request.param}_server")
