"""Selvsjekkene i Titanic-oppgaven. De leser variablene i notatboken og endrer ingen av dem."""

import sys
import warnings
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from lessons.exercises import assignment_data as data
from lessons.exercises import assignment_models as models
from lessons.exercises import assignment_scratch as scratch
from lessons.exercises.assignment_work import Mistake, Names, Unfinished
from lessons.exercises.errors import pointer, summary

PASSED, FAILED, UNFINISHED, UNCHECKED = "✓", "✗", "○", "–"

# En sjekk gir en bekreftelse tilbake, eller stopper med Mistake eller Unfinished.
# None står for deloppgaver som besvares med bare figur og tekst.
CHECKS: dict[str, Callable[[Names], str] | None] = {
    "1a": data.table,
    "1b": data.encoding,
    "1c": data.features,
    "1d": data.split,
    "1e": data.filling,
    "2a": scratch.sigmoid,
    "2b": partial(models.trained, "logistic"),
    "2c": partial(models.beside_baseline, "logistic"),
    "2d": models.matrix,
    "2e": scratch.safe_sigmoid,
    "2f": scratch.loss_and_gradients,
    "2g": scratch.training,
    "2h": partial(models.beside_baseline, "own"),
    "3a": partial(models.trained, "tree"),
    "3b": partial(models.scored, "tree"),
    "3c": None,
    "3d": partial(models.varied, "tree", "max_depth", "depth_scores"),
    "4a": partial(models.trained, "forest"),
    "4b": partial(models.scored, "forest"),
    "4c": partial(models.varied, "forest", "n_estimators", "size_scores"),
    "4d": models.importances,
    "4e": None,
    "4f": None,
    "4g": None,
}
SKIPPED_BY = {
    "scikit-learn": ("2e", "2f", "2g", "2h"),
    "fra-bunnen": ("2a", "2b", "2c", "2d"),
}


class Verdict(NamedTuple):
    mark: str
    message: str


def judge(task: str, names: Names) -> Verdict:
    """Vurderer én deloppgave ut fra variablene i `names`."""
    if task not in CHECKS:
        raise ValueError(
            f"Ingen deloppgave heter {task!r}. Velg blant {', '.join(CHECKS)}."
        )
    run = CHECKS[task]
    if run is None:
        return Verdict(UNCHECKED, "Denne deloppgaven har ingen selvsjekk.")
    try:
        # Sjekkene prøver seg fram med modellene, og advarslene det gir, angår ikke leseren.
        with warnings.catch_warnings(action="ignore"):
            return Verdict(PASSED, run(names))
    except Unfinished as missing:
        return Verdict(UNFINISHED, f"Gjenstår. {missing}")
    except Mistake as mistake:
        return Verdict(FAILED, str(mistake))
    except Exception as error:
        return Verdict(
            FAILED,
            f"Sjekken stoppet da den prøvde svaret ditt. {pointer(error)} ({summary(error)})",
        )


def check(task: str) -> None:
    """Skriver ut en tilbakemelding på én deloppgave, for eksempel "1a"."""
    mark, message = judge(task, sys._getframe(1).f_globals)
    print(f"{mark} {task}: {message}")


def report(track: str) -> None:
    """Skriver ut status for hele sporet: "scikit-learn" eller "fra-bunnen"."""
    if track not in SKIPPED_BY:
        raise ValueError(
            f"Ingen spor heter {track!r}. Velg {' eller '.join(SKIPPED_BY)}."
        )
    names = sys._getframe(1).f_globals
    marks = {
        task: judge(task, names).mark
        for task in CHECKS
        if task not in SKIPPED_BY[track]
    }
    titles = {
        PASSED: "I orden",
        FAILED: "Må rettes",
        UNFINISHED: "Gjenstår",
        UNCHECKED: "Uten selvsjekk",
    }
    for mark, title in titles.items():
        if tasks := [task for task in marks if marks[task] == mark]:
            print(f"{mark} {title}: {', '.join(tasks)}")
    print("Figurene og teksten må du se over selv.")
