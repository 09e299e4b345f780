import os

import pytest


def pytest_runtest_setup(item):
    if item.get_closest_marker("posix") and os.name != "posix":
        pytest.skip("It needs signals, permissions or links as POSIX has them.")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """A laptop may lack WebKit, and is told so. CI may lack nothing."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"Skipped in CI: {report.longrepr[-1]}"
    return report
