"""`build --watch`, as a real process."""

import queue
import shutil
import signal
import subprocess
import sys
import threading

import pytest


class Watcher:
    def __init__(self, *arguments):
        command = [sys.executable, "-m", "rulebinder", "build", "--watch", *arguments]
        # A shell's background job ignores Ctrl-C, and its children would inherit that.
        previous = signal.signal(signal.SIGINT, signal.default_int_handler)
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        signal.signal(signal.SIGINT, previous)
        self.lines = queue.Queue()
        threading.Thread(target=lambda: list(map(self.lines.put, self.process.stdout)), daemon=True).start()

    def next_build(self):
        """What it prints up to the next time that it waits."""
        return "".join(iter(lambda: self.lines.get(timeout=60), "Watching for changes; Ctrl-C stops.\n"))


@pytest.fixture
def watcher(project):
    started = []
    yield lambda *arguments: started.append(Watcher(*arguments)) or started[-1]
    for each in started:
        each.process.kill()
        each.process.wait()


def save(project, name, text):
    """As many editors do: to another file, which then takes its place."""
    project.write(f"{name}.swp", text).replace(project.folder / name)


def luck(number):
    return f"formulas: {{luck: {{value: {number}}}}}"


def test_each_save_is_built_and_errors_keep_the_last_good_output(project, watcher):
    project.pack("base", luck(101), extends=[])
    project.pack("other", luck(707), extends=[])
    watch = watcher(project.pack("mine", extends=["base"]))
    formulas = project.folder / "generated/mine/formulas.py"
    assert "Built mine" in watch.next_build() and "101" in formulas.read_text()

    save(project, "base/rules.yaml", luck(202))
    assert "Built mine" in watch.next_build() and "202" in formulas.read_text()

    save(project, "mine/new/more.yaml", "formulas: {more: {value: lukc() + 303}}")
    printed = watch.next_build()
    assert "mine/new/more.yaml:1:26" in printed and "did you mean `luck`?" in printed and "Not built" in printed
    assert "202" in formulas.read_text() and "303" not in formulas.read_text()

    save(project, "mine/new/more.yaml", "formulas: {more: {value: luck() + 303}}")
    assert "Built mine" in watch.next_build() and "303" in formulas.read_text()

    (project.folder / "mine/new/more.yaml").unlink()
    assert "Built mine" in watch.next_build() and "303" not in formulas.read_text()

    save(project, "mine/pack.yaml", "{format: 1, id: mine, extends: other}")
    assert "Built mine" in watch.next_build() and "707" in formulas.read_text()
    save(project, "other/rules.yaml", luck(808))
    assert "Built mine" in watch.next_build() and "808" in formulas.read_text()

    (project.folder / "mine/pack.yaml").unlink()
    assert "no longer a pack in mine" in watch.next_build() and formulas.exists()
    if sys.platform != "win32":
        watch.process.send_signal(signal.SIGINT)
        assert watch.process.wait(60) == 0


def test_packs_that_come_and_go_under_rules_are_followed(project, watcher):
    project.write("rules/one/pack.yaml", "{format: 1, id: one, formulas: {a: {value: b}}}")
    watch = watcher()
    assert "Not built: 1 error" in watch.next_build() and not (project.folder / "generated").exists()
    save(project, "rules/one/pack.yaml", "{format: 1, id: one}")
    assert "Built one in" in watch.next_build()
    save(project, "rules/two/pack.yaml", "{format: 1, id: two}")
    assert "Built one, two in" in watch.next_build()
    shutil.rmtree(project.folder / "rules/one")
    assert "Built two in" in watch.next_build() and not (project.folder / "generated/one").exists()


@pytest.mark.parametrize("other", [["--check"], ["--format", "json"]])
def test_watching_is_for_people(project, other):
    assert "--watch cannot be used" in project.run("build", "skirmish", "--watch", *other, exit=2).stderr
