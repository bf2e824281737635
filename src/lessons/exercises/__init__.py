"""Kursets øvelser. De samme sjekkene kjører på nettsiden, i notatbøkene og i testene."""

from lessons.exercises.catalog import all_exercises, find
from lessons.exercises.data import carousel, titanic
from lessons.exercises.definition import (
    SCIKIT_LEARN,
    SCRATCH,
    Check,
    Exercise,
    Wrong,
)
from lessons.exercises.grading import grade
from lessons.exercises.notebook import check

__all__ = [
    "SCIKIT_LEARN",
    "SCRATCH",
    "Check",
    "Exercise",
    "Wrong",
    "all_exercises",
    "carousel",
    "check",
    "find",
    "grade",
    "titanic",
]
