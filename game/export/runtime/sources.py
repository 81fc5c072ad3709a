"""The libraries' sources, by their Debian names, from wherever this system gets its packages. It needs no root."""

import platform
import re
import shutil
from pathlib import Path

from steps import BuildError, remove, run

APT = Path("/etc/apt")

# Each source package, with the file that holds its licence.
LICENCES = {
    "libsdl2": "LICENSE.txt",
    "libsdl2-image": "LICENSE.txt",
    "libsdl2-mixer": "LICENSE.txt",
    "cjson": "LICENSE",
    "zlib": "LICENSE",
    "libzstd": "LICENSE",
    "expat": "COPYING",
}


def write_source_lists(folder: Path) -> None:
    """Copies the system's lists, asking each place for sources instead of programs."""
    for path in (APT / "sources.list", *(APT / "sources.list.d").glob("*")):
        if path.suffix in (".list", ".sources") and path.is_file():
            text = re.sub(r"(?m)^\s*deb(?=\s)", "deb-src", path.read_text("utf-8"))
            (folder / path.name).write_text(re.sub(r"(?mi)^Types:.*", "Types: deb-src", text), "utf-8")


def by_hand(folder: Path, packages: list[str]) -> str:
    places = "".join(f"\n  {folder / package}" for package in packages)
    return (
        "Unpack each library's source release (SDL 2, not 3) so that these folders hold their licence files,"
        f" and run this again:{places}\nOr copy build/runtimes from a Debian or Ubuntu machine or container."
    )


def fetch(folder: Path, packages: list[str]) -> None:
    scratch = folder / ".fetching"
    remove(scratch)
    for name in ("parts", "lists/partial", "cache"):
        (scratch / name).mkdir(parents=True)
    write_source_lists(scratch / "parts")
    apt = [
        "apt-get",
        "-qq",
        "-oAcquire::Retries=3",
        "-oDir::Etc::SourceList=/dev/null",
        f"-oDir::Etc::SourceParts={scratch / 'parts'}",
        f"-oDir::State::Lists={scratch / 'lists'}",
        f"-oDir::Cache={scratch / 'cache'}",
    ]
    # A place that has no sources is no reason to stop.
    run("Looking for the libraries' sources", *apt, "update", may_fail=True)
    # Not every mirror has the sources of later updates.
    release = platform.freedesktop_os_release().get("VERSION_CODENAME")
    for package in packages:
        download = scratch / package
        download.mkdir()
        if release:
            run(f"Fetching {package}", *apt, "source", f"{package}/{release}", folder=download, may_fail=True)
        if not any(download.glob("*/debian/changelog")):
            run(f"Fetching {package}'s newest source", *apt, "source", package, folder=download)
        next(path for path in download.iterdir() if path.is_dir()).rename(folder / package)
    remove(scratch)


def provide(folder: Path) -> None:
    """A package's folder appears only once it is whole."""
    missing = [package for package in LICENCES if not (folder / package).is_dir()]
    if not missing:
        return
    if not shutil.which("apt-get") or not shutil.which("dpkg-source"):
        raise BuildError(
            "the libraries' sources are fetched with apt-get and dpkg-source, which this system lacks.\n"
            + by_hand(folder, missing)
        )
    try:
        fetch(folder, missing)
    except BuildError as error:
        missing = [package for package in missing if not (folder / package).is_dir()]
        raise BuildError(f"{error}\nIs the network there? If apt cannot help:\n{by_hand(folder, missing)}")
