"""The tests that are marked `soak`, most of which are whole games in a browser."""

import asyncio
import sys
from xml.etree import ElementTree


async def longest_games(folder):
    report = folder / "report.xml"
    arguments = ("-m", "soak", "-n", "2", "-q", f"--junitxml={report}")
    tests = await asyncio.create_subprocess_exec(sys.executable, "-m", "pytest", *arguments)
    assert await tests.wait() == 0
    return {"tests passed": len(ElementTree.parse(report).findall(".//testcase"))}
