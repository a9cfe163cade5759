"""What the benchmark ran on, and how much else was running."""

import os
import platform
import re
import shutil
import subprocess
from pathlib import Path

import psutil

from app.engine import JsonObject
from bench.postgres import Postgres, connected
from bench.usage import family_cpu_seconds


async def describe(postgres: Postgres) -> JsonObject:
    async with connected(postgres.url) as connection:
        settings = {
            name: await connection.fetchval(f"SHOW {name}")
            for name in ("server_version", "fsync", "synchronous_commit")
        }
    return {
        "processor": _processor(),
        "cores": os.cpu_count(),
        "memory_gb": round(psutil.virtual_memory().total / 1e9),
        "system": platform.system(),
        "python": platform.python_version(),
        "node": _node_version(),
        "postgres": settings,
    }


def others_cpu_seconds() -> float:
    """A running total of the CPU time that went to anything but the benchmark."""
    times = psutil.cpu_times()
    return times.user + times.nice + times.system - family_cpu_seconds(os.getpid())


def _processor() -> str:
    listing = Path("/proc/cpuinfo")
    named = listing.exists() and re.search(r"model name\s*: (.+)", listing.read_text())
    return named[1] if named else platform.machine()


def _node_version() -> str | None:
    if not shutil.which("node"):
        return None
    return subprocess.check_output(["node", "--version"], text=True).strip().removeprefix("v")
