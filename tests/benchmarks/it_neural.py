"""The rows of `it-neural` and of training in the table of speed.py."""

import json
import statistics
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from measure import (
    HERE,
    PROGRAM,
    ROOT,
    Command,
    Row,
    count_words,
    cut_into_files,
    measure,
    median,
    note,
    output,
    two_threads,
)

PIPELINE = ROOT / "pipelines/it-neural"
PIN = json.loads((PIPELINE / "weights/encoder/fast/transformer.json").read_bytes())
MODEL: str = PIN["name"]
SEGMENT = "512"


def peer(name: str, *arguments: str | Path) -> Command:
    return [sys.executable, HERE / f"{name}_peer.py", *arguments]


@dataclass(frozen=True)
class Setting:
    novel: Path
    work: Path
    device: str
    threads: int
    repeats: int

    def resolve(self, text: Path, threads: int | None = None) -> Command:
        return [
            *(PROGRAM, "resolve", text, "--pipeline", "it-neural", "--to", "json"),
            *("--threads", str(threads or self.threads)),
            *("--set", f"pipeline.encoder.device={self.device}"),
        ]

    def seconds_after_start_up(self, text: Path, one_word: Path) -> float:
        return measure(self.resolve(text)).wall - measure(self.resolve(one_word)).wall

    def opening(self, pieces: int) -> Path:
        part = self.work / f"opening-{pieces}.txt"
        part.write_text(
            output(peer("transformers", "cut", MODEL, self.novel, str(pieces))), "utf-8"
        )
        return part


def peers_of(setting: Setting, text: Path) -> dict[str, Command]:
    threads = str(setting.threads)
    number_type = "float32" if setting.device == "cpu" else "bfloat16"
    bare = peer("transformers", "time", MODEL, text, setting.device, threads, number_type, SEGMENT)
    peers = {f"The bare transformer in `transformers`, {number_type}": bare}
    if setting.device != "cpu":
        return peers
    exported, fcoref = setting.work / f"{PIN['commit']}.onnx", setting.work / "fcoref"
    if not exported.exists():
        note(f"Exporting {MODEL} to ONNX, which takes a few minutes and 10 GB of memory, once.")
        output(peer("onnx", "export", MODEL, exported))
    if not (fcoref / "tokenizer.json").exists():
        output(peer("fastcoref", "make", fcoref))
    return {
        **peers,
        "The bare transformer in ONNX Runtime, int8": peer(
            "onnx", "time", MODEL, exported, text, threads, SEGMENT
        ),
        "`fastcoref`, raw text to clusters, with its far smaller transformer": peer(
            "fastcoref", "time", fcoref, text, threads
        ),
    }


def throughput(setting: Setting) -> Iterator[Row]:
    # A peer takes the same time for each segment, so it gets fewer. We need more for both threads
    # to be busy to near the end.
    on_gpu = setting.device != "cpu"
    their_text, our_text = map(setting.opening, (408_000, 1_632_000) if on_gpu else (4080, 16320))
    # A document is linked on one thread, so it takes many to keep a GPU busy.
    our_input = cut_into_files(our_text, setting.work) if on_gpu else our_text
    one_word = setting.opening(1)
    peers = peers_of(setting, their_text)
    ours: list[float] = []
    theirs: dict[str, list[float]] = {name: [] for name in peers}
    measure(setting.resolve(one_word))
    # In turns, so that a busy spell slows all.
    for turn in range(setting.repeats):
        note(f"Measuring it-neural and its peers, {turn + 1} of {setting.repeats}")
        ours.append(setting.seconds_after_start_up(our_input, one_word))
        for name, command in peers.items():
            theirs[name].append(float(output(command)))

    # By the piece, of which the peers have exactly a quarter; shown by our text's words.
    words = count_words(our_text)
    our_rate = words / statistics.median(ours)
    what = (
        f"{words:,} words in files of 100 lines, from copies of *Canne al vento*"
        if on_gpu
        else f"the first {words:,} words of *Canne al vento*"
    )
    yield f"Whole `it-neural` on {what}, start-up left out", f"{our_rate:,.0f} words a second"
    for name, seconds in theirs.items():
        rate = words / (4 * statistics.median(seconds))
        yield (
            name,
            f"{rate:,.0f} words a second; `it-neural` is **{our_rate / rate:.2f}** times that",
        )
    if on_gpu:
        seconds_a_novel = statistics.median(
            setting.seconds_after_start_up(setting.novel, one_word) for _ in range(setting.repeats)
        )
        yield (
            "`it-neural` on that novel as one document, start-up left out",
            f"{count_words(setting.novel) / seconds_a_novel:,.0f} words a second",
        )


def short_text(setting: Setting) -> Row:
    cost = median([measure(setting.resolve(PIPELINE / "example.txt")) for _ in range(5)])
    return (
        "`it-neural` on one short text, start to exit, warm cache",
        f"**{cost.wall:.2f} s**; **{cost.megabytes:.0f} MB** at the peak",
    )


def training_step(setting: Setting) -> Row:
    batch, segment, steps = 16, 128, 6
    recipe = {"text": [str(setting.novel)], "objective": "masked-tokens", "held_out": 0}
    sizes = {"vocabulary": 8000, "batch": batch, "segment": segment, "device": "cpu"}
    ours, theirs = [], []
    for _ in range(setting.repeats):
        with tempfile.TemporaryDirectory(dir=setting.work) as scratch:
            config = Path(scratch, "config.yaml")
            config.write_text(json.dumps({**recipe, **sizes}))
            first, all_steps = (
                measure(
                    [
                        *(PROGRAM, "pretrain", config, "--out", f"{scratch}/{count}", "--quiet"),
                        *("--set", f"steps={count}", "--threads", str(setting.threads)),
                    ]
                ).wall
                for count in (1, 1 + steps)
            )
            ours.append((all_steps - first) / steps)
            shape = (str(batch), str(segment), str(setting.threads))
            theirs.append(float(output(peer("transformers", "train", f"{scratch}/1", *shape))))
    our_step, their_step = statistics.median(ours), statistics.median(theirs)
    return (
        f"A step of `pretrain` (12 layers of 256, {batch} × {segment} pieces), against PyTorch",
        f"**{their_step / our_step:.2f}** times as fast ({our_step:.2f} and {their_step:.2f} s)",
    )


def rows(setting: Setting) -> Iterator[Row]:
    if setting.device == "cpu":
        peaks = output([PROGRAM.with_name("benchmark-peak"), str(setting.threads)]).split()
        yield (
            "The processor's peak in matrix products, in billions of operations a second",
            "oneDNN has {} in float32 and {} in int8; our int8 has {}".format(*peaks),
        )
    yield from throughput(setting)
    yield short_text(setting)
    if setting.device == "cpu":
        text = setting.opening(16320)
        yield from two_threads(
            "`it-neural` on that opening", lambda threads: setting.resolve(text, threads), 1
        )
        yield training_step(setting)
