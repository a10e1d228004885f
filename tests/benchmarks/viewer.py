"""Times the viewer on a whole novel, beside a plain page. Start it through tests/benchmarks/run."""

import argparse
import html
import os
import statistics
import subprocess
import time
from collections import Counter
from pathlib import Path

from browser import Browser, BrowserError, start_browser
from measure import PROGRAM, count_words, processor_name

# The novel has no annotation, so the pipeline's own chains stand in for a key.
SIDES = {
    "key": "pipeline.encoder.link_bias=0",
    "eager": "pipeline.encoder.link_bias=1",
    "wary": "pipeline.encoder.link_bias=-1",
    "no-zeros": "pipeline.mentions.zeros=false",
}


def make_pages(novel: Path, work: Path) -> dict[str, Path]:
    work.mkdir(parents=True, exist_ok=True)
    plain, resolved, compared = (work / f"{name}.html" for name in ("plain", "one", "four"))
    paragraphs = novel.read_text(encoding="utf-8").split("\n\n")
    body = "".join(f"<p>{html.escape(paragraph)}</p>" for paragraph in paragraphs)
    plain.write_text(f'<!DOCTYPE html><meta charset="utf-8">{body}', encoding="utf-8")
    subprocess.run([PROGRAM, "resolve", novel, "-o", resolved], check=True)
    sides = [work / f"{name}.json" for name in SIDES]
    for side, setting in zip(sides, SIDES.values(), strict=True):
        if not side.exists():
            subprocess.run([PROGRAM, "resolve", novel, "--set", setting, "-o", side], check=True)
    subprocess.run([PROGRAM, "analyse", *sides, "-o", compared], check=True)
    return {
        "The text alone, a paragraph an element": plain,
        "`resolve --to html`": resolved,
        "`analyse --to html`, a key beside three systems": compared,
    }


def processor_times(browser: Browser) -> Counter[int]:
    """Milliseconds, by process."""
    processes = browser.send("SystemInfo.getProcessInfo")["processInfo"]
    return Counter({process["id"]: round(1000 * process["cpuTime"]) for process in processes})


def time_page(page: Path) -> tuple[float, float, float]:
    """Seconds and CPU seconds until the text is drawn, and seconds until a hover's effect is."""
    with start_browser() as browser:
        browser.resize(1440, 900)
        # The browser's own start-up goes on for a while after it first answers.
        idle = Counter[int]()
        while (processor_times(browser) - idle).total() > 50:
            idle = processor_times(browser)
            time.sleep(0.5)
        idle = processor_times(browser)
        start = time.perf_counter()
        browser.open(page)
        browser.scroll(".sheet, body > p")
        opened = time.perf_counter() - start
        processor = (processor_times(browser) - idle).total() / 1000
        # The first colour is that of the most mentioned entity.
        spot = browser.locate(".mark.colour0, body > p")
        start = time.perf_counter()
        browser.point_at(spot)
        hovered = time.perf_counter() - start
        if browser.problems or not browser.evaluate("!!document.querySelector('.lit, body > p')"):
            raise BrowserError(f"{page} does not work: {browser.problems}")
    return opened, processor, hovered


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of corpora")
    parser.add_argument("--work", type=Path, required=True, help="keeps the pages")
    parser.add_argument("--repeats", type=int, default=5, help="fresh browsers behind each median")
    options = parser.parse_args()
    novel = options.data / "it/text/svevo-la-coscienza-di-zeno.txt"
    pages = make_pages(novel, options.work)
    # In turns, so that a busy spell slows all.
    rounds = [[time_page(page) for page in pages.values()] for _ in range(max(options.repeats, 1))]

    print(f"{processor_name()}, {os.cpu_count()} cores; medians of {len(rounds)} runs.\n")
    print(f"| Page of {count_words(novel):,} words | Size | First screen | Its CPU time | Hover |")
    print("|---|--:|--:|--:|--:|")
    for (title, page), times in zip(pages.items(), zip(*rounds, strict=True), strict=True):
        opened, cpu, hovered = map(statistics.median, zip(*times, strict=True))
        size = page.stat().st_size / 1e6
        print(
            f"| {title} | {size:.1f} MB | {opened:.2f} s | {cpu:.2f} s | {hovered * 1000:.0f} ms |"
        )


if __name__ == "__main__":
    main()
