"""A batch over a folder of tiny files. Start it through tests/benchmarks/run."""

import os
import tempfile
from pathlib import Path

from measure import EXAMPLE, PROGRAM, Cost, measure


def write_texts(folder: Path, count: int) -> Path:
    story = EXAMPLE.read_text(encoding="utf-8")
    sentences = story.split(". ")
    folder.mkdir()
    for number in range(count):
        text = sentences[number % len(sentences)]
        (folder / f"document-{number:06}.txt").write_text(text, encoding="utf-8")
    os.sync()
    return folder


def resolve(folder: Path, *output: str | Path) -> Cost:
    return measure([PROGRAM, "resolve", folder, "--threads", "1", "--quiet", *output])


def main(work: Path) -> None:
    few, many = write_texts(work / "few", 10_000), write_texts(work / "many", 100_000)
    rows = {
        "10,000 files into a folder": resolve(few, "-o", work / "few-results"),
        "100,000 files into a folder": resolve(many, "-o", work / "results"),
        "The same again, with nothing to do": resolve(many, "-o", work / "results"),
        "100,000 files into one JSON file": resolve(many, "-o", work / "all.json"),
        "100,000 files to standard output": resolve(many),
    }
    print("| Run | Wall time | Processor time | Peak memory |\n|---|---|---|---|")
    for name, cost in rows.items():
        print(f"| {name} | {cost.wall:.1f} s | {cost.processor:.1f} s | {cost.megabytes:.0f} MB |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
