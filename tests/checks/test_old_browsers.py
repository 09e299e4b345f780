"""The check against browser compatibility data finds what once broke old televisions."""

import subprocess

from tools.node import WEB, node

PLANTED = {
    "legacy-a.css": "a:has(b), :is(i) { height: 1dvh; aspect-ratio: 1; inset: 0 }",
    "legacy-a.js": "a ??= b.findLast(c); document.querySelector(`:where(a)`); structuredClone(a)",
    "phone.css": "a { & b { color: color-mix(in srgb, red, blue) } }",
    "phone.js": "Object.groupBy(a); /(?<=a)b/",
    "gate-a.js": "let a = () => 1",
}
FOUND = [":has", ":is", "dvh", "aspect-ratio", "inset", "??=", ".findLast()", ":where"]
FOUND += ["structuredClone", "nesting", "color-mix()", "Object.groupBy", "lookbehind", "let"]


def test_each_planted_feature_is_named(tmp_path):
    for name, text in PLANTED.items():
        (tmp_path / name).write_text(text)
    command = [node(), "tools/compat.js", tmp_path]
    done = subprocess.run(command, cwd=WEB, capture_output=True, text=True)
    named = {line.partition(" is newer than ")[0] for line in done.stderr.splitlines()}
    assert (done.returncode, set(FOUND) - named) == (1, set())
