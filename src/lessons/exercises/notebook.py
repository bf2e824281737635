"""Sjekker en øvelse fra en notatbok."""

import sys
from textwrap import indent

from lessons.exercises.catalog import find
from lessons.exercises.grading import grade_program
from lessons.exercises.running import Program


def check(exercise_id: str) -> None:
    """Sjekker det du har definert i notatboken, og skriver ut en tilbakemelding."""
    program = Program(sys._getframe(1).f_globals)
    try:
        feedback = grade_program(find(exercise_id), program)
    except Exception as error:  # Resten av notatboken skal få kjøre.
        print("✗ Fikk ikke sjekket svaret.", error)
        return
    print("✓" if feedback.passed else "✗", feedback.message)
    for title, text in (
        feedback.details | {"Utskrift": feedback.output}
    ).items():
        if text:
            print(f"\n{title}:\n{indent(text.rstrip(), '    ')}")
