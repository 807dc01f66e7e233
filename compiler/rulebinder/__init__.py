"""Rulebinder compiles tabletop rules written as YAML into typed Python and a reference manual."""

from .api import odds
from .probability.distribution import Odds, Outcome
from .runtime import RulesError
from .scripts import PackError

__all__ = ["Odds", "Outcome", "PackError", "RulesError", "odds"]
