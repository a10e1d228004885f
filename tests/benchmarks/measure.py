"""What the benchmarks share: where things are, and how a command is timed."""

import os
import platform
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
LAUNCHER = ROOT / "rimando"
PROGRAM = ROOT / "build/pinned/bin/rimando"
EXAMPLE = ROOT / "pipelines/it-fast/example.txt"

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


def output(command: Command) -> str:
    return subprocess.check_output(command, encoding="utf-8")


def note(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def count_words(text: Path) -> int:
    """Between spaces, so that every system is credited with the same number."""
    return len(text.read_text(encoding="utf-8").split())


def cut_into_files(text: Path, work: Path) -> Path:
    """A folder with a file for each 100 lines."""
    folder = work / f"{text.stem}-parts"
    folder.mkdir(exist_ok=True)
    lines = text.read_text(encoding="utf-8").splitlines(keepends=True)
    for start in range(0, len(lines), 100):
        (folder / f"{start}.txt").write_text("".join(lines[start : start + 100]), encoding="utf-8")
    return folder


def two_threads(what: str, command: Callable[[int], Command], repeats: int) -> Iterator[Row]:
    """Two processes show what a second core is worth, which is seldom a factor of two."""
    if len(os.sched_getaffinity(0)) < 2:
        return
    alone: list[Cost] = []
    threaded: list[Cost] = []
    paired: list[Cost] = []
    for _ in range(repeats):
        alone.append(measure(command(1)))
        threaded.append(measure(command(2)))
        with ThreadPoolExecutor(2) as pool:
            paired += pool.map(measure, [command(1)] * 2)
    by_threads = median(alone).wall / median(threaded).wall
    by_processes = 2 * median(alone).wall / median(paired).wall
    share = by_threads / by_processes
    yield (
        f"{what}: what two threads gain, against two processes",
        f"**{share:.2f}** ({by_threads:.2f} and {by_processes:.2f} times one thread)",
    )


def processor_name() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    for line in cpuinfo.read_text().splitlines() if cpuinfo.exists() else []:
        if line.startswith("model name"):
            return line.partition(":")[2].strip()
    return platform.processor() or platform.machine()
