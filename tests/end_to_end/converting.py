"""What the tests of `ledge convert` share: ways to convert a level, and to read the result."""

import json

from harness import ProgramCase


def cells_of(level, room=None):
    """{(column, row): name} for the characters that the level's own legend lists, else the character."""
    legend = level.get("legend", {})
    rows = (level["areas"][room] if room else level)["tiles"]
    return {(x, y): legend.get(c, c) for y, row in enumerate(rows) for x, c in enumerate(row) if c != "."}


def entities_of(room, kind):
    return [entity for entity in room.get("entities", []) if entity["type"] == kind]


class ConvertingCase(ProgramCase):
    messages = ""

    def read(self, name):
        return json.loads((self.folder / name).read_text())

    def ledge(self, *arguments, status=0):
        """Returns the output, and keeps the messages."""
        done = super().ledge(*arguments, status=status)
        self.messages = done.stderr
        return done.stdout

    def converted(self, content, name="source"):
        (self.folder / "converted.json").unlink(missing_ok=True)
        self.ledge("convert", self.write(name, content), "converted.json")
        self.assertNotIn("converted.json", self.messages)
        return self.read("converted.json")

    def refusal(self, content, name="source"):
        self.ledge("check", self.write(name, content), status=1)
        return self.messages

    def trace(self, name, script):
        output = self.ledge("sim", name, "--trace", "--input", self.write("script.txt", script))
        return [json.loads(line) for line in output.splitlines()]
