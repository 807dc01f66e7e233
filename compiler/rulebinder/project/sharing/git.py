"""Reads one commit of a repository with the user's own git.

Nothing is ever checked out. The files are read from git's objects in a scratch repository, so no hook, filter or
submodule can run.
"""

from __future__ import annotations

import io
import os
import re
import subprocess
import tempfile
from pathlib import PureWindowsPath
from typing import NamedTuple
from urllib.parse import unquote

from ...diagnostics import limits
from ...diagnostics.passwords import without_passwords
from ...frontend.overlays.references import Address
from ..store import LINK, is_kept

_SETTINGS = (f"core.hooksPath={os.devnull}", "gc.auto=0", "maintenance.auto=false", "protocol.ext.allow=never")
_OF_ANOTHER_REPOSITORY = re.compile(
    "GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|SHALLOW_FILE|NAMESPACE|QUARANTINE_PATH|.*OBJECT_DIRECTOR(Y|IES))"
)
"""What git sets for its hooks, from which we may be run."""
_HASH = re.compile(r"[\da-fA-F]{7,64}")
_LINK_MODE = "120000"


class FetchError(Exception):
    pass


class NoSuchCommit(FetchError):
    pass


class Commit(NamedTuple):
    hash: str
    files: dict[str, bytes]


class _Scratch(NamedTuple):
    folder: str
    address: Address

    @property
    def credentials(self) -> str:
        return self.address.private_url.partition("://")[2].partition("/")[0].rpartition("@")[0]

    def git(self, *arguments: str, given: bytes = b"") -> bytes:
        # A credential helper would save a password that was typed into the URL.
        settings = [*_SETTINGS, *["credential.helper="] * (":" in self.credentials)]
        command = ["git", *(word for each in settings for word in ("-c", each)), f"--git-dir={self.folder}", *arguments]
        environment = {name: value for name, value in os.environ.items() if not _OF_ANOTHER_REPOSITORY.fullmatch(name)}
        try:
            done = subprocess.run(command, input=given, env=environment, capture_output=True, check=False)
        except OSError:
            raise FetchError("git is not installed, or is not on PATH") from None
        if done.returncode:
            raise FetchError(self._complaint(done.stderr.decode(errors="replace")))
        return done.stdout

    def _complaint(self, said: str) -> str:
        if "remote ref HEAD" in said:
            return "its default branch has no commit. Commit the pack there, or name a branch after `@`"
        if secret := self.credentials.split(":", 1)[-1]:
            said = re.sub(rf"(?<!\w)({re.escape(secret)}|{re.escape(unquote(secret))})(?!\w)", "***", said)
        return "\n  ".join(["git says:", *filter(None, without_passwords(said).splitlines())])

    def fetch(self, wanted: str) -> str:
        """The hash of the commit that a branch, tag or hash names."""
        fetch = ("fetch", "--quiet", "--no-tags", "--no-recurse-submodules")
        url, found = self.address.private_url or self.address.url, "FETCH_HEAD"
        try:
            self.git(*fetch, "--depth=1", "--", url, wanted)
        except FetchError:
            if not _HASH.fullmatch(wanted):
                raise
            # Some servers give out no commit by its hash, and none does by a shortened one.
            self.git(*fetch, "--", url, "+refs/heads/*:refs/all/heads/*", "+refs/tags/*:refs/all/tags/*")
            found = wanted
        try:
            return self.git("rev-parse", "--verify", f"{found}^{{commit}}").decode().strip()
        except FetchError:
            raise NoSuchCommit(f"it has no commit {wanted[:12]}") from None

    def files(self, commit: str) -> dict[str, bytes]:
        blobs, links, size = dict[str, str](), dict[str, bytes](), 0
        for entry in self.git("ls-tree", "-r", "-l", "-z", commit).decode(errors="replace").split("\0")[:-1]:
            about, _, path = entry.partition("\t")
            mode, kind, blob, length = about.split()
            if kind != "blob" or not is_kept(path.rpartition("/")[2]):
                continue
            if not _is_plain(path):
                raise FetchError(f"it has a file whose name is not safe to write: {path!r}")
            if mode == _LINK_MODE:
                links[path] = LINK
            else:
                blobs[path], size = blob, size + int(length)
        if len(blobs) + len(links) > limits.FILES or size > limits.TOTAL_BYTES:
            raise FetchError(f"it holds more than {limits.FILES:,} files or {limits.TOTAL_BYTES:,} bytes of YAML")
        stream = io.BytesIO(self.git("cat-file", "--batch", given="".join(f"{b}\n" for b in blobs.values()).encode()))
        # Each object is a line that ends in its size, its bytes, and a newline.
        return links | {path: stream.read(int(stream.readline().split()[-1]) + 1)[:-1] for path in blobs}


def _is_plain(path: str) -> bool:
    """Git itself checks a tree's names only when it checks them out. Windows reads more into a name than others do."""
    steps = re.split(r"[/\\]", path)
    leads_out = any(step.rstrip(". ").lower() in ("", ".git") for step in steps)
    return not leads_out and not any(PureWindowsPath(step).drive for step in steps) and len(steps) <= limits.YAML_DEPTH


def read_commit(address: Address, commit: str = "") -> Commit:
    """By default, the commit that the address's ref names now. Raises FetchError."""
    with tempfile.TemporaryDirectory(prefix="rulebinder-", ignore_cleanup_errors=True) as folder:
        scratch = _Scratch(folder, address)
        scratch.git("init", "--quiet", "--bare", "--template=")
        found = scratch.fetch(commit or address.ref or "HEAD")
        return Commit(found, scratch.files(found))
