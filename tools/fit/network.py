"""A network of one hidden layer of rectified units, fitted to give log odds."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

# Several small networks are fitted and their log odds averaged, which is again one network. They
# differ most on pictures unlike any example, and the mean is then less sure than each.
MEMBERS, BATCH, RATE = 4, 256, 0.01
JITTER = 0.12  # in standard deviations, so that no score hangs on a feature's exact value


class Size(NamedTuple):
    units: int  # of each member
    steps: int
    decay: float


class Examples(NamedTuple):
    features: Floats
    labels: Floats
    worth: Floats


class Weights(NamedTuple):
    hidden: Floats
    offsets: Floats
    out: Floats
    bias: float


def log_odds(weights: Weights, features: Floats) -> Floats:
    odds: Floats = np.maximum(features @ weights.hidden.T + weights.offsets, 0) @ weights.out
    return odds + weights.bias


def loss(weights: Weights, examples: Examples) -> float:
    margins = log_odds(weights, examples.features) * (2 * examples.labels - 1)
    return float(np.average(np.logaddexp(0, -margins), weights=examples.worth))


def gradients(parts: list[Floats], features: Floats, labels: Floats, decay: float) -> list[Floats]:
    hidden, offsets, out, bias = parts
    active = np.maximum(features @ hidden.T + offsets, 0)
    error = (0.5 + 0.5 * np.tanh((active @ out + bias) / 2) - labels) / len(labels)
    back = np.outer(error, out) * (active > 0)
    return [back.T @ features + decay * hidden, back.sum(axis=0), active.T @ error + decay * out,
            error.sum(keepdims=True)]


def fit_member(examples: Examples, size: Size, seed: int) -> Weights:
    """Adam, on batches drawn by the examples' worth, with a rate that falls to nothing."""
    random = np.random.default_rng(seed)
    inputs = examples.features.shape[1]
    units, steps, decay = size
    parts = [random.normal(0, inputs**-0.5, (units, inputs)), np.full(units, 0.1),
             random.normal(0, units**-0.5, units), np.zeros(1)]
    means, squares = ([np.zeros_like(part) for part in parts] for _ in range(2))
    chances = examples.worth.astype(float)
    batches = random.choice(len(chances), (steps, BATCH), p=chances / chances.sum())
    for step, batch in enumerate(batches, 1):
        features = examples.features[batch] + random.normal(0, JITTER, (BATCH, inputs))
        for i, slope in enumerate(gradients(parts, features, examples.labels[batch], decay)):
            means[i] += 0.1 * (slope - means[i])
            squares[i] += 0.01 * (slope**2 - squares[i])
            parts[i] -= RATE * (1 - step / steps) * means[i] / (np.sqrt(squares[i]) + 1e-8)
    return Weights(parts[0], parts[1], parts[2], float(parts[3][0]))


def fit(examples: Examples, size: Size) -> Weights:
    """The features are standardised for fitting, and that is folded into the weights."""
    mean, spread = examples.features.mean(axis=0), examples.features.std(axis=0) + 0.05
    standard = examples._replace(features=(examples.features - mean) / spread)
    with ProcessPoolExecutor() as pool:
        members = list(pool.map(partial(fit_member, standard, size), range(MEMBERS)))
    hidden = np.vstack([member.hidden for member in members]) / spread
    return Weights(hidden, np.concatenate([member.offsets for member in members]) - hidden @ mean,
                   np.concatenate([member.out for member in members]) / MEMBERS,
                   sum(member.bias for member in members) / MEMBERS)
