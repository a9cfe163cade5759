"""A disk that can be filled: a real, small one where this user may mount it, else a size limit."""

import errno
import os
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil


class SmallDisk:
    stops_postgres = False

    def __init__(self, folder):
        self.folder = folder

    def fill(self, _processes):
        with (self.folder / "filler").open("wb", buffering=0) as filler:
            try:
                while True:
                    filler.write(bytes(1 << 20))
            except OSError as error:
                if error.errno != errno.ENOSPC:
                    raise

    def free(self, _processes):
        (self.folder / "filler").unlink()


class SizeLimit:
    """The kernel refuses these processes any write past the first part of a file."""

    # It cannot write its log, and shuts down, as when the log's own disk is full.
    stops_postgres = True

    def __init__(self, folder):
        self.folder = folder

    def fill(self, processes):
        self._limit(processes, 32 * 1024)

    def free(self, processes):
        self._limit(processes, "unlimited")

    def _limit(self, processes, size):
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                # As its owner, since under root Postgres runs as another user.
                command = ["prlimit", f"--pid={process.pid}", f"--fsize={size}:"]
                done = subprocess.run(command, user=process.uids().real)
                assert done.returncode == 0 or not process.is_running()


@contextmanager
def fillable_disk():
    with tempfile.TemporaryDirectory(prefix="spiceroad-disk-") as name:
        folder = Path(name)
        folder.chmod(0o755)
        mount = ["mount", "-t", "tmpfs", "-o", "size=96m", "tmpfs", folder]
        if os.geteuid() != 0 or subprocess.run(mount, capture_output=True).returncode != 0:
            yield SizeLimit(folder)
            return
        try:
            yield SmallDisk(folder)
        finally:
            subprocess.run(["umount", "--lazy", folder], check=True)
