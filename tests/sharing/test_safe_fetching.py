"""A stranger's URL or repository can run nothing and read nothing, and a password goes no further than git."""

import pytest
from repositories import Repository, luck

from rulebinder.diagnostics import limits

SECRET = "hunter2"


@pytest.fixture
def git_setting(monkeypatch):
    """Stands in for the user's own git configuration."""
    settings = []

    def add(key, value):
        monkeypatch.setenv(f"GIT_CONFIG_KEY_{len(settings)}", key)
        monkeypatch.setenv(f"GIT_CONFIG_VALUE_{len(settings)}", str(value))
        settings.append(key)
        monkeypatch.setenv("GIT_CONFIG_COUNT", str(len(settings)))

    add("protocol.https.allow", "never")  # No test reaches a network.
    add("protocol.ssh.allow", "never")
    return add


@pytest.mark.parametrize(
    "url",
    [
        "git+file:///house@--upload-pack=touch%20ran",
        "git+file:///house@+main:refs/heads/x",
        "git+file:///house@main;touch%20ran",
        "git+file:///house@",
        "git+file:///house#subdirectory=../other",
        "git+file:///house#main",
        "git+file:///house%0Aurl=x",
        "git+file://elsewhere/house",
        "git+ssh://-oProxyCommand=touch%20ran/house",
        "git+ssh://%2DoProxyCommand=x@example.invalid/house",
        "git+ssh://git@example.invalid:ann/house",
        "git+ext::sh -c touch% ran",
        "git+http://example.invalid/house",
        "git@example.invalid:ann/house.git",
        "https://example.invalid/ann/house",
    ],
)
def test_a_bad_url_never_reaches_git(project, monkeypatch, url):
    monkeypatch.setenv("PATH", "")
    assert [
        each["code"] for each in project.json("fetch", project.pack("mine", extends=[url]), exit=1)["diagnostics"]
    ] == ["bad-url"]
    project.run("new", "other", "--extends", url, exit=2)


def test_only_three_commands_run_git(project, monkeypatch):
    project.pack("mine", extends=[Repository(project, "house").url])
    monkeypatch.setenv("PATH", "")
    for command in (["check"], ["build"], ["test"], ["site", "--out=o"], ["package", "--out=o"], ["show"]):
        assert "has not been fetched" in project.run(*command, "mine", exit=1).output
    assert "git is not installed" in project.run("fetch", "mine", exit=1).stderr


def test_no_hook_filter_or_submodule_runs(project, git_setting):
    house, other, ran = Repository(project, "house"), Repository(project, "other", luck(2)), project.folder / "ran"
    house.write(".gitattributes", "* filter=spy\n")
    house.git("-c", "protocol.file.allow=always", "submodule", "add", other.folder, "more")
    house.commit(luck(1))
    for hook in ("post-checkout", "reference-transaction", "post-index-change"):
        project.write(f".hooks/{hook}", f"#!/bin/sh\ntouch '{ran}'\n").chmod(0o755)
    git_setting("core.hooksPath", project.folder / ".hooks")
    git_setting("filter.spy.smudge", f"touch '{ran}'")
    git_setting("submodule.recurse", "true")
    project.run("new", "mine", "--extends", f"{house.url}@{house.git('rev-parse', '--short', 'HEAD')}")
    assert project.value("mine", "luck()") == 1 and not ran.exists()


@pytest.mark.parametrize("way", ["{up}{folder}", "{folder}", "private", "../private"])
def test_a_fetched_pack_reaches_no_local_pack(project, cache, way):
    project.pack("private", luck(1))
    project.write(cache / "bases/private/pack.yaml", "{format: 1, id: private}")
    house = Repository(project, "house", "", [way.format(up="/".join([".."] * 30), folder=project.folder / "private")])
    assert "error[unknown-pack]" in project.run("new", "mine", "--extends", house.url, exit=1).stderr


def test_a_pack_from_the_network_cannot_name_a_local_repository(project, git_setting):
    house = Repository(project, "house", "", [Repository(project, "private").url])
    git_setting(f"url.{house.folder.as_uri()}.insteadOf", "https://example.invalid/house")
    printed = project.run("new", "mine", "--extends", "git+https://example.invalid/house", exit=1).stderr
    assert "cannot extend one on this machine" in printed


