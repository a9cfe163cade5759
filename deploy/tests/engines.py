"""Building and running an image: with Docker where an engine answers, and else with buildah."""

import json
import os
import secrets
import shutil
import subprocess
import tempfile
from pathlib import Path

import psutil

from tests.support.server import REPOSITORY

IMAGE = "localhost/spiceroad-test"
HOW_TO_INSTALL = "No Docker engine: start one, or as root: apt install buildah debootstrap"
_DEBOOTSTRAPPED = "localhost/spiceroad-test-base"
_CERTIFICATES = "/etc/ssl/certs/ca-certificates.crt"


def output(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, cwd=REPOSITORY, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.strip()


def succeeds(*command):
    found = shutil.which(command[0])
    return bool(found) and subprocess.run(command, capture_output=True).returncode == 0


def find_engine():
    if succeeds("docker", "info"):
        return Docker()
    if shutil.which("buildah") and shutil.which("debootstrap") and os.geteuid() == 0:
        return Buildah()
    return None


def _env_flags(variables):
    return [f"--env={name}={value}" for name, value in variables.items()]


class Docker:
    def build(self):
        output("docker", "build", "--build-arg=BASE_IMAGE", f"--tag={IMAGE}", ".")
        self.config = json.loads(output("docker", "image", "inspect", IMAGE))[0]["Config"]

    def new_volume(self):
        return output("docker", "volume", "create")

    def remove_volume(self, volume):
        output("docker", "volume", "rm", volume)

    def create(self, arguments, variables, volume):
        """A new container's name, and the command that runs it on this machine's network."""
        name = f"spiceroad-test-{secrets.token_hex(4)}"
        flags = ["--interactive", "--network=host", f"--volume={volume}:/data", f"--name={name}"]
        output("docker", "create", *flags, *_env_flags(variables), IMAGE, *arguments)
        return name, ["docker", "start", "--attach", "--interactive", name]

    def inside(self, name, _variables):
        """What to put before a command to run it in a running container."""
        return ["docker", "exec", name]

    def signal(self, name, _process, number):
        output("docker", "kill", f"--signal={number.name}", name)

    def remove(self, name):
        output("docker", "rm", "--force", name)


class Buildah:
    """The same in a chroot, which needs neither a daemon nor a registry."""

    _BUILDAH = ("env", "BUILDAH_ISOLATION=chroot", "STORAGE_DRIVER=vfs", "buildah")

    def _buildah(self, *arguments):
        return output(*self._BUILDAH, *arguments)

    def build(self):
        base = os.environ.get("BASE_IMAGE") or self._debootstrapped_base()
        self._buildah("bud", "--format=docker", f"--build-arg=BASE_IMAGE={base}", "-t", IMAGE, ".")
        self.config = json.loads(self._buildah("inspect", IMAGE))["Docker"]["config"]

    def _debootstrapped_base(self):
        if succeeds(*self._BUILDAH, "inspect", _DEBOOTSTRAPPED):
            return _DEBOOTSTRAPPED
        name = self._buildah("from", "scratch")
        try:
            root = self._buildah("mount", name)
            output("debootstrap", "--variant=minbase", "--include=python3-pip", "bookworm", root)
            # The build must trust what this machine trusts, in case of a package proxy.
            shutil.copy(_CERTIFICATES, root + _CERTIFICATES)
            variables = {"SSL_CERT_FILE": _CERTIFICATES, "PIP_CERT": _CERTIFICATES}
            variables["PATH"] = "/usr/sbin:/usr/bin"
            self._buildah("config", *_env_flags(variables), name)
            self._buildah("commit", name, _DEBOOTSTRAPPED)
        finally:
            self.remove(name)
        return _DEBOOTSTRAPPED

    def new_volume(self):
        """As in Docker, a new volume is owned by whoever owns its place in the image."""
        name = self._buildah("from", IMAGE)
        place = Path(self._buildah("mount", name), "data").stat()
        self.remove(name)
        volume = tempfile.mkdtemp(prefix="spiceroad-volume-")
        os.chown(volume, place.st_uid, place.st_gid)
        return volume

    def remove_volume(self, volume):
        shutil.rmtree(volume)

    def create(self, arguments, variables, volume):
        name = self._buildah("from", IMAGE)
        # Or buildah would mount an empty volume of its own over ours.
        self._buildah("config", "--volume=/data-", name)
        run = [*self._BUILDAH, "run", f"--volume={volume}:/data", *_env_flags(variables), name]
        return name, [*run, "--", *self.config["Entrypoint"], *(arguments or self.config["Cmd"])]

    def inside(self, name, variables):
        return [*self._BUILDAH, "run", *_env_flags(variables), name, "--"]

    def signal(self, _name, process, number):
        descendants = psutil.Process(process.pid).children(recursive=True)
        next(each for each in descendants if each.name() == "spiceroad").send_signal(number)

    def remove(self, name):
        self._buildah("rm", name)
