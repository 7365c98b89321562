"""Reads one job a line as JSON, and answers with its time and its statistics."""

import json
import sys
import time

import numba_plain
import numba_tuned
import numpy as np
import with_numpy

RIVALS = {"numpy": with_numpy.run, "numba-plain": numba_plain.run, "numba-tuned": numba_tuned.run}

for line in sys.stdin:
    job = json.loads(line)
    run = RIVALS[job["rival"]]
    # A tiny job first, so that compiling is never timed.
    run(job["noise"], job["seeds"], np.array([1, 2]), 0)
    start = time.perf_counter()
    gap = run(job["noise"], job["seeds"], np.array(job["checkpoints"]), job["seed"])
    milliseconds = 1000 * (time.perf_counter() - start)
    gap = {name: values.tolist() for name, values in gap.items()}
    print(json.dumps({"milliseconds": milliseconds, "gap": gap}), flush=True)