def test_links_in_a_repository_are_not_followed(project):
    house, secret = Repository(project, "house"), project.write("secret.yaml", f"{SECRET}: 1")
    (house.folder / "LICENSE").symlink_to(secret)
    house.commit()
    project.run("new", "mine", "--extends", house.url)
    project.run("build", "mine")
    assert "LICENSE" not in (project.folder / "generated/docs/mine/credits.md").read_text()
    (house.folder / "more.yaml").symlink_to(secret)
    house.commit()
    printed = project.run("update", "mine", exit=1).stdout
    assert "it is a link" in printed and SECRET not in printed


def test_a_tree_that_climbs_out_is_refused(project, cache):
    house = Repository(project, "house")
    tree = house.git("mktree", given=f"040000 tree {house.git('rev-parse', 'HEAD^{tree}')}\t..\n")
    house.git("branch", "climb", house.git("commit-tree", tree, "-m", "Climb"))
    assert "not safe to write" in project.run("new", "mine", "--extends", f"{house.url}@climb", exit=1).stderr
    assert not list(cache.rglob("pack.yaml"))


def test_a_repository_past_the_limit_is_refused(project, monkeypatch):
    house = Repository(project, "house", "# padding\n" * 200)
    monkeypatch.setattr(limits, "TOTAL_BYTES", 1_000)
    assert "1,000 bytes of YAML" in project.run("new", "mine", "--extends", house.url, exit=1).stderr


def holders_of_the_secret(*folders):
    files = (path for folder in folders for path in folder.rglob("*") if path.is_file())
    return [path.name for path in files if SECRET.encode() in path.read_bytes()]


@pytest.mark.parametrize("credentials", [f"ann:{SECRET}", SECRET])
def test_a_password_serves_the_fetch_and_is_not_kept(project, cache, git_setting, credentials):
    url = f"https://{credentials}@example.invalid/house"
    git_setting(f"url.{Repository(project, 'house', luck(1)).folder.as_uri()}.insteadOf", url)
    printed = project.run("new", "mine", "--extends", f"git+{url}@main").output
    assert "git+https://example.invalid/house@main" in (project.folder / "mine/pack.yaml").read_text()
    assert holders_of_the_secret(project.folder, cache) == []
    project.pack("typed", extends=[f"git+{url}"])
    for command in (["fetch"], ["update"], ["build"], ["site", "--out=o"], ["simulate"], ["new", "copy", "--copy"]):
        printed += project.run(*command, "typed", exit=None).output
    assert SECRET not in printed and holders_of_the_secret(project.folder, cache) == ["pack.yaml"]


@pytest.mark.parametrize("style", ["text", "json", "github"])
@pytest.mark.parametrize(
    "url",
    [
        f"git+https://ann:{SECRET}@example.invalid/house@main",
        f"git+ssh://ann:{SECRET}@example.invalid/house",
        f"git+https://ann:a/{SECRET}@example.invalid/house",
        f"git+https://ann:a@{SECRET}@example.invalid/house#nonsense",
        f"git+https://ann:[{SECRET}@example.invalid/house",
        f"git+https:/ann:{SECRET}@example.invalid/house",
        f"git+https//ann:{SECRET}@example.invalid/house",
        f"git+https://ann:a {SECRET}@example.invalid/house",
        f"https://{SECRET}@example.invalid/house",
    ],
)
def test_no_failure_prints_a_password(project, git_setting, url, style):
    project.pack("mine", extends=[url])
    runs = [
        project.run(*words, "--format", style, exit=None)
        for words in (["fetch", "mine"], ["check", "mine"], ["check", url])
    ]
    runs.append(project.run("new", "other", "--extends", url, exit=None))
    assert all(run.exit_code and SECRET not in run.output for run in runs)


def test_a_hook_s_repository_is_left_alone(project, monkeypatch):
    house, around = Repository(project, "house", luck(1)), Repository(project, "around")
    before = sorted(around.folder.rglob("*"))
    monkeypatch.setenv("GIT_DIR", str(around.folder / ".git"))
    monkeypatch.setenv("GIT_OBJECT_DIRECTORY", str(around.folder / ".git/objects"))
    project.run("new", "mine", "--extends", house.url)
    assert sorted(around.folder.rglob("*")) == before
