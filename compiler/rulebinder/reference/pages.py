"""A pack's reference as Markdown pages, one for each section."""

from __future__ import annotations

from functools import cache, partial

from jinja2 import Environment, PackageLoader, StrictUndefined

from ..pipeline import Compiled
from . import markdown
from .blocks import Block
from .manual import manual_of
from .prose import capital, clean, link, name_of, series, spaced

TITLES = {"enums": "Scales and lists", "records": "Kinds of thing", "families": "Families of statistics"}


@cache
def _environment() -> Environment:
    return Environment(
        loader=PackageLoader("rulebinder.reference"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )


def title_of(section: str) -> str:
    return TITLES.get(section) or capital(spaced(section))


def reference_files(compiled: Compiled) -> dict[str, str]:
    manual = manual_of(compiled)
    listed = {block.rule.path for blocks in manual.sections.values() for block in blocks}
    topics: dict[str, list[Block]] = {}
    for block in (block for blocks in manual.sections.values() for block in blocks):
        topics.setdefault(capital(clean(block.rule.topic)), []).append(block)

    def address(page: str, path: str) -> str | None:
        section = path.partition(".")[0]
        return f"{(section + '.md') * (section != page)}#{path.replace('.', '-')}" if path in listed else None

    def page(template: str, name: str, **values: object) -> str:
        find = partial(address, name)
        text = (
            _environment()
            .get_template(f"{template}.md.jinja")
            .render(
                manual=manual,
                pack_title=clean(manual.pack.name) or manual.pack.id,
                title_of=title_of,
                series=series,
                named=lambda block: link(block.rule.path, name_of(block.rule)),
                inline=partial(markdown.inline, address=find),
                plain=lambda text: markdown.inline(clean(text), find),
                points=partial(markdown.points, address=find),
                authored=partial(markdown.authored, address=find),
                **values,
            )
        )
        return text.rstrip() + "\n"

    files = {"README.md": page("index", "", topics=sorted((name, blocks) for name, blocks in topics.items() if name))}
    files |= {
        f"{name}.md": page("section", name, section=name, blocks=blocks) for name, blocks in manual.sections.items()
    }
    return files | ({"examples.md": page("examples", "examples")} if manual.examples else {})
