"""What the campaign's page costs: to download, to play and for a tick. `./run benchmark page` runs it."""

import gzip
import statistics
import sys
import tempfile
from pathlib import Path

from browser import DESKTOP, Browser, Page, Site
from exporting import BUILD, LEDGE, ROOT, build_for, export_page, run

CAMPAIGN = ROOT / "levels" / "campaign"
FRAMES = 600
MEBIBYTE = 1 << 20

TIME_FRAMES = """addEventListener("DOMContentLoaded", () => {
    const create = createProgram;
    window.frameTimes = [];
    createProgram = async settings => {
        const program = window.program = await create(settings);
        return {...program, _page_frame(...values) {
            const start = performance.now();
            const status = program._page_frame(...values);
            frameTimes.push([start, performance.now() - start]);
            return status;
        }};
    };
})"""


def report(what, found, limit, within):
    print(f"{what}: {found} ({'within' if within else 'MISSES'} {limit})", flush=True)
    return within


def processor_seconds(page):
    return sum(
        process["cpuTime"] for process in page.browser.call("SystemInfo.getProcessInfo")["processInfo"]
    )


def measure_download(folder, page, site, address, state):
    site.requests.clear()
    site.held.add(".ogg")
    page.visit(f"{site.url}/{address}index.html")
    page.wait_for_state(state)
    files = [folder / path[1:] for path in site.requests if not path.endswith(".ogg")]
    sizes = {path.name: len(gzip.compress(path.read_bytes(), 6)) for path in files}
    site.held.clear()
    print(*(f"{name} {size:,}" for name, size in sizes.items()), sep="; ")
    return sum(sizes.values())


def measure_page(folder, page, site):
    print(
        f"Compressed bytes before the editor: {measure_download(folder, page, site, 'editor/', 'editing'):,}"
    )
    total = measure_download(folder, page, site, "", "title")
    yield report("Compressed bytes before the title", f"{total:,}", "2,000,000", total <= 2_000_000)

    page.wait_for_state("level", meanwhile=lambda: page.press("Enter"))
    page.key("ArrowRight", True)
    page.value("frameTimes.length = 0")
    memory, busy = 0, processor_seconds(page)
    while page.value("frameTimes.length") < FRAMES:
        for down in (True, False):
            page.key("Space", down)
            page.frames(20)
        heap = page.call("Runtime.getHeapUsage")
        outside = heap.get("backingStorageSize", 0) + heap.get("embedderHeapUsedSize", 0)
        memory = max(memory, heap["totalSize"] + outside + page.value("program.HEAPU8.length"))
    busy = processor_seconds(page) - busy
    starts, costs = zip(*page.value("frameTimes"))
    rate = 1000 * (len(starts) - 1) / (starts[-1] - starts[0])
    print(f"A frame's script: median {statistics.median(costs):.1f} ms, longest {max(costs):.1f} ms")
    print(f"Processor time for a frame, in all of Chromium: {1000 * busy / len(starts):.1f} ms")
    yield report("Frames a second", f"{rate:.1f}", "60", rate >= 59)
    yield report("MiB of memory", f"{memory / MEBIBYTE:.0f}", "128", memory <= 128 * MEBIBYTE)


def measure_tick(scratch):
    level, replay = min(CAMPAIGN.glob("01-*.json")), scratch / "win.txt"
    run(LEDGE, "solve", level, "--out", replay)
    run("ninja", "-C", BUILD, "tests/bench/workload")
    programs = ([BUILD / "tests/bench/workload"], ["node", build_for("web", "workload.js")])
    rounds = [
        [
            int(run("env", f"LEDGE_DATA={ROOT}", *program, "tick", level, replay, 2000).split()[1])
            for program in programs
        ]
        for _ in range(9)
    ]
    native, web = map(min, zip(*rounds))
    return report(
        "A tick", f"{web} ns, {web / native:.2f} times the native {native}", "2", 0 < web <= 2 * native
    )


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name) / "page"
        export_page(CAMPAIGN, folder)
        site, browser = Site(folder), Browser()
        try:
            page = Page(browser, {**DESKTOP, "width": 1280, "height": 720}, TIME_FRAMES)
            results = list(measure_page(folder, page, site))
        finally:
            browser.close()
            site.close()
        return all([*results, measure_tick(Path(name))])


if __name__ == "__main__":
    sys.exit(not main())
