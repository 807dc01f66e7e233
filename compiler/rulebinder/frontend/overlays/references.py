"""Reads an item of `extends`: a pack's name, path or git URL, then any bounds on its version."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from urllib.parse import quote, unquote

_NAMED = re.compile(r"\s*(?P<name>(?:[^<>=!~^]*[^<>=!~^\s])?)\s*(?P<bounds>[<>=!~^].*)?", re.DOTALL)
_WITH_URL = re.compile(r"\s*(?P<name>\S+(?:\s+[^<>=!~^\s]\S*)*)\s*(?P<bounds>[<>=!~^].*)?", re.DOTALL)
_MEANT_AS_URL = re.compile(r"\s*(git\+|[\w+.-]{2,}://|[\w.-]+@[\w.-]+:)", re.IGNORECASE)
_URL = re.compile(r"git\+(\w+)://(?:([^/]*)@)?([^/@]*)(/[^#]*)(?:#(.*))?", re.IGNORECASE)
_HOST = re.compile(r"(\w[\w.-]*|\[[\da-f:.]+\])(:\d{1,5})?", re.IGNORECASE)
_USER = re.compile(r"(\w[\w.+-]*)?")
_REF = re.compile(r"\w(?!.*\.\.)[\w./+-]*")
"""Narrower than what git allows, so that a ref can be neither an option nor a refspec."""
FORM = "git+https://HOST/PATH@REF#subdirectory=FOLDER"


class BadAddress(Exception):
    """Its message never quotes the URL, which may hold a password."""


@dataclass(frozen=True)
class Address:
    """A pack in a git repository. With no `ref`, it follows the default branch. `url` has no password."""

    url: str
    ref: str
    subdirectory: str
    private_url: str = field(default="", repr=False, compare=False)
    """What to give git, if credentials were typed into the URL. ssh has no use for a password there."""

    @property
    def repository(self) -> str:
        """What `pack.lock` pins. All the packs in one repository are taken from one commit."""
        return f"git+{self.url}" + f"@{self.ref}" * bool(self.ref)

    @property
    def is_local(self) -> bool:
        return self.url.startswith("file:")

    def among(self, repositories: Iterable[str]) -> str:
        """The first that is this one, at whatever ref."""
        return next((each for each in repositories if f"{each}@".startswith(f"git+{self.url}@")), "")

    def __str__(self) -> str:
        return self.repository + f"#subdirectory={quote(self.subdirectory)}" * bool(self.subdirectory)


def is_url(text: str) -> bool:
    return bool(_MEANT_AS_URL.match(text))


def split_reference(text: str) -> re.Match[str]:
    """The groups are `name` and `bounds`. After a URL, which may itself hold `=`, the bounds need a space."""
    parts = (_WITH_URL if is_url(text) else _NAMED).fullmatch(text)
    assert parts
    return parts


def parse_address(text: str) -> Address:
    """As pip reads it. Raises BadAddress."""
    parts = _URL.fullmatch(text.strip().replace(" ", "%20"))
    if parts is None or not unquote(text).isprintable():
        raise BadAddress(f"a git URL is written {FORM}, or with git+ssh://git@HOST/PATH or git+file:///PATH")
    scheme, credentials, host, path, fragment = (each or "" for each in parts.groups())
    scheme, (path, ref) = scheme.lower(), path.rsplit("@", 1) if "@" in path else (path, None)
    if scheme not in ("https", "ssh", "file"):
        raise BadAddress("a git URL starts with git+https://, git+ssh:// or git+file://")
    if scheme == "file" and (credentials or host not in ("", "localhost")):
        raise BadAddress("git+file:// is followed by a full path, as in git+file:///PATH")
    user = credentials.partition(":")[0] if scheme == "ssh" else ""
    if scheme != "file" and not (_HOST.fullmatch(host) and _USER.fullmatch(user)):
        raise BadAddress("this URL has no valid host. Between the host and the path there is a `/`, and no `:`")
    if ref is not None and not _REF.fullmatch(ref := unquote(ref)):
        raise BadAddress("what follows `@` must be the name of a branch or tag, or a commit")
    if not (path := path.rstrip("/")):
        raise BadAddress("this URL has no path to a repository")
    place = path if scheme == "file" else f"{user}{'@' * bool(user)}{host.lower()}{path}"
    private = f"https://{credentials}@{place}" if scheme == "https" else f"{scheme}://{place}"
    return Address(f"{scheme}://{place}", ref or "", _subdirectory(fragment), private * (credentials != user))


def _subdirectory(fragment: str) -> str:
    settings = dict(each.partition("=")[::2] for each in fragment.split("&") if each)
    if settings.keys() - {"subdirectory", "egg"}:
        raise BadAddress("`#` can be followed only by `subdirectory=FOLDER`. A branch or tag follows `@`")
    steps = [step for step in re.split(r"[/\\]", unquote(settings.get("subdirectory", ""))) if step not in ("", ".")]
    if any(step == ".." or ":" in step for step in steps):
        raise BadAddress("`subdirectory` must be a folder inside the repository")
    return "/".join(steps)
