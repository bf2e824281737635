"""Time the from-scratch models beside scikit-learn, and as the Titanic data grows."""

import time
import tracemalloc
from functools import partial

import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier

from lessons.data import load_titanic
from lessons.forest import RandomForest
from lessons.knn import KNNClassifier
from lessons.logistic import LogisticClassifier
from lessons.tree import DecisionTree


def titanic(times=1):
    """Standardised training rows, repeated `times` over, and the same 179 rows to predict."""
    people = load_titanic().assign(male=lambda frame: frame["Sex"] == "male")
    X = people[["Pclass", "male", "Age", "SibSp", "Parch", "Fare"]].astype(float)
    X = X.fillna(X.median())
    X = ((X - X.mean()) / X.std()).to_numpy()
    X, X_new, y, _ = train_test_split(
        X, people["Survived"].to_numpy(), test_size=0.2, random_state=0
    )
    X, y = np.tile(X, (times, 1)), np.tile(y, times)
    if times > 1:
        # Exact copies would give the sorts and the split search no new values to work on.
        X += np.random.default_rng(0).normal(scale=0.05, size=X.shape)
    return X, y, X_new


def seconds(make, X, y, X_new, repeats):
    """The shortest fit plus predict."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        make().fit(X, y).predict(X_new)
        times.append(time.perf_counter() - start)
    return min(times)


def peak_megabytes(make, X, y, X_new):
    tracemalloc.start()
    make().fit(X, y).predict(X_new)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def measure() -> dict[str, str]:
    data = {times: titanic(times) for times in (1, 10, 100)}
    figures = {}

    forest = {"n_estimators": 100, "max_depth": 6, "random_state": 0}
    for name, ours, theirs in [
        ("KNN", KNNClassifier, KNeighborsClassifier),
        (
            "Forest of 100 trees, depth 6",
            partial(RandomForest, **forest),
            partial(RandomForestClassifier, **forest),
        ),
    ]:
        a, b = (seconds(make, *data[1], repeats=7) for make in (ours, theirs))
        figures[f"{name}: fit plus predict, against scikit-learn"] = (
            f"{a / b:.1f} times ({a * 1000:.1f} ms against {b * 1000:.1f} ms)"
        )

    for name, make in {
        "KNN (n log n)": KNNClassifier,
        "Logistic regression (n)": LogisticClassifier,
        "Tree, depth 6 (n log n)": partial(DecisionTree, max_depth=6),
        "Forest of 10 trees, depth 6 (n log n)": partial(RandomForest, 10, 6, random_state=0),
    }.items():
        one, ten, hundred = (seconds(make, *data[n], repeats=1 if n == 100 else 3) for n in data)
        figures[f"{name}: time at 10 and 100 times the training rows"] = (
            f"{ten / one:.0f} and {hundred / one:.0f} times ({hundred:.2f} s)"
        )

    peak = peak_megabytes(KNNClassifier, *data[100])
    figures["KNN: peak memory allocated at 100 times the training rows"] = f"{peak:.0f} MB"
    return figures


if __name__ == "__main__":
    for label, figure in measure().items():
        print(f"{label}: {figure}")
