"""Selvsjekkene i del 1 av oppgaven: fra CSV-fil til trenings- og valideringsdata."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import numpy as np

from lessons.exercises.assignment_work import (
    Mistake,
    Names,
    as_frame,
    listed,
    need,
    need_answers,
    need_table,
    text_columns,
)

PASSENGERS = 891
MOST_COLUMNS = 100  # Flere enn dette blir det bare hvis navn, billett eller lugar er kodet.


def table(names: Names) -> str:
    titanic = need(names, "titanic")
    if "Survived" not in getattr(titanic, "columns", ()):
        raise Mistake(
            "`titanic` skal være tabellen fra `pd.read_csv`, med kolonnen `Survived`."
        )
    if (
        "PassengerId" in titanic
        and titanic["PassengerId"].max() > PASSENGERS
    ):
        raise Mistake(
            "Tabellen har passasjerer fra sluttesten. I oppgaven skal du bare bruke `train.csv`."
        )
    _enough_rows("titanic", titanic)
    return f"Tabellen har {len(titanic)} passasjerer."


def encoding(names: Names) -> str:
    if "encoded" not in names:
        parts = (
            part
            for p in _preparations(names)
            for part in p.get_params().values()
        )
        if any(type(part).__name__ == "OneHotEncoder" for part in parts):
            return "Du lar en `OneHotEncoder` kode kategoriene."
    encoded, titanic = (
        need_table(names, "encoded"),
        need_table(names, "titanic"),
    )
    if "Sex" in text_columns(encoded):
        raise Mistake(
            "`Sex` er fortsatt tekst i `encoded`. Har du tatt vare på det `pd.get_dummies` gir tilbake?"
        )
    if encoded.shape[1] > MOST_COLUMNS:
        raise Mistake(
            f"`encoded` har {encoded.shape[1]} kolonner. Navn, billetter eller lugarer har fått "
            "én kolonne hver. Bruk `columns=[...]` til å velge hva som skal kodes."
        )
    if (
        "Embarked" in set(encoded) - set(text_columns(encoded))
        and encoded["Embarked"].nunique() > 2
    ):
        raise Mistake(
            "Havnene i `Embarked` har fått hvert sitt tall, som om de hadde en rekkefølge. Gi dem én kolonne hver."
        )
    if "Sex" in titanic and len(encoded) == len(titanic):
        counts = {
            column.sum()
            for _, column in encoded.items()
            if column.isin([0, 1]).all()
        }
        if counts.isdisjoint(titanic["Sex"].value_counts()):
            raise Mistake(
                "Ingen kolonne i `encoded` viser kjønn med 0 og 1."
            )
    return "Kategoriene er kodet som tall."


def features(names: Names) -> str:
    X, y = need_table(names, "X"), need_answers(names, "y")
    survived = as_frame(names.get("titanic", {})).get("Survived")
    if (
        survived is not None
        and len(survived) == len(y)
        and survived.sum() != y.sum()
    ):
        raise Mistake(
            "`y` skal være kolonnen `Survived`, med 1 for dem som overlevde."
        )
    _paired(names, "X", "y")
    _enough_rows("X", X)
    if "PassengerId" in X:
        raise Mistake(
            "`PassengerId` er bare et løpenummer og sier ingenting om passasjeren. Ta kolonnen ut av `X`."
        )
    if all(text_columns(version) for version in _versions(names, "X")):
        _refuse_text("X", X)
    return f"`X` har formen {X.shape}, og målvariabelen er holdt utenfor."


def split(names: Names) -> str:
    for name in ("X_train", "X_val", "y_train", "y_val"):
        need(names, name)
    if np.ndim(names["X_val"]) == 1 and np.ndim(names["y_train"]) == 2:
        raise Mistake(
            "Navnene står i feil rekkefølge. `train_test_split` gir `X_train, X_val, y_train, y_val`."
        )
    train, val = (_part(names, part) for part in ("train", "val"))
    if _overlap(need_table(names, "X"), train, val):
        raise Mistake(
            "Noen passasjerer er med i både treningsdataene og valideringsdataene. Da blir modellen "
            "målt på svar den har sett. Lag alle fire delene med ett kall til `train_test_split`."
        )
    if len(val) < 30 or len(val) > 1.5 * len(train):
        raise Mistake(
            f"Du har {len(train)} rader til trening og {len(val)} til validering. "
            "Hold av mellom en tidel og en tredel til validering, for eksempel med `test_size=0.2`."
        )
    return f"{len(train)} rader til trening og {len(val)} til validering."


def filling(names: Names) -> str:
    if "X_train_filled" not in names and "X_val_filled" not in names:
        # Radene kan være fjernet tidligere, eller en pipeline kan ta seg av hullene.
        for name in ("X_train", "X_val"):
            if not any(
                _is_ready(version) for version in _versions(names, name)
            ):
                need(names, f"{name}_filled")
        suffix = ""
    else:
        suffix = "_filled"
    train, val = (
        need_table(names, f"X_{part}{suffix}") for part in ("train", "val")
    )
    for part, frame in (("train", train), ("val", val)):
        name = f"X_{part}{suffix}"
        _paired(names, name, f"y_{part}")
        if suffix:
            _refuse_text(name, frame)
            if holes := list(frame.columns[frame.isna().any()]):
                raise Mistake(
                    f"`{name}` mangler fortsatt verdier (NaN) i {listed(holes)}. Husk at `fillna` gir en ny tabell tilbake."
                )
        if (
            "Age" in frame
            and frame["Age"].min() == 0
            and frame["Age"].max() > 1
        ):
            raise Mistake(
                "Ukjent alder er satt til 0, så modellen vil ta disse passasjerene for spedbarn. Bruk en typisk alder."
            )
    if list(train) != list(val):
        raise Mistake(
            "Treningsdataene og valideringsdataene må ha de samme kolonnene i samme rekkefølge."
        )
    return "Modellene får bare tall, og ingen verdier mangler."


def _enough_rows(name: str, frame: Any) -> None:
    if len(frame) < PASSENGERS / 2:
        raise Mistake(
            f"`{name}` har bare {len(frame)} av {PASSENGERS} passasjerer. Har du brukt `head()`, "
            "eller `dropna()` uten `subset`, slik at alle uten kjent lugar forsvant?"
        )


def _refuse_text(name: str, frame: Any) -> None:
    if columns := text_columns(frame):
        raise Mistake(
            f"`{name}` har tekst i {listed(columns)}. Modellene trenger tall, så teksten må kodes eller tas ut."
        )


def _paired(names: Names, table_name: str, answers_name: str) -> None:
    """Tabellen og svarene skal gjelde de samme radene, og svarene skal ikke stå i tabellen."""
    X, y = need_table(names, table_name), need_answers(names, answers_name)
    if len(X) != len(y):
        raise Mistake(
            f"`{table_name}` har {len(X)} rader, men `{answers_name}` har {len(y)}. "
            "De må gjelde de samme passasjerene. Fjerner du rader, må de bort fra begge."
        )
    answers = as_frame(names[answers_name])
    if (
        _has_row_labels(X)
        and _has_row_labels(answers)
        and not X.index.equals(answers.index)
    ):
        raise Mistake(
            f"Radene i `{table_name}` og `{answers_name}` hører ikke sammen. Del dem i samme kall til `train_test_split`."
        )
    for name, column in X.items():
        # Kodene 0 og 1 avslører svaret uansett navn, skala og skrivemåte.
        codes, values = column.factorize()
        if len(values) == 2 and abs(np.corrcoef(codes, y)[0, 1]) > 0.95:
            raise Mistake(
                f"Målvariabelen ligger i `{table_name}` ({listed([name])}). "
                "Da kan modellen lese av svaret uten å lære noe. Ta kolonnen ut."
            )


def _part(names: Names, part: str) -> Any:
    """Den ene delen av dataene. Er rader fjernet etter delingen, er det resten som gjelder."""
    name, rows = f"X_{part}", len(names[f"y_{part}"])
    if len(names[name]) != rows and f"{name}_filled" in names:
        name += "_filled"
    _paired(names, name, f"y_{part}")
    return need_table(names, name)


def _has_row_labels(frame: Any) -> bool:
    """Etter `reset_index`, og i et array, sier ikke radnummeret lenger hvem raden gjelder."""
    return list(frame.index) != list(range(len(frame)))


def _overlap(X: Any, train: Any, val: Any) -> bool:
    if len(train) + len(val) > len(X):
        return True
    if _has_row_labels(train) and _has_row_labels(val):
        return bool(train.index.isin(val.index).any())
    # Mange passasjerer har like rader, så vi ser etter rader som er brukt oftere enn de finnes.
    present, used = _rows(X), _rows(train) + _rows(val)
    extra = sum(max(used[row] - count, 0) for row, count in present.items())
    # En utfylt rad kan ha blitt lik en annen.
    before, *after = (
        int(frame.isna().any(axis=1).sum()) for frame in (X, train, val)
    )
    return extra > (0 if sum(after) else before)


def _rows(frame: Any) -> Counter[str]:
    return Counter(map(repr, frame.to_numpy().tolist()))


def _is_ready(frame: Any) -> bool:
    return not text_columns(frame) and not frame.isna().any(axis=None)


def _preparations(names: Names) -> Iterator[Any]:
    """Notatbokens pipeliner uten modellen til slutt, og hver ColumnTransformer."""
    for value in list(names.values()):
        if type(value).__name__ in ("Pipeline", "ColumnTransformer"):
            if hasattr(value, "fit_transform"):
                yield value
            elif len(value) > 1:
                yield value[:-1]


def _versions(names: Names, name: str) -> Iterator[Any]:
    """Tabellen som den er, og slik den blir etter hver av forberedelsene som passer til den."""
    yield need_table(names, name)
    from sklearn.base import clone

    for preparation in _preparations(names):
        with suppress(ValueError, TypeError, KeyError):
            yield as_frame(clone(preparation).fit_transform(names[name]))
