"""Sjekker en øvelse fra en notatbok."""

import re
import sys
from textwrap import indent

from lessons.exercises.catalog import find
from lessons.exercises.definition import Exercise
from lessons.exercises.grading import grade_program
from lessons.exercises.running import Program, run


def check(exercise_id: str) -> None:
    """Sjekker det du har definert i notatboken, og skriver ut en tilbakemelding."""
    names = sys._getframe(1).f_globals
    try:
        exercise = find(exercise_id)
        program = _script(exercise, names.get("In", [])) or Program(names)
        feedback = grade_program(exercise, program)
    except Exception as error:  # Resten av notatboken skal få kjøre.
        print("✗ Fikk ikke sjekket svaret.", error)
        return
    print("✓" if feedback.passed else "✗", feedback.message)
    # Utskriften står allerede under leserens celle.
    output = feedback.output.removeprefix(program.start.output)
    for title, text in (feedback.details | {"Utskrift": output}).items():
        if text:
            print(f"\n{title}:\n{indent(text.rstrip(), '    ')}")


def _script(exercise: Exercise, history: list[str]) -> Program | None:
    """Cellen som ble kjørt sist før sjekken, hvis hele svaret står der.

    Med koden i hånden kan vi prøve andre startverdier, som på nettsiden.
    """
    cells = [cell for cell in history if "check(" not in cell][-1:]
    if not cells or not any(check.rerun for check in exercise.checks):
        return None
    wanted = run(exercise.starter).names.keys() - run("").names.keys()
    used = set(re.findall(r"\w+", cells[0]))
    if not used.issuperset(wanted):
        return None
    program = run(cells[0])
    return None if program.start.error else program
