"""The reference job in Numba, tuned on one thread.

Seeds are held as columns and the generator is written out, so that LLVM turns each pass into the widest
vector instructions that the processor has, and fuses multiply-adds. WebAssembly has two lanes, unfused.
"""

import numpy as np
from job import HESSIAN, RADIUS, START, step_sizes, summarize
from numba import int32, njit, uint64

(XX, XY), (_, YY) = HESSIAN
BLOCK = 256
UNIT = 2.0**-31
compiled = njit(fastmath=True, error_model="numpy")

# The ziggurat of Marsaglia and Tsang (2000), with enough layers that 99.6% of draws are quick.
LAYERS, TAIL, AREA = 1024, 4.038849846109505, 1.226324646353088e-3
EDGE = np.zeros(LAYERS + 1)
EDGE[:2] = AREA / np.exp(-(TAIL**2) / 2), TAIL
for layer in range(2, LAYERS):
    EDGE[layer] = np.sqrt(-2 * np.log(AREA / EDGE[layer - 1] + np.exp(-(EDGE[layer - 1] ** 2) / 2)))
WIDTH = UNIT * EDGE
DENSITY = np.exp(-(EDGE**2) / 2)


@compiled
def rotate(word, bits):
    return (word << uint64(bits)) | (word >> uint64(64 - bits))


@compiled
def draw(state):
    """One step of each seed's xoshiro256++. Its output is a fifth column, or LLVM fears an overlap."""
    for i in range(BLOCK):
        a, b, c, d = state[i], state[BLOCK + i], state[2 * BLOCK + i], state[3 * BLOCK + i]
        state[4 * BLOCK + i] = rotate(a + d, 23) + a
        c ^= a
        d ^= b
        state[i], state[BLOCK + i] = a ^ d, b ^ c
        state[2 * BLOCK + i], state[3 * BLOCK + i] = c ^ (b << uint64(17)), rotate(d, 45)


@njit(inline="always")
def finish_normal(random, x, layer):
    """The rare slow path, entered with a point outside its layer's core."""
    if layer == 0:
        while True:
            beyond = random.standard_exponential() / TAIL
            if 2 * random.standard_exponential() > beyond * beyond:
                return np.copysign(TAIL + beyond, x)
    height = DENSITY[layer] + random.random() * (DENSITY[layer + 1] - DENSITY[layer])
    return x if height < np.exp(-x * x / 2) else random.standard_normal()


@compiled
def make_normal(random, halves, noise, strays):
    count = 0
    for i in range(2 * BLOCK):
        half = halves[i]
        layer = half & (LAYERS - 1)
        noise[i] = x = half * WIDTH[layer]
        if abs(x) >= EDGE[layer + 1]:
            strays[count] = i
            count += 1
    for i in strays[:count]:
        noise[i] = finish_normal(random, noise[i], halves[i] & (LAYERS - 1))


@compiled
def step(w, total, noise, unit, size):
    outside = False
    for i in range(BLOCK):
        x, y = w[i], w[BLOCK + i]
        total[i] += x
        total[BLOCK + i] += y
        u, v = unit * noise[i], unit * noise[BLOCK + i]
        x, y = x - size * (XX * x + XY * y + u), y - size * (XY * x + YY * y + v)
        w[i], w[BLOCK + i] = x, y
        outside |= x * x + y * y > RADIUS**2
    if outside:
        for i in range(BLOCK):
            shrink = RADIUS / np.sqrt(max(w[i] ** 2 + w[BLOCK + i] ** 2, RADIUS**2))
            w[i] *= shrink
            w[BLOCK + i] *= shrink


@compiled
def walk(random, states, gaussian, sizes, checkpoints, gaps):
    noise, strays = np.empty(2 * BLOCK), np.empty(2 * BLOCK, np.uint32)
    for block in range(len(states)):
        # Indexed, since iterating would lose the knowledge that a row is contiguous.
        state = states[block]
        halves = state[4 * BLOCK :].view(int32)
        w, total = np.repeat(START, BLOCK), np.zeros(2 * BLOCK)
        done = 0
        for row, t in enumerate(checkpoints):
            for size in sizes[done:t]:
                draw(state)
                if gaussian:
                    make_normal(random, halves, noise, strays)
                    step(w, total, noise, 1.0, size)
                else:
                    step(w, total, halves, UNIT, size)
            done = t
            gap, scale = gaps[row, block * BLOCK :], 1 / (2 * t * t)
            for i in range(BLOCK):
                x, y = total[i], total[BLOCK + i]
                gap[i] = scale * (XX * x * x + 2 * XY * x * y + YY * y * y)


def run(noise, seeds, checkpoints, seed):
    blocks = -(-seeds // BLOCK)
    random = np.random.Generator(np.random.SFC64(seed))
    states = random.bit_generator.random_raw((blocks, 5 * BLOCK))
    gaps = np.empty((len(checkpoints), blocks * BLOCK))
    walk(random, states, noise == "gaussian", step_sizes(checkpoints[-1]), checkpoints, gaps)
    return summarize(gaps[:, :seeds])
