"""manual.py LEDGE OUT writes the manual page from the program's own help, so the two cannot differ."""

import re
import subprocess
import sys
from pathlib import Path

START = r""".SH NAME
ledge \- play, edit, check, solve and share platformer levels
.SH SYNOPSIS
.B ledge
.RI [ LEVEL " | " PACK " | " FOLDER ]
.br
.B ledge
.IR "COMMAND " ...
.SH DESCRIPTION
Ledge is a platformer engine, and a game made with it.
With no arguments it plays that game.
A level is a JSON file, a Tiled map, an LDtk project or a text level, and a pack is a folder with a pack.json.
.SH COMMANDS
"""

END = r""".SH EXIT STATUS
0 when done, 1 if a file has errors or the answer is no, and 2 for wrong usage.
.SH ENVIRONMENT
.TP
.B LEDGE_DATA
The folder that holds assets/ and levels/, in place of the installed one.
.TP
.B LEDGE_PAGE
The address of the editor's page that links lead to.
.TP
.B NO_COLOR
If it is set, messages have no colour.
.TP
.B XDG_DATA_HOME
Saves and settings are in its folder ledge. It is ~/.local/share unless set.
.SH SEE ALSO
The manual of the formats is in the folder docs of Ledge's source.
"""


def escape(text: str) -> str:
    for plain, escaped in {"\\": r"\e", "-": r"\-", "`": r"\(ga", "'": r"\(aq"}.items():
        text = text.replace(plain, escaped)
    return re.sub(r"(?m)^\.", r"\\&.", text)


def describe(command_help: str) -> str:
    usage, rest = command_help.removeprefix("Usage: ").split("\n\n", 1)
    details, options = rest.split("\nOptions:\n")
    lines = [f".SS {escape(usage)}", escape(details.strip()).replace("\n\n", "\n.PP\n")]
    for name, value, meaning in re.findall(r"(?m)^  (--\S+) ([A-Z\[][A-Z]\S*)? *(.*)", options):
        if name != "--help":
            lines += [".TP", rf"\fB{escape(name)}\fR \fI{escape(value)}\fR", escape(meaning)]
    return "\n".join(lines) + "\n"


def main(program: str, out: str) -> None:
    def ask(*words: str) -> str:
        return subprocess.run([program, *words], stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout

    overview = ask("--help").split("Commands:\n")[1].split("\n\n")[0]
    commands = "".join(describe(ask("help", line.split()[0])) for line in overview.splitlines())
    title = f'.TH LEDGE 1 "" "{ask("--version").strip()}" "User Commands"\n'
    Path(out).write_text(title + START + commands + END, "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
