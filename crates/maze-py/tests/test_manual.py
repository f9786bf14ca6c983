"""The examples in the manual and in the package's docstring."""

import doctest
from pathlib import Path

import maze

ROOT = Path(__file__).parents[3]


def test_the_examples_run(monkeypatch):
    monkeypatch.chdir(ROOT)
    pages = [doctest.testfile(page, module_relative=False) for page in ["docs/python.md", "README.md"]]
    for result in [*pages, doctest.testmod(maze)]:
        assert result.attempted and not result.failed
