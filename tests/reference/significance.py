"""SciPy's bootstrap and permutation test for two systems' tallies, read as JSON."""

# mypy: disable-error-code="import-not-found, import-untyped"

import json
import sys
from typing import Any

import numpy as np
from scipy import stats


def main() -> None:
    given = json.load(sys.stdin)
    documents = len(given["one"][0])
    # [seed, document, count], with the second system's documents after the first's.
    tallies = np.concatenate([given["one"], given["other"]], axis=1)

    def score(chosen: Any) -> Any:
        total = tallies[:, chosen.astype(int)].sum(axis=-2)
        return (200 * total[..., 0] / (total[..., 1] + total[..., 2])).mean(axis=0)

    def difference(one: Any, other: Any, axis: int) -> Any:
        assert axis == -1
        return score(one) - score(other)

    samples = (np.arange(documents), np.arange(documents) + documents)
    shared = {"n_resamples": 20_000, "vectorized": True, "rng": 1}
    bootstrap = stats.bootstrap(samples, difference, paired=True, method="percentile", **shared)
    test = stats.permutation_test(samples, difference, permutation_type="samples", **shared)
    result = {
        "interval": list(bootstrap.confidence_interval),
        "p": test.pvalue,
        "percentiles": list(stats.scoreatpercentile(given["values"], [2.5, 97.5])),
        "deviation": stats.tstd(given["values"]),
    }
    json.dump(result, sys.stdout)


if __name__ == "__main__":
    main()
