"""Measures the neural encoders on raw text, beside the bare forward pass of their transformer.
Start it through `tests/benchmarks/run neural`."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from measure import (
    HERE,
    PROGRAM,
    ROOT,
    Cost,
    count_words,
    measure,
    median,
    note,
    output,
    processor_name,
)

PEER = (sys.executable, HERE / "transformers_peer.py")
SAMPLE = ROOT / "configs/corpora/sample-it"

# What c2f costs does not depend on its weights, so one pass over a letter is enough. What `fast`
# costs depends on how many mentions it finds, so it has to learn that.
C2F = {"use": "c2f", "segment": 256, "tuning": "frozen", "epochs": 1}
ENCODERS: dict[str, tuple[dict[str, object], Path]] = {
    "c2f-3000": ({**C2F, "hidden": 3000}, SAMPLE / "test/letter.txt"),
    "c2f-256": ({**C2F, "hidden": 256}, SAMPLE / "test/letter.txt"),
    "fast": ({"use": "fast"}, SAMPLE / "train/fiction.txt"),
}


@dataclass(frozen=True)
class Bench:
    work: Path
    transformer: str
    device: str
    threads: int

    def train(self, name: str) -> Path:
        note(f"Training {name}")
        options, corpus = ENCODERS[name]
        encoder = {**options, "transformer": self.transformer, "device": self.device}
        pipeline: dict[str, object] = {"mentions": "spans", "encoder": encoder}
        if options["use"] == "c2f":
            pipeline["preprocess"] = [{"use": "tokenizer", "model": "it-fast"}]
        config = self.work / f"{name}.yaml"
        changes = {"data": {"train": str(corpus), "test": None}, "pipeline": pipeline}
        config.write_text(json.dumps({"extends": str(ROOT / "configs/sample.yaml"), **changes}))
        run = self.work / name
        output([PROGRAM, "experiment", config, "--out", run, "--threads", str(self.threads)])
        return run / "pipeline"

    def cut(self, text: Path, pieces: int) -> Path:
        part = self.work / f"{pieces}.txt"
        part.write_text(output([*PEER, "cut", self.transformer, text, str(pieces)]), "utf-8")
        return part

    def forward(self, text: Path) -> float | None:
        setting = (self.device, str(self.threads), "float32", "256")
        seconds = output([*PEER, "time", self.transformer, text, *setting])
        return float(seconds) if seconds else None

    def resolve(self, pipeline: Path, text: Path) -> Cost:
        encoder = {"device": self.device, "precision": "float32", "cache": "never"}
        return measure(
            [
                *(PROGRAM, "resolve", text, "--from", "text", "-o", self.work / "last.json"),
                *("--pipeline", pipeline, "--threads", str(self.threads)),
                *("--set", f"pipeline.encoder={json.dumps(encoder)}", "--set", "singletons=true"),
            ]
        )

    def last_mentions(self) -> int:
        entities = json.loads((self.work / "last.json").read_bytes())["entities"]
        return sum(len(entity["mentions"]) for entity in entities)


def rows(
    bench: Bench, pipelines: dict[str, Path], source: Path, pieces: int, repeats: int
) -> Iterator[str]:
    one_piece, short, long = (bench.cut(source, size) for size in (1, pieces, 10 * pieces))
    # The peer takes the same time for every segment, so the short text is enough for it.
    bare: list[float] = []
    costs: dict[tuple[str, Path], list[Cost]] = {}
    mentions: dict[tuple[str, Path], int] = {}
    # In turns, so that a busy spell slows all. The long text is read once.
    for turn in range(repeats):
        if seconds := bench.forward(short):
            bare.append(pieces / seconds)
        for name, pipeline in pipelines.items():
            note(f"Measuring {name}, {turn + 1} of {repeats}")
            for text in (one_piece, short, long) if turn == repeats - 1 else (one_piece, short):
                costs.setdefault((name, text), []).append(bench.resolve(pipeline, text))
                mentions[name, text] = bench.last_mentions()

    bare_rate = statistics.median(bare) if bare else None
    if bare_rate:
        yield f"| `transformers`, forward pass alone | {pieces:,} | {bare_rate:,.0f} | 1.00 | | | |"
    else:
        note("No ratios: set RIMANDO_PYTHON to an interpreter whose torch can use this device.")
    for name in pipelines:
        start_up = median(costs[name, one_piece])
        for text, size in ((short, pieces), (long, 10 * pieces)):
            cost = median(costs[name, text])
            seconds = cost.wall - start_up.wall
            cells = [
                f"`{name}`",
                f"{size:,}",
                f"{size / seconds:,.0f}" if seconds > 0 else "too short to time",
                f"{size / seconds / bare_rate:.2f}" if seconds > 0 and bare_rate else "",
                f"{cost.megabytes:,.0f}",
                f"{cost.megabytes - start_up.megabytes:,.0f}",
                f"{100 * mentions[name, text] / count_words(text):.0f}",
            ]
            yield f"| {' | '.join(cells)} |"


def transformer_of(pipeline: Path) -> str:
    for line in output([PROGRAM, "check", pipeline / "pipeline.yaml", "--show"]).splitlines():
        key, _, value = line.strip().partition(": ")
        if key == "transformer":
            return value.strip('"')
    sys.exit(f"{pipeline} has no neural encoder.")


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add(
        "encoders",
        nargs="*",
        metavar="NAME[=PIPELINE]",
        help=(
            f"any of {', '.join(ENCODERS)}, which are trained here; or a name and the folder of a "
            "trained pipeline. By default, all three"
        ),
    )
    add("--device", default="cpu", help="cpu, cuda or cuda:N")
    add("--threads", type=int, default=len(os.sched_getaffinity(0)))
    add("--transformer", help="by default that of the given pipelines, or else a random BERT")
    add("--shape", nargs=2, default=["12", "768"], metavar=("LAYERS", "WIDTH"), help="of that BERT")
    add("--text", type=Path, help="by default the sample corpus")
    add("--pieces", type=int, help="of the short text, a tenth of the long; 4,096, on a GPU 40,960")
    add("--repeats", type=int, default=2, help="runs behind each median on the short text")
    return parser.parse_args()


def sample_text(work: Path) -> Path:
    text = work / "sample.txt"
    files = sorted((SAMPLE / "train").iterdir(), reverse=True)
    lines = "".join(output([PROGRAM, "convert", file, "--to", "json"]) for file in files)
    text.write_text("\n\n".join(json.loads(line)["text"] for line in lines.splitlines()), "utf-8")
    return text


def main(options: argparse.Namespace, work: Path) -> None:
    given: dict[str, Path | None] = {}
    for item in options.encoders or ENCODERS:
        name, _, folder = item.partition("=")
        if not folder and name not in ENCODERS:
            sys.exit(f"Choose among {', '.join(ENCODERS)}, or write {name}=PIPELINE.")
        run = Path(folder, "pipeline")
        given[name] = (run if run.is_dir() else Path(folder)) if folder else None

    named = {transformer_of(folder) for folder in given.values() if folder}
    if options.transformer:
        own = Path(options.transformer)
        named.add(str(own.resolve()) if own.is_dir() else options.transformer)
    if len(named) > 1:
        sys.exit(f"One run compares one transformer, and these have {' and '.join(sorted(named))}.")
    source = options.text or sample_text(work)
    if not named:
        output([*PEER, "make", work / "bert", source, *options.shape])
    transformer = min(named, default=str(work / "bert"))

    bench = Bench(work, transformer, options.device, options.threads)
    pipelines = {name: folder or bench.train(name) for name, folder in given.items()}
    pieces = options.pieces or (4096 if options.device == "cpu" else 40960)
    table = list(rows(bench, pipelines, source, pieces, max(options.repeats, 1)))

    model = transformer if named else f"a random BERT of {' × '.join(options.shape)}"
    print(f"{processor_name()}, {bench.threads} threads, device {bench.device}, float32; {model}.")
    print("A run on one piece, which loads the weights, is taken off each time and each peak")
    print("under “Above the weights”. Memory is the host's.\n")
    print(
        "| What | Pieces | Pieces a second | Ratio | Peak MB | Above the weights "
        "| Mentions in 100 words |"
    )
    print("|---|---|---|---|---|---|---|", *table, sep="\n")


if __name__ == "__main__":
    try:
        with tempfile.TemporaryDirectory(prefix="rimando-benchmark-") as scratch:
            # The heads' cached inputs are of no use afterwards.
            os.environ["RIMANDO_CACHE"] = scratch
            main(read_options(), Path(scratch))
    except subprocess.CalledProcessError as error:
        sys.exit(str(error))
