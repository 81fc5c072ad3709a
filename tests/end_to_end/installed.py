"""Installs the build under test into a temporary prefix, and builds example projects against it.

    ledge = Installation(Path(temporary_folder))
    maze = ledge.build_example("maze") / "maze"
    subprocess.run([maze, "--autoplay", "--headless"], env=ledge.environment)
"""

import json
import os
import shutil
import subprocess
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parents[2] / "engine" / "examples"

# A program must share the library's sanitizers, and is held to the same warnings.
INHERITED_OPTIONS = ("b_sanitize", "b_lundef", "werror")


def _run(command, environment=None):
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise RuntimeError(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")


def _introspect(build, topic):
    return json.loads((build / "meson-info" / f"intro-{topic}.json").read_text())


def _compiler(build):
    engine = next(target for target in _introspect(build, "targets") if target["name"] == "engine")
    return " ".join(engine["target_sources"][0]["compiler"])


class Installation:
    """A copy of $LEDGE_BUILD installed under `folder`, which the caller makes and removes.

    `prefix` is the installed tree and `program` its `ledge`. Run what is built with `environment`.
    """

    def __init__(self, folder):
        build = Path(os.environ["LEDGE_BUILD"])
        self.folder = Path(folder)
        self._options = {option["name"]: option["value"] for option in _introspect(build, "buildoptions")}
        root = self.folder / "root"
        _run(["meson", "install", "-C", build, "--no-rebuild", "--quiet", "--destdir", root])
        self.prefix = root / Path(self._options["prefix"]).relative_to("/")
        self.program = self.prefix / self._options["bindir"] / "ledge"
        libraries = self.prefix / self._options["libdir"]
        self._relocate(libraries / "pkgconfig" / "ledge.pc")
        self.environment = {
            **os.environ,
            "CC": _compiler(build),
            "PKG_CONFIG_PATH": str(libraries / "pkgconfig"),
            "LD_LIBRARY_PATH": str(libraries),
        }

    def _relocate(self, description):
        text = description.read_text()
        description.write_text(text.replace(f"prefix={self._options['prefix']}", f"prefix={self.prefix}", 1))

    def build_example(self, name):
        """Copies engine/examples/NAME to `folder`/NAME, builds it there, and returns its build folder."""
        source = self.folder / name
        shutil.copytree(EXAMPLES / name, source, ignore=shutil.ignore_patterns("build"))
        build = source / "build"
        options = [f"-D{option}={str(self._options[option]).lower()}" for option in INHERITED_OPTIONS]
        _run(["meson", "setup", build, source, f"--prefix={self.prefix}", *options], self.environment)
        _run(["ninja", "-C", build], self.environment)
        return build
