"""A copy of the project that a test may change."""

import shutil
import subprocess
from pathlib import Path

from tools.node import WEB, npm_command

ROOT = Path(__file__).parents[2]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def copy_of_source(copy):
    """The working tree's files, with nothing built."""
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    return copy


def copy_with_tools(copy):
    (copy_of_source(copy) / "web/node_modules").symlink_to(WEB / "node_modules")
    return copy


def npx(checkout, *arguments):
    """One of the client's tools, run in a copy. It is for the test to say whether it may fail."""
    npm, environment = npm_command()
    return subprocess.run(
        [*npm, "exec", "--", *arguments],
        cwd=checkout / "web",
        env=environment,
        capture_output=True,
        text=True,
    )


def add_line(path, after, line):
    before, found, rest = path.read_text(encoding="utf-8").partition(f"{after}\n")
    assert found, f"{path} has no line {after}"
    path.write_text(f"{before}{found}{line}\n{rest}", encoding="utf-8")
