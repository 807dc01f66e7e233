"""Local git repositories that hold packs."""

import json
import subprocess


def git(*arguments, cwd=None, given=None):
    command = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, input=given, check=True, capture_output=True, text=True).stdout.strip()


class Repository:
    """Its pack is at the top, and has the folder's name as its id."""

    def __init__(self, project, name, rules="", extends=("skirmish",)):
        self.project, self.name, self.folder = project, name, project.folder / "hosted" / name
        self.url = f"git+{self.folder.as_uri()}"
        git("init", "--initial-branch=main", self.folder)
        if rules is not None:
            self.pack("", name, extends)
            self.commit(rules)

    def git(self, *arguments, given=None):
        return git(*arguments, cwd=self.folder, given=given)

    def write(self, name, text):
        return self.project.write(self.folder / name, text)

    def pack(self, folder, id, extends=("skirmish",), version="1.0", **keys):
        manifest = {"format": 1, "id": id, "version": version, "extends": list(extends), **keys}
        self.write(self.folder / folder / "pack.yaml", json.dumps(manifest))

    def commit(self, rules=None, tag=None):
        if rules is not None:
            self.write("rules.yaml", rules)
        self.git("add", "--all")
        self.git("commit", "--allow-empty", "--message", "Change the rules")
        if tag:
            self.git("tag", "--annotate", "--message", tag, tag)
        return self.git("rev-parse", "HEAD")


def luck(value):
    return f"formulas: {{luck: {{value: {value}}}}}\n"
