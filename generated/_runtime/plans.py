"""An action with its arguments, not yet taken."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from .describe import describe


@dataclass(frozen=True, slots=True)
class Plan:
    """An action with its arguments, not yet taken."""

    actor: Any
    action: Any
    arguments: Mapping[str, Any]
    facts: Any

    def __str__(self) -> str:
        arguments = ", ".join(f"{name.rstrip('_')}={describe(value)}" for name, value in self.arguments.items())
        return f"{self.actor}.{self.action}({arguments})"
