"""Marginal probabilities of a weighted bipartite matching."""

import numpy as np

_ITERATION_COUNT = 20


def compute_matching_marginals(
    labels: np.ndarray,
    objects: np.ndarray,
    pair_weights: np.ndarray,
    label_weights: np.ndarray,
    object_weights: np.ndarray,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Run belief propagation over bipartite matchings. It is exact if the pairs have no cycle.

    Args:
        labels: each candidate pair's label.
        objects: each candidate pair's object.
        pair_weights: the weight of each pair.
        label_weights: the weight of leaving each label unpaired.
        object_weights: the weight of leaving each object unpaired.

    Returns:
        The probabilities of each pair, of each label being unpaired, and of each object being so.
    """
    to_labels = pair_weights / object_weights[objects]
    for _ in range(_ITERATION_COUNT):
        label_totals = label_weights + np.bincount(labels, to_labels, len(label_weights))
        to_objects = pair_weights / (label_totals[labels] - to_labels)
        object_totals = object_weights + np.bincount(objects, to_objects, len(object_weights))
        to_labels = pair_weights / (object_totals[objects] - to_objects)
    label_totals = label_weights + np.bincount(labels, to_labels, len(label_weights))
    return (
        to_labels / label_totals[labels],
        label_weights / label_totals,
        object_weights / object_totals,
    )
