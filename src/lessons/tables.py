"""Leser en tabell slik folk lagrer den fra et regneark."""

import csv
import io
import re
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

from lessons._columns import is_number, read_columns

if TYPE_CHECKING:
    from pandas import DataFrame

MAX_MB = 20
SAVE_AGAIN = "Åpne filen i regnearket, og lagre den som «CSV UTF-8»."
YEAR = re.compile(r"(18|19|20)\d\d")
TOTAL = re.compile(
    r"(sum|totalt?|i alt|(gjennom)?snitt)( alle)?:?", re.IGNORECASE
)

Rows = dict[int, list[str]]  # linjenummeret i filen, og cellene der


def read_table(path: str | Path, decimal: str | None = None) -> "DataFrame":
    """Leser en CSV-fil på høyst 20 MB, eller sier hva som er galt.

    Filen kan ha komma, semikolon eller tabulator mellom kolonnene,
    desimalkomma, mellomrom i 10 000, tomme rader og en tittel øverst.
    Mellomrom rundt navn og celler tas bort. Tomme celler og NA blir NaN.
    Datoer og koder som 0150 forblir tekst.

    Tall som 1,234 kan leses på to måter. Da må du oppgi desimaltegnet,
    decimal="," eller decimal=".", og det andre tegnet skiller tusener.
    """
    import pandas as pd

    if decimal not in (None, ",", "."):
        raise ValueError('decimal må være "," eller ".".')
    text = read_text(Path(path))
    separator = max("\t;,", key=lambda s: regular_rows(text, s))
    rows = without_title(split_rows(text, separator, strict=True))
    if len(rows) < 2:
        raise ValueError(
            "Filen er tom, eller har ingen rader under kolonnenavnene."
        )
    columns = named_columns(rows)
    return pd.DataFrame(read_columns(columns, separator, decimal))


def read_text(path: Path) -> str:
    if not path.is_file():
        raise FileNotFoundError(
            f"Finner ingen fil som heter {path.resolve()}. Se over navnet "
            "og mappen."
        )
    with path.open("rb") as file:
        raw = file.read(MAX_MB * 10**6 + 1)
    if len(raw) > MAX_MB * 10**6:
        raise ValueError(
            f"Filen er større enn {MAX_MB} MB. Bruk pd.read_csv."
        )
    try:
        text = raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = raw.decode("cp1252", errors="replace")
    if "\0" in text:
        raise ValueError(
            "Filen er ikke vanlig tekst. Den kan være en Excel-fil "
            f"(xlsx) eller «Unicode-tekst» (UTF-16). {SAVE_AGAIN}"
        )
    if re.search("\ufffd|Ã[¦¸¥†˜…]|[a-zA-Z][¿¾Œ›][a-z]", text):
        raise ValueError(
            "Filen har ødelagte bokstaver eller en annen tegnkoding enn "
            f"UTF-8 og Windows-1252. {SAVE_AGAIN}"
        )
    return text


def split_rows(text: str, separator: str, strict: bool = False) -> Rows:
    """Radene som har innhold, uten mellomrom rundt cellene."""
    reader = csv.reader(
        io.StringIO(text, newline=None),
        delimiter=separator,
        skipinitialspace=True,
        strict=strict,
    )
    rows, line = {}, 1
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            if any(cells):
                rows[line] = cells
            line = reader.line_num + 1
    except csv.Error:
        if strict:
            raise ValueError(
                f'Linje {line} har et anførselstegn (") som ikke er '
                f"lukket riktig, eller en altfor lang celle. {SAVE_AGAIN}"
            ) from None
    return rows


def regular_rows(text: str, separator: str) -> int:
    """Hvor mange rader dette tegnet deler i like mange kolonner."""
    rows = [r for r in split_rows(text, separator).values() if len(r) > 1]
    # I en fil med én kolonne er 35,5 ett tall, og ikke to kolonnenavn.
    if not rows or is_number(separator.join(rows[0])):
        return 0
    return max(Counter(map(len, rows)).values())


def without_title(rows: Rows) -> Rows:
    """Hopper over tittelen, altså det som står over kolonnenavnene.

    En tittellinje fyller bare første celle. Den kan også fylle to, som
    «Dato;1. mai», hvis en tom linje skiller den fra en bredere tabell.
    """
    filled = {line: sum(map(bool, row)) for line, row in rows.items()}
    widest = max(filled.values(), default=0)
    start = next((n for n, row in rows.items() if any(row[1:])), 0)
    first_full = next((n for n in rows if filled[n] == widest), 0)
    above = [filled[line] for line in rows if line < first_full]
    if first_full - 1 not in rows and max(above, default=0) <= 2:
        start = first_full
    return {line: row for line, row in rows.items() if line >= start}


def named_columns(rows: Rows) -> dict[str, dict[int, str]]:
    """Cellene under hvert kolonnenavn, med linjenummer."""
    (header_line, header), *body = rows.items()
    for name in header:
        if is_number(name) and not YEAR.fullmatch(name):
            raise ValueError(
                f"Linje {header_line} skulle hatt kolonnenavn, men har "
                f"tallet {name}. Gi hver kolonne et navn med bokstaver."
            )
    width = max(i for i, name in enumerate(header, start=1) if name)
    for line, row in body:
        if len(row) < width or any(row[width:]):
            raise ValueError(
                f"Linje {header_line} har navn på {width} kolonner, men "
                f"antall celler på linje {line} er {len(row)}. Se etter "
                "navn som mangler, merknader og skilletegn inne i celler."
            )
    if width == 1 and header_line + 1 not in rows:
        raise ValueError(
            f"«{header[0]}» på linje {header_line} kan være en tittel "
            "eller et kolonnenavn. Slett tittelen og den tomme linjen."
        )
    line, last = body[-1]
    is_note = width > 2 and not any(last[1:]) and not is_number(last[0])
    # En sum uten navn: den eneste raden med tom første celle, og sist.
    is_nameless = (
        not last[0]
        and all(row[0] for _, row in body[:-1])
        and (line - 1 not in rows or not is_number(body[0][1][0]))
    )
    if is_note or is_nameless or TOTAL.fullmatch(last[0]):
        raise ValueError(
            f"Linje {line} («{next(filter(None, last))}») ser ut som en "
            "sum eller en merknad under tabellen. Slett den."
        )

    columns = {}
    for i, name in enumerate(header[:width]):
        cells = {line: row[i] for line, row in body}
        if name in columns:
            raise ValueError(
                f"To kolonner heter «{name}». Gi dem hvert sitt navn."
            )
        if name:
            columns[name] = cells
        elif any(cells.values()):
            raise ValueError(
                f"Kolonne {i + 1} mangler navn på linje {header_line}. "
                "Gi den et navn, eller slett den."
            )
    return columns
