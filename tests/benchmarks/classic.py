"""The rows of `it-fast` and of the scorer in the table of speed.py."""

import statistics
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from measure import (
    EXAMPLE,
    HERE,
    LAUNCHER,
    PROGRAM,
    Command,
    Cost,
    Row,
    count_words,
    cut_into_files,
    measure,
    median,
    note,
    two_threads,
)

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


def resolve(text: Path, threads: int = 1) -> Command:
    return [PROGRAM, "resolve", text, "--to", "json", "--threads", str(threads)]


def udpipe_model(data: Path, work: Path) -> Path:
    model = work / "italian.udpipe"
    if not model.exists():
        note(f"Training {model}, which takes a few minutes, once.")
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


def rows(data: Path, work: Path, repeats: int) -> Iterator[Row]:
    measure(resolve(EXAMPLE))
    yield from throughput(data, work, repeats)
    yield start_to_exit(
        "`it-fast` on one short text through `./rimando`, start to exit",
        [LAUNCHER, "resolve", EXAMPLE],
        repeats,
    )
    novel = data / "it/text/svevo-la-coscienza-di-zeno.txt"
    yield from two_threads(
        "`it-fast` on *La coscienza di Zeno*", lambda threads: resolve(novel, threads), repeats
    )
    parts = cut_into_files(novel, work)
    yield from two_threads(
        "The same as files of 100 lines", lambda threads: resolve(parts, threads), repeats
    )
    litbank = data / "scorer/litbank"
    yield start_to_exit(
        "Scoring the LitBank pair, all metrics, start to exit",
        [PROGRAM, "score", litbank / "key.conll.gz", litbank / "response.conll.gz"],
        repeats,
    )
