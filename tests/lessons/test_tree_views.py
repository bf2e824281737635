from itertools import combinations

import matplotlib.pyplot as plt
import pytest
from matplotlib.colors import same_color
from sklearn.tree import DecisionTreeClassifier

from lessons.tree import DecisionTree
from lessons.tree_drawing import draw_tree
from lessons.tree_text import explain_path, tree_to_text

NAMES = {"male": "Kvinne?", "SibSp": "Søsken og ektefeller"}, ["døde", "overlevde"]


@pytest.fixture
def tree(titanic):
    yield DecisionTree(max_depth=3).fit(*titanic)
    plt.close("all")


def test_text(tree):
    assert tree_to_text(tree, *NAMES).splitlines()[:7] == [
        "Kvinne?",
        "    ja: Pclass ≤ 2,5?",
        "        ja: Age ≤ 2,5?",
        "            ja: døde (1 av 2)",
        "            nei: overlevde (160 av 168)",
        "        nei: Fare ≤ 23,35?",
        "            ja: overlevde (69 av 117)",
    ]


def test_a_path_from_any_kind_of_row(tree, titanic):
    X, _ = titanic
    for row in X.iloc[0], X.iloc[[0]], X.iloc[0].to_list():
        assert explain_path(tree, row, *NAMES) == [
            "Kvinne? nei",
            "Age ≤ 6,5? nei",
            "Pclass ≤ 1,5? nei",
            "døde (383 av 433)",
        ]


def test_bad_input(tree, titanic):
    X, y = titanic
    with pytest.raises(ValueError, match="rekkefølge"):
        explain_path(tree, X.iloc[0, ::-1])
    with pytest.raises(ValueError, match="én rad"):
        explain_path(tree, X)
    with pytest.raises(ValueError, match="6 navn"):
        tree_to_text(tree, ["Alder"])
    with pytest.raises(ValueError, match="ikke trent"):
        draw_tree(DecisionTree())
    with pytest.raises(TypeError, match="DecisionTreeClassifier"):
        draw_tree(DecisionTreeClassifier().fit(X, y))


@pytest.mark.parametrize("depth", [3, None])
def test_the_drawing_is_legible_on_a_phone(tree, titanic, depth):
    ax = draw_tree(tree.set_params(max_depth=depth).fit(*titanic), *NAMES)
    ax.figure.draw_without_rendering()
    boxes = [(text.get_bbox_patch() or text).get_window_extent() for text in ax.texts]
    assert ax.figure.get_figwidth() == 5
    assert min(text.get_size() for text in ax.texts) >= 10
    assert all(ax.figure.bbox.count_contains(box.corners()) == 4 for box in boxes)
    assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))


def test_the_drawing_colours_leaves_and_marks_a_path(tree, titanic):
    ax = draw_tree(tree, *NAMES, highlight=titanic[0].iloc[0])
    boxes = {text.get_text(): text.get_bbox_patch() for text in ax.texts}
    assert same_color(boxes["overlevde (15 av 15)"].get_edgecolor(), "C0")
    assert same_color(boxes["døde (8 av 9)"].get_edgecolor(), "C1")
    bold = [text.get_text() for text in ax.texts if text.get_weight() == "bold"]
    assert bold == ["Kvinne?", "Age ≤ 6,5?", "Pclass ≤ 1,5?", "døde (383 av 433)"]
