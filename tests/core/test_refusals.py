"""Every refusal in the source has words, and is given just the values that those words need."""

import ast
from pathlib import Path
from string import Formatter

import turncoat
from turncoat.core.refusal import Refusal
from turncoat.games.traitors.objections import Objection

KINDS = {kind.__name__: kind for kind in (Refusal, Objection)}
NODES = [
    node
    for path in Path(turncoat.__file__).parent.rglob("*.py")
    # The command line is an edge, and words its own mistakes.
    if path.parent.name != "cli"
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
]


def test_each_refusal_is_a_key_with_the_values_of_its_wording():
    calls = [n for n in NODES if isinstance(n, ast.Call) and getattr(n.func, "id", "") in KINDS]
    assert len(calls) > 70
    for call in calls:
        assert len(call.args) == 1, f"{ast.unparse(call)} brings its own words"
        if isinstance(call.args[0], ast.Constant):
            wording = KINDS[call.func.id].wordings[call.args[0].value]
            needed = {name for _, name, _, _ in Formatter().parse(wording) if name}
            assert needed <= {each.arg for each in call.keywords}, ast.unparse(call)


def test_no_wording_is_left_unused():
    written = [node.value for node in NODES if isinstance(node, ast.Constant)]
    # Each key is written once beside its wording. A farewell's is made from its cause.
    unused = {key for kind in KINDS.values() for key in kind.wordings if written.count(key) < 2}
    assert unused == {f"bad_token.{cause}" for cause in ("moved", "voted", "removed", "refused")}


def test_a_refusal_keeps_its_values_and_is_worded_only_when_asked():
    refusal = Refusal("bad_setting.value", name="king", choices=("random", "rotate"))
    assert (refusal.reason, refusal.values["choices"]) == ("bad_setting", ("random", "rotate"))
    assert "random, rotate" in str(refusal)


def test_a_program_may_still_give_its_own_words():
    assert str(Refusal("mine", "Not today.")) == "Not today."
