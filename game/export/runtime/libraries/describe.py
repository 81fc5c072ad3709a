#!/usr/bin/env python3
"""describe.py FOLDER PATTERN... prints a library's version, and then its files that match. Meson has no wildcards."""

import re
import sys
from pathlib import Path

folder = Path(sys.argv[1])
changelog = folder / "debian" / "changelog"
version = re.search(r"\((?:\d+:)?(\d+(\.\d+)*)", changelog.read_text("utf-8")) if changelog.exists() else None
# A source that was put there by hand is taken to be new enough.
print(version[1] if version else "999")
for pattern in sys.argv[2:]:
    for path in sorted(folder.glob(pattern)):
        print(path)
