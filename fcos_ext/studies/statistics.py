"""Means, standard deviations and paired intervals over seeds."""

import math
import statistics
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scipy import stats


class Difference(NamedTuple):
    mean: float
    low: float  # the 95% interval; NaN with fewer than two seeds
    high: float

    @property
    def verdict(self) -> str:
        if math.isnan(self.low):
            return "one seed can't tell"
        if self.low == self.high == 0:
            return "no change"
        return "better" if self.low > 0 else "worse" if self.high < 0 else "within noise"


def compute_mean_and_std(values: Sequence[float]) -> tuple[float, float]:
    """Return the mean of `values` and their sample standard deviation, NaN for one value."""
    return statistics.fmean(values), statistics.stdev(values) if len(values) > 1 else math.nan


def compute_paired_difference(
    variant: Mapping[int, float], base: Mapping[int, float]
) -> Difference | None:
    """Compute Student's t interval of `variant` - `base`, over the seeds that both have."""
    differences = [value - base[seed] for seed, value in variant.items() if seed in base]
    if not differences:
        return None
    mean, std = compute_mean_and_std(differences)
    margin = float(stats.t.ppf(0.975, len(differences) - 1)) * std / math.sqrt(len(differences))
    return Difference(mean, mean - margin, mean + margin)
