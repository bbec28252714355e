"""Runs every `console` example in the README and docs, and compares what it prints. LASTMOVE names the binary."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page):
    for block in re.findall(r"^```console\n(.*?)^```$", page.read_text(encoding="utf-8"), re.M | re.S):
        yield from re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.M)


def prose_of(page):
    return re.sub(r"^```.*?^```$", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.M)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def pattern_for(shown):
    """A line of three dots stands for any lines, and the figures of effort for any others."""
    pattern = re.escape(shown.strip()).replace(re.escape("\n..."), r"(\n.*)*")
    return re.sub(r'("nodes":|"seconds":)[\d\\.e-]+', lambda figure: figure[1] + r"[\d.e-]+", pattern)


class ManualTest(unittest.TestCase):
    def test_examples_print_what_the_manual_shows(self):
        environment = {**os.environ, "PATH": f"{Path(os.environ['LASTMOVE']).parent}:{os.environ['PATH']}"}
        found = [example for page in PAGES for example in examples(page)]
        self.assertGreater(len(found), 10)
        folder = self.enterContext(tempfile.TemporaryDirectory())
        (Path(folder) / "examples").symlink_to(ROOT / "examples")
        for command, shown in found:
            with self.subTest(command):
                line = command.replace("scripts/run", "lastmove") + " 2>&1"
                result = subprocess.run(
                    line, shell=True, cwd=folder, env=environment, capture_output=True, encoding="utf-8"
                )
                self.assertRegex(result.stdout.strip(), rf"\A{pattern_for(shown)}\Z")

    def test_links_lead_to_files_and_headings(self):
        for page in PAGES:
            for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose_of(page)):
                target = page.parent / path if path else page
                self.assertTrue(target.exists(), f"{page.name} links to {path}")
                if anchor:
                    self.assertIn(anchor, anchors_of(target), f"{page.name} links to {path}#{anchor}")
