"""The reference job in NumPy: a loop over steps, all seeds at once, in place."""

import numpy as np
from job import HESSIAN, RADIUS, START, step_sizes, summarize


def run(noise, seeds, checkpoints, seed):
    random = np.random.Generator(np.random.SFC64(seed))
    w = np.repeat(START[:, None], seeds, axis=1)
    total, gradient, draws = np.zeros((3, 2, seeds))
    squared = np.empty(seeds)
    gaps = np.empty((len(checkpoints), seeds))
    row = 0
    for t, size in enumerate(step_sizes(checkpoints[-1]), start=1):
        total += w
        if noise == "gaussian":
            random.standard_normal(out=draws)
        else:
            random.random(out=draws)
            draws *= 2
            draws -= 1
        np.matmul(HESSIAN, w, out=gradient)
        gradient += draws
        gradient *= size
        w -= gradient
        np.einsum("is,is->s", w, w, out=squared)
        if squared.max() > RADIUS**2:
            w *= RADIUS / np.sqrt(np.maximum(squared, RADIUS**2))
        if t == checkpoints[row]:
            gaps[row] = np.einsum("is,is->s", total, HESSIAN @ total) / (2 * t * t)
            row += 1
    return summarize(gaps)
