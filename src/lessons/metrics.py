"""Mål på hvor godt prediksjonene (y_pred) treffer fasiten (y_true)."""

import numpy as np
from numpy.typing import ArrayLike

from lessons._checks import Array, label_pairs, number_pairs


def mean_error(y_true: ArrayLike, y_pred: ArrayLike) -> float:
    """Gjennomsnittlig bom med fortegn. Pluss betyr gjettet for høyt.

    >>> mean_error([160, 170], [165, 165])  # +5 og -5 opphever hverandre
    0.0
    """
    y_true, y_pred = number_pairs(y_true, y_pred)
    return float(np.mean(y_pred - y_true))


def mae(y_true: ArrayLike, y_pred: ArrayLike) -> float:
    """Gjennomsnittlig bom uten fortegn.

    >>> mae([160, 170], [161, 163])  # (1 + 7) / 2
    4.0
    """
    y_true, y_pred = number_pairs(y_true, y_pred)
    return float(np.mean(np.abs(y_pred - y_true)))


def rmse(y_true: ArrayLike, y_pred: ArrayLike) -> float:
    """Roten av gjennomsnittlig kvadrert bom. Store bommer teller mest.

    >>> rmse([160, 170], [161, 163])  # roten av (1 + 49) / 2
    5.0
    """
    y_true, y_pred = number_pairs(y_true, y_pred)
    return float(np.sqrt(np.mean((y_pred - y_true) ** 2)))


def accuracy(y_true: ArrayLike, y_pred: ArrayLike) -> float:
    """Nøyaktigheten: andelen riktige prediksjoner.

    >>> accuracy([0, 0, 1, 1], [0, 1, 1, 1])
    0.75
    """
    y_true, y_pred = label_pairs(y_true, y_pred)
    return float(np.mean(y_pred == y_true))


def confusion_matrix(y_true: ArrayLike, y_pred: ArrayLike) -> Array:
    """Forvirringsmatrisen: fasit nedover og prediksjon bortover.

    Klassene står i sortert rekkefølge.

    >>> print(confusion_matrix([0, 0, 1, 1], [0, 1, 1, 1]))
    [[1 1]
     [0 2]]
    """
    y_true, y_pred = label_pairs(y_true, y_pred)
    classes = np.union1d(y_true, y_pred).tolist()
    matrix = np.zeros((len(classes), len(classes)), dtype=int)
    for true, predicted in zip(y_true, y_pred, strict=True):
        matrix[classes.index(true), classes.index(predicted)] += 1
    return matrix
