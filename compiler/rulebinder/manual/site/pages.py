"""Every file of the site, by name."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from importlib.resources import files
from typing import Any

from markupsafe import Markup

from ...assets.templating import environment
from ...diagnostics import Diagnostic
from ...diagnostics.progress import tracked
from ...model import rules as r
from ...model.sections import FOR_PLAYERS
from ...pipeline import Compiled
from ..markdown.pages import FEW_ADDED, title_of
from ..wording.prose import capital, clean, spaced
from . import implications, markup
from .addresses import HOME, folder_name, placed, topic_address
from .book import Book, by_kind, by_topic, cost_of, for_players, kind_of
from .charts import draw_charts
from .differences import Differences, differences_of
from .figures import COLOURS, Figure
from .relations import Relations, brought_by
from .search import as_script, search_index
from .sheet import sheet_of
from .stages import course_of

Files = dict[str, str]


class PackSite:
    """One pack's folder. `problems` are about charts that could not be drawn."""

    def __init__(self, book: Book, alone: bool = True, is_brief: bool = False) -> None:
        """One that `is_brief` is only for `stat_block`, and is spared drawing charts and comparing with the bases."""
        self.book, self.is_brief, self.folder = book, is_brief, folder_name(book.pack.id)
        self.problems: list[Diagnostic]
        self.figures, self.problems = draw_charts(book.compiled, () if is_brief else book.only)
        secret = book.manual.secret
        hidden = {
            (rule.path, each.id)
            for rule in book.pack.all(r.Rule)
            for each in rule.charts
            if secret & {rule.path, *each.script.uses}
        }
        self.figures = {key: figure for key, figure in self.figures.items() if key not in hidden}
        self.links = implications.links_in(book)
        self.alone = alone

    def _prepare(self) -> Any:
        """Makes what the templates use, and gives their shared parts."""
        book = self.book
        added = [block for block in book.blocks.values() if block.differs == ["added"]]
        self.differences = Differences(added=added) if self.is_brief else differences_of(book, self.figures)
        self.sheet = sheet_of(book) if book.only is None else {}
        if book.handout == "changes":
            book.addresses.clear()  # It is one page, with nowhere to link to.
        self.values = self._values()
        self.values["parts"] = environment("manual.site").get_template("parts.html.jinja").make_module(self.values)
        return self.values["parts"]

    def content(self, path: str = "") -> str:
        """The page of a rule, or else of the changes, without the frame around it. Links start from the pack's folder."""
        self._prepare()
        template = environment("manual.site").get_template("rule.html.jinja" if path else "changes.html.jinja")
        values = self._about_rule(path) if path else {}
        context = template.new_context({**self.values, **values})
        return placed("".join(template.blocks["content"](context)), "")

    def stat_block(self, path: str) -> str:
        """The top of a rule's page."""
        return placed(self._prepare().stat_block(self.book.blocks[path], "h1"), "")

    def _about_rule(self, path: str) -> dict[str, Any]:
        block = self.book.blocks[path]
        diagram = implications.around(self.book, self.links, path) if isinstance(block.rule, r.Condition) else None
        return {"title": block.title, "block": block, "rule": block.rule, "diagram": diagram}

    def files(self) -> Files:
        book, parts = self.book, self._prepare()
        if book.handout == "changes":
            return {f"{self.folder}/index.html": placed(self._render("changes", title="House rules", menu=""), "")}
        self.values["menu"] = Markup(self._render("menu"))
        pages = {address: placed(html, address) for address, html in self._pages()}
        previews = {book.addresses[path]: placed(parts.preview(block), "") for path, block in book.blocks.items()}
        for block in book.found(["enums.trait"]):
            previews |= {book.addresses[f"enums.trait.{line.member}"]: parts.trait(line) for line in block.front.after}
        others = [(f"{name}.html", title, "Page") for name, title in self.guides().items()]
        others += [(f"{section}.html", title_of(section), "Page") for section in book.kinds]
        others += [(topic.address, topic.title, "Topic") for topic in book.topics]
        pages["entries.js"] = as_script("entries", search_index(book, others))
        pages["previews.js"] = as_script("previews", previews)
        return {f"{self.folder}/{name}": text for name, text in pages.items()}

    def guides(self) -> dict[str, str]:
        """The pages that draw on the whole pack, if it has anything for them."""
        book, differences = self.book, self.differences
        ruled = "options" in book.kinds or any(block.rule.assumed for block in book.blocks.values())
        differs = (
            differences.reworded
            or differences.changed
            or differences.added
            or differences.examples
            or book.manual.removed
        )
        guides = {
            "changes": ("What it changes", differs),
            "sheet": ("Sheet to print", self.sheet),
            "charts": ("Odds and areas", self.figures),
            "rulings": ("Options and rulings", ruled),
            "examples": ("Further examples", book.manual.examples),
        }
        return {name: title for name, (title, wanted) in guides.items() if wanted}

    def _values(self) -> dict[str, Any]:
        book = self.book
        return {
            "book": book, "home": HOME, "alone": self.alone, "guides": self.guides(), "figures_of": self._figures_of,
            "relations": Relations(book), "differences": self.differences,
            "marks_added": len(self.differences.added) <= FEW_ADDED, "at_the_table": FOR_PLAYERS, "for_players": for_players,
            "box_height": implications.HEIGHT, "colours": COLOURS, "drawn_first": self._drawn_first,
            "by_kind": by_kind, "by_topic": by_topic, "kind_of": kind_of, "title_of": title_of, "cost_of": cost_of,
            "course_of": course_of, "topic_address": topic_address,
            "capital": capital, "clean": clean, "spaced": spaced,
            "inline": partial(markup.inline, addresses=book.addresses),
            "points": partial(markup.points, addresses=book.addresses),
            "authored": partial(markup.authored, addresses=book.addresses),
        }  # fmt: skip

    def _figures_of(self, rule: r.Rule) -> list[Figure]:
        return [self.figures[rule.path, chart.id] for chart in rule.charts if (rule.path, chart.id) in self.figures]

    def _drawn_first(self, rule: r.Rule) -> bool:
        """A picture of an area says more than its arithmetic, so it takes that one's place in the stat block."""
        return rule.section == "formulas" and any(figure.grids for figure in self._figures_of(rule))

    def _render(self, template: str, **values: object) -> str:
        return environment("manual.site").get_template(f"{template}.html.jinja").render(self.values, **values)

    def _pages(self) -> Iterator[tuple[str, str]]:
        book = self.book
        yield "index.html", self._render("home", title="")
        for name, title in self.guides().items():
            yield f"{name}.html", self._render(name, title=title, sheet=self.sheet)
        for section, blocks in book.kinds.items():
            diagrams = implications.overview(book, self.links) if section == "conditions" else []
            yield f"{section}.html", self._render("kind", title=title_of(section), blocks=blocks, diagrams=diagrams)
        for topic in book.topics:
            yield topic.address, self._render("topic", title=topic.title, blocks=topic.blocks)
        for address, block in book.moved().items():
            yield address, self._render("moved", title=block.title, to=HOME + book.addresses[block.rule.path])
        for path in tracked("Writing pages", book.blocks):
            yield book.addresses[path], self._render("rule", **self._about_rule(path))


