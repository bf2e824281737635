"""Det modellene trenger for å virke sammen med scikit-learn."""

import inspect
from abc import ABC, abstractmethod
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from lessons import _checks, metrics
from lessons._checks import Array

# Settes før selve treningen, og viser derfor ikke at den lyktes.
DESCRIBES_DATA = {"n_features_in_", "feature_names_in_", "classes_"}


class Model(ABC):
    """Innstillinger, og kontroll av dataene før fit og predict."""

    @abstractmethod
    def predict(self, X: ArrayLike) -> Array: ...

    @abstractmethod
    def _check_y(self, y: ArrayLike) -> Array: ...

    def check_training_data(
        self, X: ArrayLike, y: ArrayLike
    ) -> tuple[Array, Array]:
        """Glemmer forrige trening og gir X og y som arrayer."""
        for name in self._learned():
            delattr(self, name)
        table, answers = _checks.as_table(X), self._check_y(y)
        _checks.check_lengths(X=table, y=answers)
        self._training_shape = table.shape
        self._check_settings()
        self.n_features_in_ = table.shape[1]
        if hasattr(X, "columns"):
            self.feature_names_in_ = np.array(X.columns, dtype=object)
        return table, answers

    def check_new_data(self, X: ArrayLike) -> Array:
        """Gir X som et array hvis kolonnene er som i treningen."""
        self.check_fitted()
        self._check_settings()
        if hasattr(X, "columns") and hasattr(self, "feature_names_in_"):
            given, known = list(X.columns), list(self.feature_names_in_)
            if given != known:
                raise ValueError(
                    f"Modellen er trent på kolonnene {known}, men fikk "
                    f"{given}. Bruk de samme kolonnene i samme "
                    "rekkefølge: X[model.feature_names_in_]."
                )
        table = _checks.as_table(X)
        if table.shape[1] != self.n_features_in_:
            raise ValueError(
                f"Antall kolonner var {self.n_features_in_} i treningen, "
                f"men er {table.shape[1]} nå. Bruk de samme kolonnene."
            )
        return table

    def check_fitted(self) -> None:
        if not self.__sklearn_is_fitted__():
            raise ValueError(
                "Modellen er ikke trent ennå. Kall fit(X, y) først."
            )

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """Innstillingene, altså argumentene til __init__."""
        code = inspect.unwrap(type(self).__init__).__code__
        names = code.co_varnames[1 : code.co_argcount]
        return {name: getattr(self, name) for name in names}

    def set_params(self, **settings: Any) -> Self:
        known = list(self.get_params())
        for name, value in settings.items():
            if name not in known:
                raise ValueError(
                    f"{type(self).__name__} har ingen innstilling som "
                    f"heter {name}. Velg blant {', '.join(known)}."
                )
            setattr(self, name, value)
        return self

    def _check_settings(self) -> None:
        for name, value in self.get_params().items():
            _checks.check_setting(name, value, self._training_shape)

    def _learned(self) -> set[str]:
        return {name for name in vars(self) if name.endswith("_")}

    def __repr__(self) -> str:
        settings = (f"{k}={v!r}" for k, v in self.get_params().items())
        return f"{type(self).__name__}({', '.join(settings)})"

    def __sklearn_is_fitted__(self) -> bool:
        return bool(self._learned() - DESCRIBES_DATA)

    def __sklearn_tags__(self) -> Any:
        # Importeres først her, for nettleseren har bare NumPy.
        from sklearn import utils

        classifies = isinstance(self, Classifier)
        return utils.Tags(
            estimator_type="classifier" if classifies else "regressor",
            target_tags=utils.TargetTags(required=True),
            classifier_tags=utils.ClassifierTags() if classifies else None,
            regressor_tags=None if classifies else utils.RegressorTags(),
        )


class Regressor(Model):
    """En modell som svarer med et tall."""

    def _check_y(self, y: ArrayLike) -> Array:
        return _checks.as_targets(y)

    def score(self, X: ArrayLike, y: ArrayLike) -> float:
        """R²: 1 er feilfritt, og 0 er like godt som gjennomsnittet."""
        true, pred = _checks.number_pairs(y, self.predict(X))
        if np.ptp(true) == 0:
            raise ValueError(
                "R² kan ikke regnes ut når alle svarene i y er like. "
                "Bruk flere rader, eller mål feilen med mae eller rmse."
            )
        return float(1 - metrics.rmse(true, pred) ** 2 / true.var())


class Classifier(Model):
    """En modell som svarer med en av klassene i classes_."""

    def _check_y(self, y: ArrayLike) -> Array:
        labels = _checks.as_labels(y)
        self.classes_ = np.unique(labels)
        if len(self.classes_) > 20 and _checks.has_decimals(labels):
            raise ValueError(
                f"y har {len(self.classes_)} ulike desimaltall og ser ut "
                "som målinger, ikke klasser. Bruk KNNRegressor, eller "
                "del inn i klasser, for eksempel med y >= 160."
            )
        return labels

    def score(self, X: ArrayLike, y: ArrayLike) -> float:
        """Nøyaktigheten: andelen riktige prediksjoner."""
        return metrics.accuracy(y, self.predict(X))
