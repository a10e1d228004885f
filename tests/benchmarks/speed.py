"""Measures the Italian pipelines beside their peers, and prints a Markdown table. Start it through
tests/benchmarks/run."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

import classic
import it_neural
from measure import ROOT, Row, note, processor_name

PAGE = ROOT / "docs/speed.md"
OPENING, CLOSING = "<!-- tests/benchmarks/run --write -->\n", "<!-- end -->\n"


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("part", choices=["all", "classic", "it-neural"])
    add("--data", type=Path, required=True, help="the folder of corpora")
    add("--work", type=Path, required=True, help="keeps the peers' models")
    add("--repeats", type=int, default=3, help="runs behind each median")
    add("--device", default="cpu", help="of it-neural and its peer: cpu, cuda or cuda:N")
    add("--threads", type=int, default=len(os.sched_getaffinity(0)), help="of those too")
    add("--write", action="store_true", help="also put the table into docs/speed.md")
    options = parser.parse_args()
    if options.write and (options.part != "all" or options.device != "cpu"):
        parser.error("--write takes the whole table, on the CPU")
    return options


def main(options: argparse.Namespace) -> None:
    repeats = max(options.repeats, 1)
    parts = []
    if options.part != "classic":
        novel = options.data / "it/text/deledda-canne-al-vento.txt"
        setting = it_neural.Setting(novel, options.work, options.device, options.threads, repeats)
        parts.append(it_neural.rows(setting))
    if options.part != "it-neural":
        parts.append(classic.rows(options.data, options.work, repeats))
    rows: list[Row] = []
    for row in (row for part in parts for row in part):
        note(": ".join(row))
        rows.append(row)

    table = (
        f"{processor_name()}, {options.threads} threads; medians of {repeats} runs.\n\n"
        "| What | Measured |\n|---|---|\n"
    ) + "".join(f"| {what} | {measured} |\n" for what, measured in rows)
    print(table, end="")
    if options.write:
        before, _, rest = PAGE.read_text(encoding="utf-8").partition(OPENING)
        after = rest.partition(CLOSING)[2]
        PAGE.write_text(f"{before}{OPENING}\n{table}\n{CLOSING}{after}", encoding="utf-8")


if __name__ == "__main__":
    try:
        main(read_options())
    except subprocess.CalledProcessError as error:
        sys.exit(str(error))
