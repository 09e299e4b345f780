"""The two Hypothesis models of a room, for many more evenings than `make test` has time for."""

import os
import sys

from tests.support.checkout import ROOT, run

EVENINGS = 1000
MODELS = ["tests/session/test_any_order.py", "tests/session/test_ownership.py"]


async def many_evenings(_folder):
    pytest = (sys.executable, "-m", "pytest", "-n", "2", "--timeout", "1800")
    run(*pytest, *MODELS, cwd=ROOT, env=os.environ | {"EVENINGS": str(EVENINGS)})
    return {"runs of each model": EVENINGS}
