import os
import subprocess
import sys
import zipfile

from conftest import ROOT
from hatchling.builders.wheel import WheelBuilder


def test_the_wheel_builds_bundled_packs_away_from_the_checkout(project):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(project.folder), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(project.folder / "site")

    def run(*arguments):
        environment = {**os.environ, "PYTHONPATH": str(project.folder / "site")}
        return subprocess.run(
            [sys.executable, *arguments], env=environment, capture_output=True, text=True, check=True
        ).stdout

    assert run("-c", "from rulebinder.assets import bundled; print(bundled.RULES)").startswith(
        str(project.folder.resolve())
    )
    assert {"app.js", "style.css", "index.html"} < set(os.listdir(project.folder / "site/rulebinder/workbench/static"))
    run("-m", "rulebinder", "new", "mine", "--extends", "gritty")
    run("-m", "rulebinder", "build", "mine", "skirmish")
    for name in ("skirmish/actions.py", "docs/skirmish/actions.md", "_runtime/game.py"):
        assert (project.folder / "generated" / name).read_bytes() == (ROOT / "generated" / name).read_bytes()
