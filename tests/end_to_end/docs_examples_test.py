"""Every ```json example in the manual loads with no error or warning, a missing goal excepted.

An example with "tiles" is a level. Any other is some keys of a level, with or without the outer braces, or
one entity; it is put into a roomy level, and need not use its symbols. One fenced as ```json title="NAME" is
also saved under that name, for the page's other examples to include. The files of levels/examples lie beside
them all. JSON that is not part of a level is fenced as ```jsonc or ```text.
"""

import json
import re
import shutil
import subprocess
import tempfile
import textwrap
import unittest
from pathlib import Path

from harness import LEDGE, ROOT

FENCE = re.compile(r'^ *```json(?: title="([^"]+)")?\n(.*?)^ *```$', re.MULTILINE | re.DOTALL)
STRING_OR_COMMENT = re.compile(r'("(?:[^"\\]|\\.)*")|//[^\n]*|/\*.*?\*/', re.DOTALL)
STRING_OR_TRAILING_COMMA = re.compile(r'("(?:[^"\\]|\\.)*")|,(?=\s*[]}])')
EXCUSED = re.compile(r"warning: .*no goal|_part\.json:.* warning: .* is unused")
ROOM = ["." * 200] * 39 + ["#" * 200]


def parse(example):
    text = STRING_OR_COMMENT.sub(lambda match: match[1] or "", example).strip()
    text = text if text.startswith("{") else "{" + text + "}"
    return json.loads(STRING_OR_TRAILING_COMMA.sub(lambda match: match[1] or "", text))


def as_level(example):
    keys = parse(example)
    if "tiles" in keys:
        return example
    if "type" in keys:
        keys = {"entities": [keys]}
    entities = keys.get("entities", [])
    if not any(entity.get("type") == "player" for entity in entities):
        entities = [*entities, {"type": "player", "at": [0, len(ROOM) - 2]}]
    return json.dumps({**keys, "tiles": ROOM, "entities": entities})


def ledge(*arguments, folder=None):
    return subprocess.run([LEDGE, *arguments], cwd=folder, capture_output=True, text=True, check=False)


class DocsExamplesTest(unittest.TestCase):
    def check_page(self, page, folder):
        text = page.read_text()
        levels = []
        for fence in FENCE.finditer(text):
            line = text.count("\n", 0, fence.start()) + 1
            with self.subTest(page=page.name, line=line):
                example = textwrap.dedent(fence[2])
                if fence[1]:
                    (folder / fence[1]).parent.mkdir(parents=True, exist_ok=True)
                    (folder / fence[1]).write_text(example)
                sort = "level" if "tiles" in parse(example) else "part"
                name = f"{page.stem}_line_{line}_{sort}.json"
                (folder / name).write_text(as_level(example))
                levels.append(name)
        if levels:
            with self.subTest(page=page.name):
                done = ledge("check", *levels, folder=folder)
                messages = re.findall(r"^\S+:\d+:\d+: (?:error|warning): .*", done.stderr, re.MULTILINE)
                self.assertEqual([message for message in messages if not EXCUSED.search(message)], [])
                self.assertEqual(done.returncode, 0, done.stderr)
        return len(levels)

    def test_every_example_loads(self):
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(shutil.copytree(ROOT / "levels" / "examples", Path(scratch) / "examples"))
            pages = [*ROOT.glob("*.md"), *sorted((ROOT / "docs").glob("*.md"))]
            self.assertGreater(sum(self.check_page(page, folder) for page in pages), 5)

    def test_the_readme_lists_every_page(self):
        table = (ROOT / "README.md").read_text().partition("## Manual")[2]
        self.assertEqual(
            [page.name for page in ROOT.glob("docs/*.md") if f"(docs/{page.name})" not in table], []
        )


if __name__ == "__main__":
    unittest.main()
