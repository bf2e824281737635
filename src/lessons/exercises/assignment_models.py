"""Selvsjekkene for trente modeller og målingene av dem."""

from collections.abc import Iterator
from contextlib import suppress
from numbers import Real
from typing import Any

import numpy as np

from lessons.exercises.assignment_work import (
    Mistake,
    Names,
    need,
    need_answers,
    percent,
)

KINDS = {
    "logistic": (
        "logistisk regresjon",
        ("LogisticRegression", "LogisticClassifier"),
    ),
    "tree": ("et beslutningstre", ("DecisionTree",)),
    "forest": ("en tilfeldig skog", ("RandomForest",)),
}
TOO_GOOD = (
    "er bedre enn disse dataene gir grunnlag for. Enten er modellen målt på rader den er "
    "trent på, eller så ligger målvariabelen blant egenskapene."
)


def trained(name: str, names: Names) -> str:
    model, (kind, classes) = _model(names, name), KINDS[name]
    last = _last_step(model)
    if isinstance(last, type):
        raise Mistake(
            f"`{name}` er selve klassen. Sett parenteser etter navnet for å lage en modell: `{last.__name__}()`."
        )
    if (
        not type(last).__name__.startswith(classes)
        or "Regressor" in type(last).__name__
    ):
        raise Mistake(
            f"`{name}` skal være {kind} for klassifisering, men er av typen `{type(last).__name__}`."
        )
    if not hasattr(last, "classes_"):
        raise Mistake(
            f"`{name}` er ikke trent ennå. Kall `fit` med treningsdataene."
        )
    if name == "tree" and last.max_depth != 3:
        raise Mistake(
            f"`tree` skal ha `max_depth=3`, men har `{last.max_depth}`. Bruk et annet navn når du prøver andre dybder."
        )
    if name == "forest" and last.n_estimators < 10:
        raise Mistake(
            "Gi `forest` minst ti trær. Bruk et annet navn når du prøver små skoger."
        )
    if _has_seen_validation_data(model, names):
        raise Mistake(
            f"`{name}` er trent på rader fra valideringsdataene. Gi `fit` bare treningsdataene."
        )
    return f"`{name}` er {kind} og er ferdig trent."


def scored(name: str, names: Names) -> str:
    predictions_name, score_name = f"{name}_predictions", f"{name}_score"
    predictions, score = (
        need_answers(names, predictions_name),
        _need_share(names, score_name),
    )
    y_train, y_val = (
        need_answers(names, "y_train"),
        need_answers(names, "y_val"),
    )
    if len(predictions) != len(y_val):
        cause = " Du har predikert for treningsdataene." * (
            len(predictions) == len(y_train)
        )
        raise Mistake(
            f"`{predictions_name}` har {len(predictions)} svar, men valideringsdataene har {len(y_val)} rader.{cause}"
        )
    accuracy = float(np.mean(predictions == y_val))
    if not _same_share(score, accuracy):
        # En nøyaktighet er et helt antall riktige delt på antall rader.
        right = score * len(y_train)
        cause = " Tallet ser ut til å være målt på treningsdataene." * (
            abs(right - round(right)) < 1e-6
        )
        raise Mistake(
            f"`{score_name}` er {percent(score)}, men `{predictions_name}` har "
            f"{percent(accuracy)} riktige svar på valideringsdataene.{cause}"
        )
    if accuracy > _ceiling(len(y_val)):
        raise Mistake(f"{percent(accuracy)} {TOO_GOOD}")
    if np.ptp(predictions) == 0:
        raise Mistake(
            "Modellen gir samme svar til alle. Er valideringsdataene forberedt og skalert akkurat som treningsdataene?"
        )
    if accuracy < np.mean(y_val == 0) - 2 * _standard_error(
        0.5, len(y_val)
    ):
        raise Mistake(
            f"{percent(accuracy)} er klart dårligere enn å svare «omkom» for alle. "
            "Er 0 og 1 byttet om, eller hører ikke radene i `X` og `y` sammen?"
        )
    return f"{percent(accuracy)} riktige svar, målt på valideringsdataene."


def beside_baseline(name: str, names: Names) -> str:
    result = scored(name, names)
    baseline, died = (
        _need_share(names, "baseline_score"),
        float(np.mean(need_answers(names, "y_val") == 0)),
    )
    if _same_share(baseline, 1 - died):
        raise Mistake(
            "`baseline_score` er andelen som overlevde. «Alle omkommer» har rett for dem som omkom."
        )
    if not _same_share(baseline, died):
        raise Mistake(
            "`baseline_score` skal være andelen som omkom i valideringsdataene, slik at begge måles på de samme radene."
        )
    return f"{result} «Alle omkommer» får {percent(died)}."


