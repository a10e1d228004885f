"""usage: python3 tests/browser/visit.py PAGE [STEP ARGUMENT]...

Opens a page in headless Chromium, and takes the steps in order. The status is 1 if one fails, or
if the page logs anything or asks for another file.

  size WIDTHxHEIGHT[xSCALE]   of the window, before the page opens (default: 1440x900)
  scheme light|dark
  scroll|hover|click|focus SELECTOR[@TEXT]
                              the first visible match, or the first whose text starts with TEXT
  press KEY                   Tab, Enter, Escape, ArrowLeft, ArrowDown and so on
  print EXPRESSION            JavaScript, whose value is printed as a line of JSON
  screenshot FILE             a PNG of the window, or a PDF of the printed page
"""

import json
import sys
from collections.abc import Callable
from pathlib import Path

from browser import Browser, BrowserError, start_browser


def visit(browser: Browser, page: Path, steps: list[tuple[str, str]]) -> None:
    actions: dict[str, Callable[[str], object]] = {
        "size": lambda _: None,
        "scheme": lambda scheme: browser.send(
            "Emulation.setEmulatedMedia",
            features=[{"name": "prefers-color-scheme", "value": scheme}],
        ),
        "scroll": browser.scroll,
        "hover": browser.hover,
        "click": browser.click,
        "focus": browser.focus,
        "press": browser.press,
        "print": lambda expression: print(json.dumps(browser.evaluate(expression))),
        "screenshot": browser.screenshot,
    }
    if any(step not in actions for step, _ in steps):
        sys.exit(__doc__)
    width, height, *scale = dict(steps).get("size", "1440x900").split("x")
    browser.resize(int(width), int(height), *map(float, scale))
    browser.open(page)
    for step, argument in steps:
        actions[step](argument)


def main() -> None:
    if len(sys.argv) % 2 != 0 or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    steps = list(zip(sys.argv[2::2], sys.argv[3::2], strict=True))
    problems: list[str] = []
    try:
        with start_browser() as browser:
            problems = browser.problems
            visit(browser, Path(sys.argv[1]), steps)
    except (BrowserError, OSError) as error:
        problems.append(str(error))
    sys.exit("\n".join(problems) or None)


if __name__ == "__main__":
    main()
