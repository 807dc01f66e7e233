"""How the workbench says no."""

from __future__ import annotations


class Refusal(Exception):
    """What was asked cannot be done. The page shows the message, and gets any `details` with it."""

    def __init__(self, message: str, status: int = 400, **details: object) -> None:
        super().__init__(message)
        self.status, self.details = status, details
