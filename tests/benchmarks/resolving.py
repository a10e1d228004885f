"""What the benchmarks of books, messy text and scale share."""

import argparse
import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from measure import PROGRAM, Command, output

DATA = Path(os.environ.get("RIMANDO_DATA", "."))
NOVELS = DATA / "it/text"
STORIES = DATA / "it/golemcoref/train.conll.gz"

Document = dict[str, Any]


def make_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--program", default=PROGRAM, help="the rimando to run")
    parser.add_argument("--pipeline", default="it-fast")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    return parser


class Resolver:
    """One pipeline with its settings, on one thread."""

    def __init__(self, program: Path, pipeline: str, settings: Sequence[str]) -> None:
        self.program = program
        self.options = ["--pipeline", pipeline, "--threads", "1", "--quiet"]
        for setting in settings:
            self.options += ["--set", setting]

    def command(self, *arguments: str | Path) -> Command:
        return [self.program, "resolve", *self.options, *arguments]

    def run(self, *arguments: str | Path) -> str:
        return output(self.command(*arguments))

    def conll_score(self, key: Path, response: Path) -> float:
        scores = json.loads(output([self.program, "score", key, response, "--json", "--quiet"]))
        return float(scores["conll"])


def read_documents(lines: str) -> list[Document]:
    return [json.loads(line) for line in lines.split("\n") if line]


def write_documents(file: Path, documents: Sequence[Document]) -> Path:
    file.write_text("".join(json.dumps(each) + "\n" for each in documents), encoding="utf-8")
    return file


def print_table(head: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    for row in (head, ["---", *["--:"] * (len(head) - 1)], *rows):
        print("| " + " | ".join(row) + " |")
    print()
