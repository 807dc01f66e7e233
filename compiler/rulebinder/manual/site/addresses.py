"""Where each page lives. Addresses are relative to the folder of their pack."""

from __future__ import annotations

import re
import unicodedata
import zlib

from ...frontend.file_names import is_device, portable
from ...frontend.reading.nodes import ID

HOME = "\x00"
"""Stands for the way back to the pack's folder, so that one piece of HTML serves pages at any depth."""


def folder_name(id: str) -> str:
    if not ID.fullmatch(id):
        raise ValueError(f"{id!r} is not an id")
    return portable(id)


def rule_address(path: str) -> str:
    return "/".join(map(folder_name, path.split("."))) + ".html"


def topic_address(topic: str) -> str:
    """A topic that plain letters cannot spell gains a checksum, so that its address depends on no other topic."""
    letters = unicodedata.normalize("NFKD", topic).encode("ascii", "ignore").decode().lower()
    slug = "-".join(re.findall(r"[a-z0-9]+", letters))[:60]
    if slug.replace("-", " ") != topic.lower().replace(", ", " ") or is_device(slug):
        slug = f"{slug}_{zlib.crc32(topic.lower().encode()):08x}"
    return f"topics/{slug}.html"


def placed(html: str, address: str) -> str:
    return html.replace(HOME, "../" * address.count("/"))
