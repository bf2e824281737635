"""Henter fram det studenten har laget, enten det er lister, arrayer eller tabeller."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

Names = Mapping[str, Any]


class Unfinished(Exception):
    """Noe som oppgaven ber om, er ikke laget ennå."""


class Mistake(Exception):
    """Noe er laget, men er feil. Meldingen sier hva som bør gjøres."""


def need(names: Names, name: str) -> Any:
    """Verdien til en variabel som oppgaven ber om."""
    value = names.get(name)
    if value is None or value is ...:
        raise Unfinished(f"Lag `{name}`, og kjør cellen.")
    return value


def as_frame(value: Any) -> Any:
    """Verdien som DataFrame, med talltype i alle kolonner som bare har tall."""
    # Importeres først her, for nettleseren har bare NumPy.
    import pandas as pd

    return pd.DataFrame(
        value.toarray() if hasattr(value, "toarray") else value
    ).infer_objects()


def need_table(names: Names, name: str) -> Any:
    """En variabel som skal ha rader og kolonner."""
    value = need(names, name)
    if np.ndim(value) != 2:
        raise Mistake(
            f"`{name}` skal være en tabell med én rad per passasjer og én kolonne per egenskap."
        )
    return as_frame(value)


def need_answers(names: Names, name: str) -> NDArray[Any]:
    """En variabel som skal ha 0 eller 1 for hver passasjer."""
    values = np.asarray(need(names, name))
    if values.ndim != 1:
        raise Mistake(
            f"`{name}` skal være en rekke med én verdi per passasjer, men har formen {values.shape}."
        )
    if not np.isin(values, [0, 1]).all():
        raise Mistake(
            f"`{name}` skal bare ha 0 (omkom) og 1 (overlevde). "
            "Har du valgt feil kolonne, eller er dette sannsynligheter som må rundes av?"
        )
    return values.astype(int)


def text_columns(frame: Any) -> list[Any]:
    """Kolonnene som ikke kan leses som tall."""

    def is_text(column: Any) -> bool:
        return column.dtype.kind not in "biuf" and any(
            isinstance(value, str) for value in column
        )

    return [name for name, column in frame.items() if is_text(column)]


def listed(columns: Any) -> str:
    """De første kolonnenavnene, til bruk i en melding.

    >>> listed(["Age", 2])
    '`Age`, kolonne 2'
    """
    return ", ".join(
        f"`{c}`" if isinstance(c, str) else f"kolonne {c}"
        for c in list(columns)[:5]
    )


def percent(share: float) -> str:
    """En andel slik den skrives på norsk.

    >>> percent(0.7989)
    '79,9 %'
    """
    return f"{100 * share:.1f} %".replace(".", ",")
