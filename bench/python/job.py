"""The reference job of ../baseline.mjs: averaged SGD on a quadratic, projected onto a ball."""

import numpy as np

HESSIAN = np.array([[1.0, 0.5], [0.5, 3.0]])
START = np.array([1.5, 1.0])
RADIUS = 2.0
QUANTILES = {"q05": 0.05, "q25": 0.25, "q50": 0.5, "q75": 0.75, "q95": 0.95}


def step_sizes(steps):
    return 0.2 / np.sqrt(np.arange(1, steps + 1))


def summarize(gaps):
    """The statistics of each row of checkpoints × seeds. NumPy's vector sort beats its partition."""
    gaps.sort(axis=1)
    seeds = gaps.shape[1]
    quantiles = {name: gaps[:, int(np.ceil(q * seeds)) - 1] for name, q in QUANTILES.items()}
    return {"mean": gaps.mean(axis=1), **quantiles}
