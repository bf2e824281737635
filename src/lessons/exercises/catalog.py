"""Finner øvelsene. Id-en til en øvelse begynner med navnet på filen den står i."""

from importlib import import_module
from pkgutil import iter_modules

from lessons.exercises import tasks
from lessons.exercises.definition import Exercise


def modules() -> list[str]:
    """Navnene på filene med øvelser."""
    return sorted(module.name for module in iter_modules(tasks.__path__))


def exercises_in(module: str) -> list[Exercise]:
    """Øvelsene i én fil."""
    values = vars(import_module(f"{tasks.__name__}.{module}")).values()
    return [value for value in values if isinstance(value, Exercise)]


def all_exercises() -> list[Exercise]:
    """Alle øvelsene i kurset."""
    return [
        exercise
        for module in modules()
        for exercise in exercises_in(module)
    ]


def find(exercise_id: str) -> Exercise:
    """Øvelsen med denne id-en. Bare filen den står i, blir lest."""
    for module in modules():
        if exercise_id.startswith(module.replace("_", "-") + "-"):
            for exercise in exercises_in(module):
                if exercise.id == exercise_id:
                    return exercise
    raise LookupError(f"Ingen øvelse heter {exercise_id!r}.")
