"""Sjekker en øvelse fra en notatbok."""

import sys
from textwrap import indent

from lessons.exercises.catalog import find
from lessons.exercises.grading import grade_program
from lessons.exercises.running import Program


def check(exercise_id: str) -> None:
    """Sjekker det du har definert i notatboka, og skriver ut en tilbakemelding."""
    try:
        exercise = find(exercise_id)
    except LookupError as error:
        print(error)
        return
    feedback = grade_program(exercise, Program(sys._getframe(1).f_globals))
    print("✓" if feedback.passed else "✗", feedback.message)
    for title, text in (
        feedback.details | {"Utskrift": feedback.output}
    ).items():
        if text:
            print(f"\n{title}:\n{indent(text.rstrip(), '    ')}")
