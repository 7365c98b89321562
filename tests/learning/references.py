"""Writes references.json: optima from scikit-learn and noise-free steps from Optax.

    pip install scikit-learn optax && python tests/learning/references.py
"""

import json
from pathlib import Path

import jax
import numpy as np
import optax
import sklearn
from scipy.optimize import linprog
from sklearn.linear_model import ElasticNet, Lasso, LogisticRegression, Ridge
from sklearn.svm import LinearSVC

jax.config.update("jax_enable_x64", True)

N = 60
random = np.random.default_rng(1)
features = (random.normal(size=(N, 2)) @ [[1, 0.6], [0, 0.8]]).round(3)
numbers = (features @ [1.2, -0.3] + 0.5 * random.normal(size=N)).round(3)
classes = np.where(numbers + 0.8 * random.normal(size=N) > 0, 1, -1)
EXACT = dict(fit_intercept=False, tol=1e-13, max_iter=5_000_000)


def fitted(loss, l1, l2):
    """Minimizes the mean loss + l1·‖w‖₁ + l2·‖w‖²/2."""
    both = l1 + l2
    if loss == "squared":
        if l1 == 0:
            model = Ridge(alpha=N * l2, fit_intercept=False)
        else:
            model = ElasticNet(alpha=both, l1_ratio=l1 / both, **EXACT) if l2 else Lasso(alpha=l1, **EXACT)
        return model.fit(features, numbers).coef_
    if loss == "logistic":
        strength = dict(C=1 / (N * both), l1_ratio=l1 / both) if both else dict(C=np.inf)
        model = LogisticRegression(solver="saga" if l1 else "newton-cholesky", random_state=0, **strength, **EXACT)
        return model.fit(features, classes).coef_[0]
    if l2:
        return LinearSVC(loss="hinge", C=1 / (N * l2), random_state=0, **EXACT).fit(features, classes).coef_[0]
    # scikit-learn has no hinge loss without an L2 term: a linear program in w⁺, w⁻ and the slacks.
    signed = features * classes[:, None]
    x = linprog([l1] * 4 + [1 / N] * N, np.hstack([-signed, signed, -np.eye(N)]), -np.ones(N)).x
    return x[:2] - x[2:4]


def path(optimizer, steps=25):
    """On the lab's default quadratic, from its default start."""
    w = np.array([1.5, 1.0])
    state = optimizer.init(w)
    for _ in range(steps):
        update, state = optimizer.update(np.array([[1, 0.5], [0.5, 3]]) @ w, state)
        w = optax.apply_updates(w, update)
        yield np.asarray(w).tolist()


PENALTIES = {
    "squared": [(0, 0), (0, 0.3), (0.02, 0), (0.3, 0), (0.05, 0.2)],
    "logistic": [(0, 0), (0, 0.05), (0.005, 0), (0.1, 0), (0.02, 0.05)],
    "hinge": [(0, 0.01), (0, 0.5), (0, 0), (0.02, 0), (0.2, 0)],
}
METHODS = [
    (dict(kind="heavy-ball", momentum=0.8), optax.sgd(0.1, momentum=0.8)),
    (dict(kind="nesterov", momentum=0.8), optax.sgd(0.1, momentum=0.8, nesterov=True)),
    # Optax puts AdaGrad's epsilon under the root, so both get a negligible one.
    (dict(kind="adagrad", epsilon=1e-15), optax.adagrad(0.1, initial_accumulator_value=0, eps=0)),
    (dict(kind="rmsprop", decay=0.9, epsilon=1e-3), optax.rmsprop(0.1, decay=0.9, eps=1e-3, eps_in_sqrt=False)),
    (dict(kind="adam", beta1=0.8, beta2=0.99, epsilon=1e-3), optax.adam(0.1, b1=0.8, b2=0.99, eps=1e-3)),
]
references = dict(
    versions={"scikit-learn": sklearn.__version__, "optax": optax.__version__},
    features=features.tolist(),
    numbers=numbers.tolist(),
    classes=classes.tolist(),
    optima=[
        dict(loss=loss, penalty=dict(l1=l1, l2=l2), point=fitted(loss, l1, l2).tolist())
        for loss, penalties in PENALTIES.items()
        for l1, l2 in penalties
    ],
    paths=[dict(method=dict(method, step=dict(c=0.1, alpha=0)), points=list(path(optimizer))) for method, optimizer in METHODS],
)
lines = ",\n".join(f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in references.items())
Path(__file__).with_suffix(".json").write_text(f"{{\n{lines}\n}}\n")
