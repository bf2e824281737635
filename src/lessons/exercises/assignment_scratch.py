"""Selvsjekkene for funksjonene som studenten skriver selv."""

from typing import Any

import numpy as np

from lessons import logistic
from lessons.exercises.assignment_work import (
    Mistake,
    Names,
    Unfinished,
    need,
)
from lessons.exercises.errors import summary

# Ingen rett linje skiller klassene her, så det finnes beste vekter å lete etter.
X = np.array(
    [
        [-1.5, 0.5],
        [-1, -1],
        [-0.5, 1],
        [0, -0.5],
        [0.5, 1.5],
        [1, -1],
        [1.5, 0],
    ]
)
Y = np.array([0, 1, 1, 0, 0, 1, 1])
POINTS = [(np.array([0.5, -1.0]), 0.25), (np.array([-2.0, 0.3]), -1.0)]


def sigmoid(names: Names) -> str:
    z = np.array([-6, -2, -0.5, 0, 1, 4])
    try:
        given, expected = _call(names, "sigmoid", z), logistic.sigmoid(z)
    except (TypeError, ValueError) as error:
        raise Mistake(
            "`sigmoid` må kunne ta imot et helt array. Bruk `np.exp` og `**`, "
            f"og unngå `math.exp`, `^` og `if`. ({summary(error)})"
        ) from error
    if _close(given, 1 - expected):
        raise Mistake(
            "Kurven din synker der den skal stige. Se på fortegnet i eksponenten."
        )
    if _close(given, 1 + np.exp(-z)):
        raise Mistake(
            "Du får verdier over 1. Hele nevneren må stå i parentes."
        )
    if not _close(given, expected):
        raise Mistake(
            f"For z = {z} ventet vi {expected.round(3)}, men `sigmoid` ga {np.round(given, 3)}."
        )
    return "`sigmoid` gir riktige verdier."


def safe_sigmoid(names: Names) -> str:
    sigmoid(names)
    try:
        with np.errstate(over="raise", invalid="raise"):
            given = _call(names, "sigmoid", np.array([-1000.0, 1000.0]))
    except (FloatingPointError, OverflowError):
        raise Mistake(
            "`sigmoid` flyter over for z = −1000 eller z = 1000. Sørg for at `np.exp` aldri får "
            "et stort positivt tall, og husk at `np.where` regner ut begge grenene."
        ) from None
    if not _close(given, [0, 1]):
        raise Mistake(
            f"For z = −1000 og z = 1000 ventet vi 0 og 1, men `sigmoid` ga {given}."
        )
    return "`sigmoid` gir riktige verdier, også langt fra null."


def loss_and_gradients(names: Names) -> str:
    for w, b in POINTS:
        _compare(
            "Tapet",
            _call(names, "loss", X, Y, w, b),
            logistic.cross_entropy(X, Y, w, b),
        )
        given = _call(names, "gradients", X, Y, w, b)
        if not isinstance(given, tuple | list) or len(given) != 2:
            raise Mistake(
                "`gradients` skal gi to ting tilbake: gradienten for vektene og den for konstantleddet."
            )
        dw, db = logistic.gradients(X, Y, w, b)
        _compare("Gradienten for vektene", given[0], dw)
        _compare("Gradienten for konstantleddet", given[1], db)
    return "Tapet og gradientene stemmer."


def training(names: Names) -> str:
    try:
        result = _call(names, "gradient_descent", X, Y, 0.5, 2000)
    except ValueError as error:
        raise Mistake(
            f"Vi prøver `gradient_descent` på en tabell med {len(X)} rader og {X.shape[1]} kolonner, "
            f"og da stopper den. Har du laget `w` med `X.shape[1]` vekter? ({summary(error)})"
        ) from error
    if not isinstance(result, tuple | list) or len(result) != 3:
        raise Mistake(
            "`gradient_descent` skal gi tre ting tilbake: vektene, konstantleddet og listen med tap."
        )
    w, b, _ = result
    if not logistic.cross_entropy(X, Y, w, b) < np.log(2):
        raise Mistake(
            "`gradient_descent` får ikke tapet til å synke. Trekker du gradienten fra i hvert steg?"
        )
    dw, db = logistic.gradients(X, Y, w, b)
    if np.abs([*dw, db]).max() > 1e-3:
        raise Mistake(
            "`gradient_descent` finner ikke de beste vektene i et lite eksempel. Oppdaterer du både `w` og `b`, og står `return` etter løkken?"
        )

    losses = np.asarray(need(names, "losses"), dtype=float)
    if losses.ndim != 1 or len(losses) < 10:
        raise Mistake(
            "`losses` skal ha tapet for hvert steg av treningen på Titanic-dataene."
        )
    tail = losses[-max(len(losses) // 10, 3) :]
    if (
        not np.isfinite(losses).all()
        or np.diff(tail).max() > 1e-4
        or losses[-1] >= losses[0]
    ):
        raise Mistake(
            "Tapet i `losses` hopper eller vokser. Standardiser egenskapene, eller senk læringsraten."
        )
    if tail[0] - tail[-1] > 0.01 * (losses[0] - losses[-1]):
        raise Mistake(
            "Tapet i `losses` synker fortsatt. Standardiser egenskapene, øk læringsraten eller ta flere steg."
        )
    return "`gradient_descent` finner de beste vektene, og tapet ditt har flatet ut."


def _call(names: Names, name: str, *arguments: Any) -> Any:
    # Funksjonen får kopier, i tilfelle den endrer dem.
    result = need(names, name)(
        *(a.copy() if isinstance(a, np.ndarray) else a for a in arguments)
    )
    if result is None or result is ...:
        raise Unfinished(f"Skriv ferdig `{name}`, og husk `return`.")
    return result


def _close(given: Any, expected: Any) -> bool:
    return np.shape(given) == np.shape(expected) and np.allclose(
        given, expected, atol=1e-5
    )


def _compare(what: str, given: Any, expected: Any) -> None:
    if np.shape(given) != np.shape(expected):
        wanted = (
            "ett tall per egenskap" if np.ndim(expected) else "ett tall"
        )
        raise Mistake(
            f"{what} skal være {wanted}, men har formen {np.shape(given)}."
        )
    if _close(given, -expected):
        raise Mistake(f"{what} har feil fortegn.")
    if _close(given, expected * len(Y)):
        raise Mistake(
            f"{what} er en sum, men skal være et gjennomsnitt. Del på antall rader."
        )
    if not _close(given, expected):
        raise Mistake(
            f"{what} skulle blitt {np.round(expected, 4)} i et lite eksempel, men ble {np.round(given, 4)}."
        )
