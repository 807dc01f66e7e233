"""A pack's reference as Markdown pages, one for each section."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, partial

from ...assets.templating import environment
from ...diagnostics.progress import tracked
from ...model import rules as r
from ...model.sections import FOR_PLAYERS
from ...pipeline import Compiled
from ..blocks.block import Block
from ..blocks.contents import Manual
from ..players.reading import readable_manual
from ..wording import markup as markdown
from ..wording.prose import capital, clean, link, name_of, series, spaced

TITLES = {
    "chapters": "How to play",
    "enums": "Scales and lists",
    "records": "Kinds of thing",
    "families": "Families of statistics",
}
PAGE_BYTES = 400_000
"""Git hosts stop rendering Markdown not far above this, so a longer section takes several pages."""
FOLDED = 12
"""A list of more links than this starts closed."""
FEW_ADDED = 30
"""Where a pack adds more rules than this, only its index says which they are."""


def title_of(section: str) -> str:
    return TITLES.get(section) or capital(spaced(section))


def _by_topic(blocks: Iterable[Block]) -> list[tuple[str, list[Block]]]:
    """Those with no topic come last."""
    topics: dict[str, list[Block]] = {}
    for block in blocks:
        topics.setdefault(capital(clean(block.rule.topic)), []).append(block)
    return sorted(topics.items(), key=lambda topic: (not topic[0], topic[0]))


def reference_files(compiled: Compiled) -> dict[str, str]:
    manual = readable_manual(compiled, examples="own")
    shares = dict.fromkeys(manual.sections, 1)
    while True:
        pages = {}
        for section, blocks in manual.sections.items():
            count = shares[section]
            for number in range(count):
                name = f"{section}_{number + 1}" if number else section
                pages[name] = blocks[len(blocks) * number // count : len(blocks) * (number + 1) // count]
        files = _files(manual, pages)
        sizes = sorted((len(files[f"{name}.md"].encode()), name) for name, blocks in pages.items() if len(blocks) > 1)
        longest = {pages[name][0].rule.section: size for size, name in sizes if size > PAGE_BYTES}
        if not longest:
            return files
        for section, size in longest.items():
            shares[section] = min(shares[section] * size * 4 // (3 * PAGE_BYTES) + 1, len(manual.sections[section]))


def _files(manual: Manual, pages: dict[str, list[Block]]) -> dict[str, str]:
    homes = {block.rule.path: name for name, blocks in pages.items() for block in blocks}
    everything = [block for blocks in pages.values() for block in blocks]
    marks_added = sum(block.differs == ["added"] for block in everything) <= FEW_ADDED

    def address(page: str, path: str) -> str | None:
        path = path.rpartition(".")[0] if path.startswith("enums.") and path.count(".") == 2 else path
        home = homes.get(path)
        return f"{(home + '.md') * (home != page)}#{path.replace('.', '-')}" if home else None

    def page(template: str, name: str, **values: object) -> str:
        find = cache(partial(address, name))
        text = (
            environment("manual.markdown")
            .get_template(f"{template}.md.jinja")
            .render(
                manual=manual,
                pack_title=clean(manual.pack.name) or manual.pack.id,
                title_of=title_of,
                series=series,
                by_topic=_by_topic,
                folded=FOLDED,
                for_players=FOR_PLAYERS,
                capital=capital,
                traits=lambda rule: ", ".join(link(f"enums.trait.{id}", spaced(id)) for id in rule.traits),
                marks_added=marks_added,
                named=lambda blocks: ", ".join(link(block.rule.path, name_of(block.rule)) for block in blocks),
                inline=cache(partial(markdown.inline, address=find)),
                plain=lambda text: markdown.inline(clean(text), find),
                points=partial(markdown.points, address=find),
                authored=partial(markdown.authored, address=find),
                **values,
            )
        )
        return text.rstrip() + "\n"

    listed = [block for block in everything if not block.rule.helper and block.rule.section != "chapters"]
    files = {"README.md": page("index", "", topics=[topic for topic in _by_topic(listed) if topic[0]])}
    files["credits.md"] = credits_page(manual.pack)
    for name, blocks in tracked("Writing pages", pages.items()):
        section = blocks[0].rule.section
        siblings = [other for other, held in pages.items() if held[0].rule.section == section]
        files[f"{name}.md"] = page("section", name, section=section, blocks=blocks, siblings=siblings)
    return files | ({"examples.md": page("examples", "examples")} if manual.examples else {})


def credits_page(pack: r.Pack) -> str:
    """It links to no other page, so that it can travel alone."""
    template = environment("manual.markdown").get_template("credits.md.jinja")
    return template.render(
        credits=pack.credits,
        plain=lambda text: markdown.inline(clean(text), lambda _: None),
        authored=partial(markdown.authored, address=lambda _: None),
        code_block=markdown.code_block,
    )
