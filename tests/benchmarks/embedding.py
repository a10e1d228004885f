"""Python beside the command, and the memory of a long stream. Start it through tests/benchmarks/run."""

import json
import sys
import tempfile
from pathlib import Path

from measure import EXAMPLE, PROGRAM, measure, median

BATCH = """
import json, sys, rimando
texts = (json.loads(line)["text"] for line in open(sys.argv[1], encoding="utf-8"))
for document in rimando.load("it-fast").pipe(texts):
    pass
"""


def write_stream(file: Path, texts: list[str], count: int) -> Path:
    with file.open("w", encoding="utf-8") as lines:
        for number in range(count):
            print(json.dumps({"id": number, "text": texts[number % len(texts)]}), file=lines)
    return file


def main(work: Path) -> None:
    story = EXAMPLE.read_text(encoding="utf-8")
    stories = write_stream(work / "stories", [story], 5000)
    # In turns, so that a busy spell slows both.
    turns = [
        (measure([PROGRAM, "resolve", stories]), measure([sys.executable, "-c", BATCH, stories]))
        for _ in range(3)
    ]
    command, python = (median(costs) for costs in zip(*turns, strict=True))
    sentences = story.split(". ")
    short, long = (
        measure([PROGRAM, "resolve", write_stream(work / "stream", sentences, count)])
        for count in (10_000, 100_000)
    )
    print("| What | Measured |\n|---|---|")
    print(
        f"| 5,000 short stories through Python's `pipe`, against the command | "
        f"{command.wall / python.wall:.2f} times the speed "
        f"({python.wall:.1f} s and {command.wall:.1f} s, start-up included) |"
    )
    print(
        f"| Peak memory of a stream of 100,000 sentences, against one of 10,000 | "
        f"{long.megabytes / short.megabytes:.2f} times "
        f"({long.megabytes:.0f} and {short.megabytes:.0f} MB) |"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
