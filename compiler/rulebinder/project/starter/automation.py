"""The files at the top of a repository that keep its output in step with its rules. A pack works without them."""

from __future__ import annotations

import json
import os
import re
import shlex
import subprocess
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from ...assets.templating import environment
from ..discovery import packs_of

WORKFLOW = ".github/workflows/rules.yml"
_PLAIN_URL = re.compile(r"[\w+.:/@%#=&~-]+", re.ASCII)
_REMOTE = re.compile(r"(?:https://(?:[^/]*@)?|ssh://[^/]*@|[\w.-]+@)([\w.-]+(?::\d+(?=/))?)[:/](.+)")


def repository_top(folder: Path) -> Path:
    """A pack that is in no repository yet will be the top of its own."""
    folder = folder.resolve()
    return next((each for each in (folder, *folder.parents) if (each / ".git").exists()), folder)


def _public(url: str) -> str:
    """CI has neither the user's password nor their ssh key."""
    found = _REMOTE.fullmatch(url)
    if found is None:
        return url if url.startswith("file:") else ""
    return f"https://{found[1] if url.startswith('https:') else found[1].partition(':')[0]}/{found[2]}"


def _of_clone(folder: str) -> str:
    """The clone's origin, at the newest of its commits that has been pushed."""

    def git(*arguments: str) -> str:
        return subprocess.run(
            ["git", "-C", folder, *arguments], capture_output=True, text=True, check=True
        ).stdout.strip()

    with suppress(OSError, ValueError, subprocess.CalledProcessError):
        if Path(folder, ".git").exists() and (url := _public(git("config", "remote.origin.url"))):
            return f"git+{url}@{git('merge-base', 'HEAD', 'refs/remotes/origin/HEAD')}"
    return ""


def installed_from() -> str:
    """What pip should install to get this Rulebinder, going by the note that installers leave. It may be unknown."""
    try:
        note = json.loads(distribution("rulebinder").read_text("direct_url.json") or "")
        url = note["url"]
        if "vcs_info" in note:
            source = _public(url) and f"git+{_public(url)}@{note['vcs_info']['commit_id']}"
        elif "dir_info" in note:
            source = _of_clone(url2pathname(urlsplit(url).path))
        else:
            source = _public(url) if url.startswith("https:") else ""
    except (PackageNotFoundError, ValueError, LookupError):
        return ""
    return source if _PLAIN_URL.fullmatch(source) else ""


def packs_to_name(top: Path, folder: Path) -> list[str]:
    """None, unless a command run at the top with no pack named would miss the one in `folder`."""
    found, folder = packs_of(top), folder.resolve()
    is_hidden = any(part.startswith(".") for part in folder.relative_to(top).parts)
    if not is_hidden and (not found or folder in found):
        return []
    return [f"./{Path(os.path.relpath(each, top)).as_posix()}".removesuffix("/.") for each in (*found, folder)]


def automation(source: str, packs: list[str]) -> dict[str, str]:
    # GitHub would read `${{` in a folder's name as an expression, even between the shell's quotes.
    named = "".join(f" {shlex.quote(each)}".replace("${{", "$''{{") for each in packs)
    templates = environment("project.starter")
    names = {WORKFLOW: "workflow", ".pre-commit-config.yaml": "pre-commit", ".gitignore": "gitignore"}
    return {
        name: templates.get_template(f"{template}.jinja").render(source=source, command=lambda text: _line(text, named))
        for name, template in names.items()
    }


def _line(command: str, packs: str) -> str:
    """A command of ours on the packs, as a YAML value."""
    line = f"rulebinder {command}{packs}"
    return line if re.fullmatch(r"[\w ./-]+", line) else json.dumps(line, ensure_ascii=False)
