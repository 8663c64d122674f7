"""The part of a bot that generalises: a scikit-learn classifier, kept as plain numbers.

Only learning needs scikit-learn, which is imported then. Predicting is a few sums.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import exp, log, tanh
from operator import mul
from typing import Any, TypeAlias

from engine.evidence import Label
from engine.learners.teachable.senses import Features
from engine.learners.teachable.settings import Algorithm, Settings

LABELS = tuple(Label)
# One for each label, in order.
Chances: TypeAlias = Sequence[float]
NO_IDEA: Chances = [1 / len(LABELS)] * len(LABELS)
# A move counts this much less towards the result for each round that came after it. Above 0.6,
# two good moves take more blame than the blunder after them. Lower, and traps are learned slowly.
DISCOUNT = 0.55
_LOSSES = {
    Algorithm.LOGISTIC: "log_loss",
    Algorithm.PERCEPTRON: "perceptron",
    Algorithm.SVM: "hinge",
    Algorithm.HUBER: "modified_huber",
}


@dataclass(frozen=True, slots=True)
class Habits:
    # For each label: a weight per feature and an intercept or, for Naive Bayes, their counts.
    weights: Sequence[Sequence[float]] = ()
    biases: Sequence[float] = ()
    # Many positions look alike to it.
    _known: dict[Features, Chances] = field(default_factory=dict, init=False, compare=False)

    def chances(self, features: Features, settings: Settings) -> Chances:
        if features not in self._known:
            if len(self._known) > 2000:
                self._known.clear()
            self._known[features] = self._predict(features, settings)
        return self._known[features]

    def _predict(self, features: Features, settings: Settings) -> Chances:
        if not self.weights:
            return NO_IDEA
        pairs = zip(self.weights, self.biases, strict=True)
        if settings.algorithm == Algorithm.BAYES:
            logs = [_log_odds(row, seen, features, settings.smoothing) for row, seen in pairs]
            shares = [exp(each - max(logs)) for each in logs]
        else:
            margins = [sum(map(mul, row, features)) + bias for row, bias in pairs]
            if settings.algorithm == Algorithm.HUBER:
                shares = [min(max(margin, -1), 1) + 1 for margin in margins]
            else:
                # Exact for logistic regression. The others have no chances of their own, and
                # scikit-learn's calibration cannot learn a game at a time.
                shares = [1 + tanh(margin / 2) for margin in margins]
        total = sum(shares)
        return [share / total for share in shares] if total else NO_IDEA

    def taught(self, examples: Sequence[tuple[Features, Label]], settings: Settings) -> "Habits":
        """`examples` are the moves of one game, in order."""
        if not examples:
            return self
        import numpy as np
        from sklearn import config_context

        inputs, answers = zip(*examples, strict=True)
        blame = [DISCOUNT ** (later // 2) for later in reversed(range(len(examples)))]
        model = self.classifier(settings)
        labels, unchecked = list(map(LABELS.index, answers)), {"skip_parameter_validation": True}
        # Naive Bayes takes the logarithm of 0 for a label that it has not met.
        with config_context(assume_finite=True, **unchecked), np.errstate(divide="ignore"):
            model.partial_fit(np.array(inputs), labels, np.arange(len(LABELS)), blame)
        return Habits(*(getattr(model, name).tolist() for name in _learned_by(settings)))

    def classifier(self, settings: Settings) -> Any:
        """The scikit-learn estimator that holds these numbers."""
        import numpy as np

        model = _untrained(settings)
        if self.weights:
            for name, values in zip(
                _learned_by(settings), (self.weights, self.biases), strict=True
            ):
                setattr(model, name, np.array(values, dtype=float))
            model.classes_, model.n_features_in_ = np.arange(len(LABELS)), len(self.weights[0])
        return model


def _learned_by(settings: Settings) -> tuple[str, str]:
    counting = settings.algorithm == Algorithm.BAYES
    return ("feature_count_", "class_count_") if counting else ("coef_", "intercept_")


def _untrained(settings: Settings) -> Any:
    from sklearn.linear_model import SGDClassifier
    from sklearn.naive_bayes import MultinomialNB

    if settings.algorithm == Algorithm.BAYES:
        return MultinomialNB(alpha=settings.smoothing)
    # With a constant step and no shuffling, the same lessons always give the same weights.
    # An intercept would let a long run of draws drown out the rare patterns, such as winning.
    fixed = {"shuffle": False, "random_state": 0, "fit_intercept": False}
    if settings.algorithm not in _LOSSES:
        rate = settings.algorithm.value
        return SGDClassifier("hinge", penalty=None, learning_rate=rate, eta0=settings.c, **fixed)
    return SGDClassifier(
        _LOSSES[settings.algorithm],
        penalty="elasticnet",
        alpha=settings.alpha,
        l1_ratio=settings.l1,
        learning_rate="constant",
        eta0=settings.step,
        **fixed,
    )


def _log_odds(counts: Sequence[float], seen: float, features: Features, smoothing: float) -> float:
    if not seen:
        return float("-inf")
    total = sum(counts) + smoothing * len(counts)
    pairs = zip(features, counts, strict=True)
    return log(seen) + sum(value * log((count + smoothing) / total) for value, count in pairs)
