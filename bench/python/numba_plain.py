"""The reference job as Numba is mostly written: one seed at a time, with NumPy's fastest generator."""

import numpy as np
from job import HESSIAN, RADIUS, START, step_sizes, summarize
from numba import njit

(XX, XY), (_, YY) = HESSIAN


@njit(fastmath=True, error_model="numpy")
def walk(random, gaussian, sizes, checkpoints, gaps):
    for seed in range(gaps.shape[1]):
        x, y = START[0], START[1]
        total_x = total_y = 0.0
        done = 0
        for row, t in enumerate(checkpoints):
            for size in sizes[done:t]:
                total_x += x
                total_y += y
                if gaussian:
                    u, v = random.standard_normal(), random.standard_normal()
                else:
                    u, v = 2 * random.random() - 1, 2 * random.random() - 1
                x, y = x - size * (XX * x + XY * y + u), y - size * (XY * x + YY * y + v)
                if x * x + y * y > RADIUS**2:
                    shrink = RADIUS / np.sqrt(x * x + y * y)
                    x, y = shrink * x, shrink * y
            done = t
            gaps[row, seed] = (XX * total_x**2 + 2 * XY * total_x * total_y + YY * total_y**2) / (2 * t * t)


def run(noise, seeds, checkpoints, seed):
    gaps = np.empty((len(checkpoints), seeds))
    random = np.random.Generator(np.random.SFC64(seed))
    walk(random, noise == "gaussian", step_sizes(checkpoints[-1]), checkpoints, gaps)
    return summarize(gaps)
