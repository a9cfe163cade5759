"""The project installed outside the checkout, with the dependencies of its lock file."""

import shutil
import subprocess
import sys

import pytest

from app.db.migrate import known_revisions
from tests.deploy.programs import find_program, find_uv
from tests.support.clients import create_room
from tests.support.postgres import sql
from tests.support.server import REPOSITORY


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def copy_of_the_project(folder):
    """A copy, so that the test sees uncommitted work and needs no git checkout."""
    for name in ("app", "migrations", "static"):
        shutil.copytree(REPOSITORY / name, folder / name)
    for name in ("pyproject.toml", "uv.lock", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(REPOSITORY / name, folder)
    return folder


def as_wheel(source):
    # By way of the source distribution, which must hold everything too.
    run(find_uv(), "build", cwd=source)
    return next((source / "dist").glob("*.whl"))


def as_git_url(source):
    git = find_program("git", "install it (apt install git)")
    author = ["-c", "user.name=North", "-c", "user.email=north@example.org"]
    run(git, "init", cwd=source)
    run(git, "add", ".", cwd=source)
    run(git, *author, "commit", "--no-gpg-sign", "--message=Copy", cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [as_wheel, as_git_url])
def test_an_installed_copy_migrates_and_serves_the_whole_page(
    package, tmp_path, start_server, new_database
):
    uv, source = find_uv(), copy_of_the_project(tmp_path / "source")
    requirement, home = package(source), tmp_path / "installed"
    dependencies = ["sync", "--frozen", "--no-dev", "--no-install-project", "--python"]
    run("env", f"UV_PROJECT_ENVIRONMENT={home}", uv, *dependencies, sys.executable, cwd=source)
    run(uv, "pip", "install", "--python", home, requirement, cwd=tmp_path)
    static = source / "static"
    files = [file for file in static.rglob("*") if file.is_file() and file.suffix != ".html"]
    page = {file.relative_to(static).as_posix(): file.read_bytes() for file in files}
    shutil.rmtree(source)

    elsewhere = ["sh", "-c", 'cd / && exec "$@"', "sh"]
    database_url = new_database("postgres" if package is as_wheel else "sqlite")
    server = start_server(database_url, command=[*elsewhere, home / "bin" / "spiceroad"])

    assert "<base" in server.http.get("/").text
    assert {name: server.http.get(f"/static/{name}").content for name in page} == page
    host = create_room(server)
    host.send("add_bot", level="hard")
    host.send("start")
    host.send("cover", player=host.player)
    host.wait_for_room(lambda room: room["version"] > 4)
    assert "Traceback" not in server.log
    assert "A bot failed" not in server.log
    if package is as_wheel:
        assert sql(database_url, "TABLE alembic_version")[0][0] == known_revisions()[0]
