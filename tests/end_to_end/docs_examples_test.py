"""Every ```json example in the manual loads with no error or warning, a missing goal excepted. Its links
and its lists of pages and options are checked too.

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
PAGES = [*ROOT.glob("*.md"), *sorted((ROOT / "docs").glob("*.md"))]
LINK = re.compile(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)")
OPTION = re.compile(r"--[a-z]+")


def prose(page):
    return re.sub(r"(?ms)^ *```.*?^ *```$", "", page.read_text())


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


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
            self.assertGreater(sum(self.check_page(page, folder) for page in PAGES), 5)

    def test_every_link_leads_somewhere(self):
        broken = []
        for page in PAGES:
            for path, anchor in LINK.findall(prose(page)):
                target = page.parent / path if path else page
                if not target.exists() or (anchor and anchor not in anchors(target)):
                    broken.append(f"{page.name}: {path}#{anchor}")
        self.assertEqual(broken, [])

    def test_the_table_of_commands_has_their_options(self):
        rows = (ROOT / "docs/commands.md").read_text().splitlines()
        overview = ledge("--help").stdout
        shared = set(OPTION.findall(overview))
        for command in re.findall(r"(?m)^  (\w+) ", overview):
            listed = "".join(row for row in rows if re.match(rf"\| `ledge \[?{command}\b", row))
            options = OPTION.findall(ledge("help", command).stdout.partition("Options:")[2])
            self.assertEqual(set(OPTION.findall(listed)) - shared, set(options) - shared, command)

    def test_the_readme_lists_every_page(self):
        table = (ROOT / "README.md").read_text().partition("## Manual")[2]
        self.assertEqual(
            [page.name for page in ROOT.glob("docs/*.md") if f"(docs/{page.name})" not in table], []
        )


if __name__ == "__main__":
    unittest.main()
