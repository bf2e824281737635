"""Kontrollerer om logistisk regresjon kan lære, og om den ble ferdig."""

import warnings

import numpy as np

from lessons._checks import Array

# Så mye over bunnen kan tapet ligge før vi sier fra.
TOLERANCE = 1e-4


class ConvergenceWarning(UserWarning):
    """Treningen stoppet før tapet nådde bunnen."""


def check_two_classes(classes: Array) -> None:
    if len(classes) != 2:
        raise ValueError(
            "Logistisk regresjon trenger nøyaktig to klasser, men y har "
            f"{len(classes)}. Gjør y om til ja eller nei, eller bruk "
            "KNNClassifier, DecisionTree eller RandomForest."
        )


def remaining_loss(X: Array, y: Array, p: Array) -> float:
    """Anslår hvor mye tapet fortsatt kan synke, med ett Newton-steg.

    En liten gradient er ikke bevis nok, for den avhenger av enhetene i
    X. Det gjør ikke dette anslaget.
    """
    X = X[:, np.ptp(X, axis=0) > 0]
    X = np.column_stack([(X - X.mean(0)) / X.std(0), np.ones(len(X))])
    gradient = X.T @ (p - y) / len(y)
    # Gulvet hindrer at en skråsikker modell ser ut til å stå på bunnen.
    curvature = (X.T * np.maximum(p * (1 - p), 1e-9)) @ X / len(y)
    step = np.linalg.lstsq(curvature, gradient, rcond=1e-12)[0]
    return float(gradient @ step / 2)


def check_convergence(
    X: Array, y: Array, p: Array, losses: Array, learning_rate: float
) -> None:
    """Stopper en trening som sporet av, og advarer om en uferdig."""
    start = np.log(2)  # tapet når alle vektene er 0
    worse = losses[-1] > start + TOLERANCE
    # Når klassene er helt atskilt, har tapet ingen bunn å nå.
    separated = np.array_equal(p > 0.5, y)
    if not worse and (separated or remaining_loss(X, y, p) < TOLERANCE):
        return
    if worse or np.any(np.diff(losses[-20:]) > 1e-9):
        raise ValueError(
            "Treningen sporet av: Tapet stiger eller hopper opp og ned. "
            f"Læringsraten (learning_rate={learning_rate}) er for stor "
            "for disse dataene. Skaler egenskapene, for eksempel med "
            "StandardScaler, eller velg en mindre læringsrate."
        )
    warnings.warn(
        f"Treningen er ikke ferdig etter {len(losses)} steg, så vektene "
        "er ikke til å stole på. Skaler egenskapene, for eksempel med "
        "StandardScaler, eller øk max_iter eller læringsraten "
        f"(learning_rate={learning_rate}).",
        ConvergenceWarning,
        stacklevel=3,
    )
