"""Installed into an empty environment, far from the checkout, `turncoat` serves a playable game."""

import os
import shutil
import sys
from importlib.metadata import distribution
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from tests.browser.party import throw_party
from tests.browser.templar import play_a_short_match_alone
from tests.support.checkout import ROOT, copy_of_source, run

pytestmark = pytest.mark.posix


@pytest.fixture
def source(tmp_path):
    """A repository of the working tree's files, with nothing built."""
    copy = copy_of_source(tmp_path / "source")
    run("git", "init", cwd=copy)
    run("git", "add", ".", cwd=copy)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    run("git", *author, "commit", "--no-gpg-sign", "-m", "Test", cwd=copy)
    return copy


def without_node(folder):
    """An environment whose PATH has every program that this one has, except Node's."""
    folder.mkdir()
    for place in map(Path, os.get_exec_path()):
        for program in place.glob("*"):
            link = folder / program.name
            if program.name not in ("node", "nodejs", "npm", "npx") and not link.is_symlink():
                link.symlink_to(program)
    return os.environ | {"PATH": str(folder)}


def link_dependencies(site_packages):
    """Just the pinned ones, as this environment has them, which spares downloading them again."""
    pins = map(Requirement, (ROOT / "requirements/run.txt").read_text().splitlines())
    for pin in pins:
        if pin.marker is None or pin.marker.evaluate():
            installed = distribution(pin.name)
            for name in {file.parts[0] for file in installed.files} - {"..", "__pycache__"}:
                (site_packages / name).symlink_to(installed.locate_file(name))


async def install_and_play(what, tmp_path, environment):
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "env")
    link_dependencies(next(tmp_path.glob("env/lib/*/site-packages")))
    pip = (sys.executable, "-m", "pip", "--python", tmp_path / "env/bin/python")
    run(*pip, "install", "--no-compile", what, env=environment, cwd=tmp_path)
    shutil.rmtree(tmp_path / "source")
    options = {"command": [tmp_path / "env/bin/turncoat"], "cwd": tmp_path, "env": environment}
    async with throw_party(tmp_path / "data", server_options=options, pictures=False) as party:
        await play_a_short_match_alone(party)


async def test_from_a_wheel_built_from_the_source_archive(source, tmp_path):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path / "dist", source)
    (wheel,) = (tmp_path / "dist").glob("*.whl")
    await install_and_play(wheel, tmp_path, without_node(tmp_path / "bin"))


@pytest.mark.soak
async def test_from_a_git_url_with_no_node_on_path(source, tmp_path):
    await install_and_play(f"git+{source.as_uri()}", tmp_path, without_node(tmp_path / "bin"))