def site_of_rule(compiled: Compiled, rule: r.Rule, is_brief: bool = False) -> PackSite:
    """Just enough of the site for one rule's page. That of a chapter draws on too many others to leave any out."""
    if is_brief:
        # A formula's picture may stand in its stat block.
        return PackSite(
            Book(compiled, only=[rule.path], worked=False), is_brief=not (rule.charts and rule.section == "formulas")
        )
    only = None if isinstance(rule, r.Chapter) else [rule.path, *brought_by(compiled.pack, rule)]
    return PackSite(Book(compiled, only=only, worked=only is not None or bool(rule.examples)))


def static_file(ending: str, part: str = "") -> str:
    """The site's style sheet or script, or only the `part` of it with that name."""
    static = sorted(files(__package__).joinpath("static").iterdir(), key=lambda file: file.name)
    return "\n".join(file.read_text("utf-8") for file in static if file.name.endswith(f"{part}.{ending}"))


def shared_files(sites: list[PackSite]) -> Files:
    """The style sheet, the script and the front page, which leads straight on where there is only one pack."""
    shared = {f"site.{ending}": static_file(ending) for ending in ("css", "js")}
    if len(sites) == 1:
        page = environment("manual.site").get_template("moved.html.jinja")
        return shared | {"index.html": page.render(title=sites[0].book.title, to=f"{sites[0].folder}/index.html")}
    return shared | {
        "index.html": environment("manual.site").get_template("packs.html.jinja").render(sites=sites, clean=clean)
    }
