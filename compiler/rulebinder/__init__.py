"""Rulebinder compiles tabletop rules written as YAML into typed Python and a reference manual."""

from importlib import import_module

__all__ = ["Asked", "Odds", "Outcome", "PackError", "RulesError", "odds"]

TYPE_CHECKING = False  # Under `python -m`, importing `typing` here would look in the working folder first.
if TYPE_CHECKING:
    from .api import odds
    from .probability.distribution import Odds, Outcome
    from .probability.questions import Asked
    from .runtime import RulesError
    from .scripts import PackError
else:
    _HOMES = {
        "Asked": ".probability.questions",
        "Odds": ".probability.distribution",
        "Outcome": ".probability.distribution",
        "PackError": ".scripts",
        "RulesError": ".runtime",
        "odds": ".api",
    }

    def __getattr__(name):
        """Every command imports this package, and most need none of these."""
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_HOMES[name], __name__), name)

    def __dir__():
        return [*globals(), *__all__]
