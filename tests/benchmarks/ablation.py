"""Times what an ablation's cache saves, and its bootstrap beside SciPy's.

Start it through tests/benchmarks/run.
"""

# mypy: disable-error-code="import-not-found, import-untyped"

import json
import os
import tempfile
import time
from pathlib import Path
from typing import Any

import numpy as np
from measure import PROGRAM, ROOT, measure, processor_name
from scipy import stats

SAMPLE = ROOT / "configs" / "sample.yaml"
DECODERS = """
vary:
  pipeline.decoder: [best-first, closest-first]
  pipeline.decoder.threshold: [-1, 0, 1]
"""
UNTRAINED = """
data: {train: null, test: hundred.txt}
pipeline: {mentions: dependency-rules, encoder: {use: ranking, model: it-fast}}
report: {analyse: []}
"""


def ablate(work: Path, name: str, config: Path) -> float:
    """Seconds, with the cache and the folder that earlier calls of this name left."""
    os.environ["RIMANDO_CACHE"] = str(work / f"{name}-cache")
    return measure([PROGRAM, "ablate", config, "--out", work / name, "--quiet"]).wall


def write_config(work: Path, name: str, keys: str) -> Path:
    config = work / f"{name}.yaml"
    config.write_text(f"extends: {json.dumps(str(SAMPLE))}\n{keys}", encoding="utf-8")
    return config


def scipy_bootstrap(tallies: Any) -> float:
    """Seconds for an interval of the CoNLL score alone."""
    # [document, MUC or B³ or CEAF-e, recall or precision, numerator or denominator]
    counts = tallies.reshape(len(tallies), -1, 2, 2)[:, [1, 2, 4]]

    def conll(chosen: Any, axis: int) -> Any:
        total = counts[chosen.astype(int)].sum(axis=chosen.ndim + axis)
        sides = total[..., 0] / total[..., 1]
        return (200 * sides.prod(axis=-1) / sides.sum(axis=-1)).mean(axis=-1)

    start = time.perf_counter()
    stats.bootstrap(
        (np.arange(len(tallies)),), conll, n_resamples=10_000, method="percentile", vectorized=True
    )
    return time.perf_counter() - start


def bootstrap(work: Path) -> tuple[float, float]:
    files = sorted((ROOT / "configs" / "corpora" / "sample-it" / "train").iterdir())
    text = "\n".join(file.read_text(encoding="utf-8") for file in files)
    (work / "hundred.txt").write_text("#doc ".join(text.split("#doc ")[:101]), encoding="utf-8")
    config = write_config(work, "hundred", UNTRAINED)
    ablate(work, "hundred", config)
    record = json.loads((work / "hundred/runs/base/seed-1/run.json").read_text(encoding="utf-8"))
    tallies = np.array(record["predictions"][0]["tallies"][0])
    assert len(tallies) == 100
    (work / "hundred" / "report.html").unlink()
    return ablate(work, "hundred", config), scipy_bootstrap(tallies)


def main(work: Path) -> None:
    def row(what: str, seconds: float, peer: str, peer_seconds: float) -> None:
        print(f"| {what} | {seconds:.2f} | {peer} | {peer_seconds:.2f} |", end=" ")
        print(f"{seconds / peer_seconds:.3f} |", flush=True)

    print(f"On {os.cpu_count()} cores of {processor_name()}.\n")
    print("| What | Seconds | Against | Seconds | Ratio |\n|---|--:|---|--:|--:|")
    one = measure([PROGRAM, "experiment", SAMPLE, "--out", work / "one", "--quiet"]).wall
    six = ablate(work, "six", write_config(work, "six", DECODERS))
    row("Six decoders over `sample.yaml`, with the report", six, "`experiment`, once", one)
    row("That grid again", ablate(work, "six", work / "six.yaml"), "Its first run", six)
    shipped = ROOT / "configs" / "sample-ablation.yaml"
    first = ablate(work, "sample", shipped)
    row("`sample-ablation.yaml` again", ablate(work, "sample", shipped), "Its first run", first)
    ours, theirs = bootstrap(work)
    row("A report with 10,000 samples of 100 documents", ours, "`scipy.stats.bootstrap`", theirs)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