def matrix(names: Names) -> str:
    given = np.asarray(need(names, "matrix"))
    scored("logistic", names)
    y_val, predictions = (
        need_answers(names, "y_val"),
        need_answers(names, "logistic_predictions"),
    )
    counts = np.bincount(2 * y_val + predictions, minlength=4).reshape(2, 2)
    if given.shape != (2, 2):
        raise Mistake(
            "`matrix` skal være selve tallene, i to rader og to kolonner. Bruk `confusion_matrix`."
        )
    if np.array_equal(given, counts):
        return f"Matrisen stemmer: {counts[0, 1]} falske positive og {counts[1, 0]} falske negative."
    if np.array_equal(given, counts.T):
        raise Mistake(
            "Rader og kolonner er byttet om. Gi `y_val` først og prediksjonene etterpå."
        )
    if given.sum() == len(need(names, "y_train")):
        raise Mistake(
            "`matrix` teller treningsdataene. Bruk valideringsdataene."
        )
    raise Mistake(
        "`matrix` skal telle passasjerer, med `y_val` i radene og `logistic_predictions` i kolonnene."
    )


def varied(name: str, setting: str, scores_name: str, names: Names) -> str:
    given = need(names, scores_name)
    if not hasattr(given, "items") or np.ndim(given) > 1:
        raise Mistake(
            f"`{scores_name}` skal være en ordbok med verdiene av `{setting}` som nøkler og nøyaktigheter som verdier."
        )
    scores = {
        value: _as_share(float(np.mean(score)))
        for value, score in given.items()
    }
    if len(scores) < 5:
        raise Mistake(
            f"Prøv minst fem verdier av `{setting}`. `{scores_name}` har {len(scores)}."
        )
    if not all(0.4 < score <= 1 for score in scores.values()):
        raise Mistake(
            f"Verdiene i `{scores_name}` skal være nøyaktigheter, altså andelen riktige svar."
        )
    if len(set(scores.values())) == 1:
        raise Mistake(
            f"Alle resultatene er like. Lager og trener du en ny modell for hver verdi av `{setting}`?"
        )
    if max(scores.values()) > _ceiling(len(need(names, "y_val"))):
        raise Mistake(f"{percent(max(scores.values()))} {TOO_GOOD}")
    model, y_train = _model(names, name), need_answers(names, "y_train")
    own = scores.get(getattr(_last_step(model), setting, None), 0)
    for X in _tables(names, len(y_train)):
        with suppress(ValueError, TypeError):
            if abs(model.score(X, y_train) - own) < 1e-9:
                raise Mistake(
                    f"`{scores_name}` er målt på radene som modellene er trent på. Bruk kryssvalidering."
                )
    return f"Du har prøvd {len(scores)} verdier av `{setting}`."


def importances(names: Names) -> str:
    given, forest = need(names, "importances"), _model(names, "forest")
    values = getattr(given, "importances_mean", given)
    values = np.squeeze(
        list(values.values())
        if isinstance(values, dict)
        else np.asarray(values)
    )
    widths = {forest.n_features_in_, _last_step(forest).n_features_in_}
    if (
        values.ndim > 1
        or values.size not in widths
        or values.dtype.kind != "f"
    ):
        raise Mistake(
            f"`importances` skal ha ett tall for hver av de {forest.n_features_in_} egenskapene til skogen."
        )
    if not values.max() > 0:
        raise Mistake(
            "Ingen egenskap har en viktighet over null. Er `importances` regnet ut fra `forest`?"
        )
    return "`importances` har ett tall for hver egenskap."


def _model(names: Names, name: str) -> Any:
    model = need(names, name)
    return getattr(model, "best_estimator_", model)


def _last_step(model: Any) -> Any:
    return model.steps[-1][1] if hasattr(model, "steps") else model


def _tables(names: Names, rows: int) -> Iterator[Any]:
    """Alle utgavene av X med så mange rader. Vi vet ikke hvilken av dem modellen har fått."""
    for name, value in list(names.items()):
        if (
            name.startswith("X")
            and np.ndim(value) == 2
            and np.shape(value)[0] == rows
        ):
            yield value


def _has_seen_validation_data(model: Any, names: Names) -> bool:
    from sklearn.base import clone

    # En skog husker numrene på radene den trakk.
    if drawn := getattr(_last_step(model), "estimators_samples_", None):
        return bool(np.max(drawn) >= len(need(names, "y_train")))
    # Andre modeller husker ingenting, så vi trener kopier på feil rader og ser om én blir lik.
    for y in (need_answers(names, "y_val"), need_answers(names, "y")):
        for X in _tables(names, len(y)):
            with suppress(ValueError, TypeError):
                if np.allclose(
                    model.predict_proba(X),
                    clone(model).fit(X, y).predict_proba(X),
                ):
                    return True
    return False


def _need_share(names: Names, name: str) -> float:
    value = need(names, name)
    if not isinstance(value, Real):
        raise Mistake(f"`{name}` skal være ett tall: andelen riktige svar.")
    return _as_share(float(value))


def _as_share(value: float) -> float:
    return value / 100 if value > 1 else value


def _same_share(given: float, exact: float) -> bool:
    """Et avrundet svar er også riktig."""
    return any(
        abs(given - round(exact, digits)) < 1e-9 for digits in range(2, 13)
    )


def _standard_error(share: float, rows: int) -> float:
    return float(np.sqrt(share * (1 - share) / rows))


def _ceiling(rows: int) -> float:
    """Gode modeller treffer på rundt 83 % av disse passasjerene. Flaks forklarer ikke mer enn dette."""
    return 0.83 + 3.5 * _standard_error(0.83, rows)
