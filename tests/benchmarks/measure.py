"""Runs the benchmarks and prints them as a Markdown table. Start it through tests/benchmarks/run."""

import argparse
import os
import platform
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
LAUNCHER = ROOT / "rimando"
PROGRAM = ROOT / "build/pinned/bin/rimando"
EXAMPLE = ROOT / "pipelines/it-fast/example.txt"
PEER = (sys.executable, HERE / "udpipe_peer.py")

# The written treebanks in UD version 2, less those that overlap ISDT dev.
TREEBANKS = (
    "it_vit-*",
    "it_partut-ud-train*",
    "it_partut-ud-test*",
    "it_markit-*",
    "it_parlamint-*",
    "it_twittiro-*",
    "it_valico-corrected*",
)

Command = Sequence[str | Path]
Row = tuple[str, str]


@dataclass(frozen=True)
class Cost:
    wall: float
    processor: float
    megabytes: float


def measure(command: Command) -> Cost:
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as child:
        _, status, usage = os.wait4(child.pid, 0)
        wall = time.perf_counter() - start
        child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode != 0:
        raise subprocess.CalledProcessError(child.returncode, command)
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Cost(wall, usage.ru_utime + usage.ru_stime, peak_bytes / 1e6)


def median(costs: Sequence[Cost]) -> Cost:
    return Cost(
        statistics.median(cost.wall for cost in costs),
        statistics.median(cost.processor for cost in costs),
        max(cost.megabytes for cost in costs),
    )


def resolve(text: Path) -> Command:
    return [PROGRAM, "resolve", text, "--to", "json", "--threads", "1"]


def count_words(text: Path) -> int:
    """Between spaces, so that every system is credited with the same number."""
    return len(text.read_text(encoding="utf-8").split())


def udpipe_model(data: Path, work: Path) -> Path:
    model = work / "italian.udpipe"
    if not model.exists():
        print(f"Training {model}, which takes a few minutes, once.", file=sys.stderr)
        files = [file for name in TREEBANKS for file in sorted((data / "it/ud").glob(name))]
        subprocess.run(["nice", *PEER, "train", model, *files], check=True, stdout=sys.stderr)
    return model


def throughput(data: Path, work: Path, repeats: int) -> Iterator[Row]:
    novel = data / "it/text/deledda-canne-al-vento.txt"
    peer: Command = [*PEER, "time", udpipe_model(data, work), novel]
    ours: list[Cost] = []
    theirs: list[float] = []
    # In turns, so that a busy spell slows both.
    for _ in range(repeats):
        ours.append(measure(resolve(novel)))
        theirs.append(float(subprocess.check_output(peer)))
    words = count_words(novel)
    our_rate = words / median(ours).processor
    their_rate = words / statistics.median(theirs)
    yield (
        f"Whole `it-fast` on *Canne al vento* ({words:,} words), one thread, start-up included",
        f"{our_rate:,.0f} words a CPU second",
    )
    yield (
        "UDPipe 1's tokeniser, tagger and parser on the same, start-up left out",
        f"{their_rate:,.0f} words a CPU second",
    )
    yield "`it-fast` against UDPipe", f"{our_rate / their_rate:.1f} times as fast"


def start_to_exit(title: str, command: Command, repeats: int) -> Row:
    cost = median([measure(command) for _ in range(repeats)])
    return title, f"{cost.wall:.3f} s ({cost.processor:.3f} s of CPU)"


def scaling(data: Path, work: Path, repeats: int) -> Iterator[Row]:
    novel = data / "it/text/svevo-la-coscienza-di-zeno.txt"
    text = novel.read_text(encoding="utf-8")
    tenth = work / "tenth.txt"
    tenth.write_text(text[: text.index("\n", len(text) // 10)], encoding="utf-8")
    one_word = work / "one-word.txt"
    one_word.write_text("Zeno\n", encoding="utf-8")

    rounds = [[measure(resolve(file)) for file in (one_word, tenth, novel)] for _ in range(repeats)]
    start_up, short, whole = (median(costs) for costs in zip(*rounds, strict=True))
    short_pace = (short.processor - start_up.processor) / count_words(tenth)
    whole_pace = (whole.processor - start_up.processor) / count_words(novel)
    yield (
        f"*La coscienza di Zeno* ({count_words(novel):,} words) as one document, one thread",
        f"{whole.wall:.2f} s; {whole.megabytes:.0f} MB at the peak",
    )
    yield (
        "Its CPU time a word against that of its first tenth, start-up left out",
        f"{whole_pace / short_pace:.2f} times ({whole_pace * 1e6:.1f} and {short_pace * 1e6:.1f} µs)",
    )


def processor_name() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    for line in cpuinfo.read_text().splitlines() if cpuinfo.exists() else []:
        if line.startswith("model name"):
            return line.partition(":")[2].strip()
    return platform.processor() or platform.machine()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of corpora")
    parser.add_argument("--work", type=Path, required=True, help="keeps the peer's model")
    parser.add_argument("--repeats", type=int, default=5, help="runs behind each median")
    options = parser.parse_args()
    data, work, repeats = options.data, options.work, max(options.repeats, 1)

    # Builds the program if need be, and warms the caches.
    measure([LAUNCHER, "resolve", EXAMPLE])
    litbank = data / "scorer/litbank"
    rows = [
        *throughput(data, work, repeats),
        start_to_exit(
            "One short text through `./rimando`, start to exit",
            [LAUNCHER, "resolve", EXAMPLE],
            repeats,
        ),
        *scaling(data, work, repeats),
        start_to_exit(
            "Scoring the LitBank pair, all metrics, start to exit",
            [PROGRAM, "score", litbank / "key.conll.gz", litbank / "response.conll.gz"],
            repeats,
        ),
    ]
    print(f"{processor_name()}, {os.cpu_count()} cores; medians of {repeats} runs.\n")
    print("| What | Measured |\n|---|---|")
    for what, measured in rows:
        print(f"| {what} | {measured} |")


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(str(error))
