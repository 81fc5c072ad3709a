"""A private X server, for tests that open a real window."""

import subprocess


def start_display(case):
    """Runs one until a test case's class is done. Returns the environment variables that select it."""
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "640x400x24", "-noreset", "-nolisten", "tcp"],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    )
    case.addClassCleanup(server.communicate)
    case.addClassCleanup(server.terminate)
    return {
        "DISPLAY": ":" + server.stdout.readline().strip(),
        "SDL_VIDEODRIVER": "x11",
        "SDL_AUDIODRIVER": "dummy",
        # Mesa takes seconds to start, and is not what is being tested.
        "SDL_RENDER_DRIVER": "software",
        "SDL_FRAMEBUFFER_ACCELERATION": "0",
    }
