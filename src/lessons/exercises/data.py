"""Kursets data som NumPy-arrayer, for i nettleseren finnes ikke pandas."""

import csv

import numpy as np
from numpy.typing import NDArray

from lessons.data import DATA_DIR

Floats = NDArray[np.float64]


def carousel() -> tuple[Floats, Floats, Floats]:
    """Kroppsvekt (kg), høyde (cm) og alder (år) for gjestene ved karusellen.

    >>> weights, heights, ages = carousel()
    >>> heights.shape
    (221,)
    """
    table = _columns("karusell.csv")
    weights, heights, ages = (
        _floats(table[name]) for name in ("weight_kg", "height_cm", "age")
    )
    return weights, heights, ages


def titanic() -> tuple[Floats, NDArray[np.int64]]:
    """X med kolonnene Pclass, Sex_male, Age, SibSp, Parch og Fare, og y med 1 for overlevde.

    Ukjent alder er fylt ut med medianen.

    >>> X, y = titanic()
    >>> X.shape, y.shape
    ((891, 6), (891,))
    """
    table = _columns("titanic/train.csv")
    table["Sex_male"] = [
        "1" if sex == "male" else "0" for sex in table["Sex"]
    ]
    features = ("Pclass", "Sex_male", "Age", "SibSp", "Parch", "Fare")
    X = np.column_stack([_floats(table[name]) for name in features])
    X = np.where(np.isnan(X), np.nanmedian(X, axis=0), X)
    return X, _floats(table["Survived"]).astype(np.int64)


def _columns(name: str) -> dict[str, list[str]]:
    with (DATA_DIR / name).open(encoding="utf-8", newline="") as file:
        return {
            title: cells
            for title, *cells in zip(*csv.reader(file), strict=True)
        }


def _floats(cells: list[str]) -> Floats:
    return np.array([float(cell or "nan") for cell in cells])
