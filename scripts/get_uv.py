"""Put the locked version of uv in .tools/bin, with nothing but Python."""

import hashlib
import importlib.util
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path
from typing import Any

REPOSITORY = Path(__file__).resolve().parent.parent


def locked(name: str) -> dict[str, Any]:
    import tomllib  # After the check of Python's version.

    lock = tomllib.loads((REPOSITORY / "uv.lock").read_text())
    packages: list[dict[str, Any]] = lock["package"]
    return next(package for package in packages if package["name"] == name)


def pip_command(scratch: Path) -> list[str]:
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    # Debian and Ubuntu ship Python without pip. It runs straight from its wheel.
    wheel = locked("pip")["wheels"][0]
    with urllib.request.urlopen(wheel["url"], timeout=60) as response:
        content = response.read()
    if f"sha256:{hashlib.sha256(content).hexdigest()}" != wheel["hash"]:
        sys.exit("The download of pip does not match the lock file.")
    (scratch / "pip.whl").write_bytes(content)
    return [sys.executable, str(scratch / "pip.whl" / "pip")]


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Spice Road needs Python 3.11 or later. Try: make run PYTHON=python3.11")
    print("Fetching uv into .tools/", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        install = ["install", "--quiet", "--upgrade", "--target", str(REPOSITORY / ".tools")]
        command = [*pip_command(Path(scratch)), *install, f"uv=={locked('uv')['version']}"]
        sys.exit(subprocess.run(command).returncode)


if __name__ == "__main__":
    main()
