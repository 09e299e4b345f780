"""Each rule of the client's layers fails when it is broken, even by an import of a type."""

import re

from tests.support.checkout import copy_with_tools, npx

PLANTED = {
    "ui/up.ts": 'import type { Room } from "../table/context";',
    "net/one.ts": 'import type { Other } from "./other"; export type One = Other[];',
    "net/other.ts": 'import type { One } from "./one"; export type Other = { of: One };',
    "pages/knowing.ts": 'import("../games/templar/module");',
    "games/templar/nosy.ts": 'import type { Role } from "../traitors/game";',
}


def test_each_planted_import_is_refused(tmp_path):
    copy = copy_with_tools(tmp_path)
    for name, source in PLANTED.items():
        (copy / "web/src" / name).write_text(source)
    done = npx(copy, "depcruise", "src")
    assert done.returncode
    assert set(re.findall(r"error ([\w-]+): src/(\S+)", done.stdout)) == {
        ("ui-imports-downward", "ui/up.ts"),
        ("no-circles", "net/one.ts"),
        ("only-main-knows-the-games", "pages/knowing.ts"),
        ("no-game-imports-another", "games/templar/nosy.ts"),
    }
