import numpy as np
import pytest

from lessons.data import load_titanic


@pytest.fixture
def passengers():
    """Six features, with the sex as a boolean dummy and the unknown ages still missing."""
    people = load_titanic().assign(male=lambda frame: frame["Sex"] == "male")
    return people[["Pclass", "male", "Age", "SibSp", "Parch", "Fare"]], people["Survived"]


@pytest.fixture
def titanic(passengers):
    X, y = passengers
    return X.fillna(28), y


@pytest.fixture
def three_classes():
    """Overlapping classes with no tied values or distances, exact in scikit-learn's float32."""
    rng = np.random.default_rng(0)
    X = rng.normal(size=(300, 4)).astype(np.float32).astype(float)
    y = np.array(["a", "b", "c"])[(X[:, :3] + rng.normal(size=(300, 3))).argmax(axis=1)]
    return X[:200], y[:200], X[200:]
