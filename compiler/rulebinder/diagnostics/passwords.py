"""Keeps a password that was typed into a URL out of whatever is printed."""

from __future__ import annotations

import re

_CREDENTIALS = re.compile(
    r"""(?:(?<=ssh://)[^\s/:]{0,200}:[^\s/]{0,2000}  # An ssh user's name alone is no secret.
        | (?<=://)(?<!ssh://)[^\s/]{1,2000}  # Over https, a token often stands in for the name.
        | (?<=://)[^\s/:@]{1,200}:(?!\d+/)[^\s@]{1,2000}  # The password has a `/` that should have been `%2F`.
        )(?=@)""",
    re.VERBOSE | re.IGNORECASE,
)
_IN_A_BROKEN_URL = re.compile(r"(git\+\w{1,9}:?/{0,3}[^\s/:@]{1,200}:)(?!\d*/)([^@\n]{1,2000})(?=@)", re.IGNORECASE)


def without_passwords(text: str) -> str:
    """Every character keeps its column."""
    if "@" not in text:
        return text
    text = _IN_A_BROKEN_URL.sub(lambda found: found[1] + "*" * len(found[2]), text)
    return _CREDENTIALS.sub(lambda found: "*" * len(found[0]), text)
