"""The files of a new pack."""

from __future__ import annotations

import json
import re
from collections.abc import Callable

from ...assets import bundled
from ...assets.templating import environment
from ...diagnostics import Report
from ...frontend.file_names import is_manifest
from ...frontend.overlays.lock import LOCK
from ...frontend.overlays.references import split_reference
from ...frontend.reading.decoding import decode
from ...frontend.reading.nodes import ID
from ...frontend.schema.errors import snake_case
from ...pipeline import Compiled

SCHEMAS = ".rulebinder"
_HINT = re.compile(r"\A# yaml-language-server:.*\n")


def id_for(folder_name: str) -> str:
    id = snake_case(folder_name)[:70].rstrip("_")
    return id if ID.fullmatch(id) else f"pack_{id}".rstrip("_")


def _render(template: str, **values: object) -> str:
    return environment("project.starter").get_template(f"{template}.jinja").render(**values)


def _hinted(name: str, text: str) -> str:
    """Tells an editor which schema a file follows."""
    schema = f"{'../' * name.count('/')}{SCHEMAS}/{'pack' if is_manifest(name) else 'rules'}.schema.json"
    return f"# yaml-language-server: $schema={schema}\n{_HINT.sub('', text)}"


def _finished(rules: dict[str, str]) -> dict[str, str]:
    files = {name: _hinted(name, text) for name, text in rules.items()}
    files |= {
        f"{SCHEMAS}/{path.name}": path.read_text(encoding="utf-8") for path in sorted(bundled.SCHEMAS.glob("*.json"))
    }
    return files


def ignore_list(paths: list[str]) -> str:
    return "".join(f"{line}\n" for line in ["# Files and folders here that are not rules, one path to a line.", *paths])


def fresh(id: str, base: str | None) -> dict[str, str]:
    """An overlay on `base`, or with none a tiny game to grow from."""
    reference = base and (base if ID.fullmatch(base) else json.dumps(base, ensure_ascii=False))
    values = {"id": id, "name": id.replace("_", " ").capitalize(), "base": reference}
    return _finished(
        {"pack.yaml": _render("pack", **values), "rules.yaml": _render("overlay" if base else "game", **values)}
    )


def copied(id: str, original: Compiled, relink: Callable[[str], str]) -> dict[str, str]:
    """A pack's own files under a new id. They are edited as text, so comments and layout survive."""
    layer = original.layers[-1]
    texts = {name: decode(data, layer.files.source(name), Report()).text for name, data in layer.files.files.items()}
    # A copy has had no release, so a file that only lists established names is left behind.
    in_use = {key.span.source.within for key in [*(rule[1] for rule in layer.rules), *layer.manifest.keys.values()]}
    in_use |= {key.span.source.within for key in [*layer.removes, *(each[0] for each in layer.patches + layer.adds)]}
    for file in {key.span.source.within for key, _ in layer.established} - in_use:
        del texts[file]
    edits = [(layer.manifest.values["id"].span, id)]
    for base in layer.manifest.scalars("extends"):
        parts = split_reference(base.text)
        if (new := relink(parts["name"])) != parts["name"]:
            edits.append((base.span, json.dumps(new + base.text[parts.end("name") :], ensure_ascii=False)))
    manifest = layer.manifest.span.source.within
    for span, text in sorted(edits, key=lambda edit: -edit[0].start):
        texts[manifest] = texts[manifest][: span.start] + text + texts[manifest][span.end :]
    return (
        _finished(texts)
        | original.pack.credits[0].files
        | ({LOCK: layer.files.lock.decode("utf-8", "replace")} if layer.files.lock else {})
    )
