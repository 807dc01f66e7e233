"""Gathers what each pack says of its source and licence, which must travel with whatever is made from it."""

from __future__ import annotations

from ...model.rules import Credit
from ..reading.decoding import any_text
from .layers import Layer


def credits_of(layers: list[Layer], top: Layer) -> list[Credit]:
    """The pack's own come first, and those of its furthest base last."""
    others = [layer for layer in reversed(layers) if layer is not top and "id" in layer.manifest]
    return list(map(_credit, (top, *others)))


def _credit(layer: Layer) -> Credit:
    said, files = layer.manifest.text, {name: any_text(data) for name, data in layer.files.notices.items()}
    licence = "\n\n".join(filter(None, [said("licence").strip(), said("license").strip()]))
    about = said("name").strip() or layer.id, said("version"), said("source").strip()
    return Credit(layer.id, *about, licence, "" if licence else said("text").strip(), files)
