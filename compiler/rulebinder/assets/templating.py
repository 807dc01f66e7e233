"""Jinja, set up alike for everything that is written from a template."""

from __future__ import annotations

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape


@cache
def environment(package: str) -> Environment:
    """For the `templates` folder of one of our packages. Values are escaped in `.html.jinja` and `.svg.jinja` files."""
    return Environment(
        loader=PackageLoader(f"rulebinder.{package}"),
        undefined=StrictUndefined,
        autoescape=select_autoescape(("html.jinja", "svg.jinja")),
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
