from collections import Counter

import numpy as np
import pytest
from sklearn.ensemble import RandomForestClassifier

from lessons.forest import RandomForest, bootstrap_sample, out_of_bag
from lessons.tree import Branch


def features(node):
    if not isinstance(node, Branch):
        return set()
    return {node.feature} | features(node.yes) | features(node.no)


def majority(votes):
    counts = Counter(votes)
    return max(sorted(counts), key=counts.get)


def test_a_bootstrap_sample_leaves_out_one_row_in_e():
    sample = bootstrap_sample(20_000, np.random.default_rng(0))
    assert len(sample) == 20_000
    assert out_of_bag(sample).mean() == pytest.approx(1 / np.e, abs=0.01)


def test_each_tree_is_grown_on_its_own_bootstrap_sample(titanic):
    X, y = titanic
    forest = RandomForest(10, max_depth=1, random_state=0).fit(X, y)
    assert len({tuple(sample) for sample in forest.estimators_samples_}) == 10
    for tree, sample in zip(forest.estimators_, forest.estimators_samples_, strict=True):
        assert len(set(sample)) < len(sample) == 891
        assert np.array_equal(tree.root_.counts, np.bincount(y[sample]))


def test_features_are_drawn_at_each_split(titanic):
    def trees(max_features):
        forest = RandomForest(20, max_depth=4, max_features=max_features, random_state=0)
        return [tree.root_ for tree in forest.fit(*titanic).estimators_]

    # With a free choice every root asks about sex.
    assert {root.feature for root in trees(None)} == {1}
    assert len({root.feature for root in trees(1)}) >= 5
    # One draw for a whole tree would leave it with a single feature.
    assert all(len(features(root)) > 1 for root in trees(1))


def test_predictions_and_the_out_of_bag_score_are_majority_votes(three_classes):
    X, y, _ = three_classes
    forest = RandomForest(4, max_depth=3, random_state=0).fit(X, y)
    votes = np.array([tree.predict(X) for tree in forest.estimators_])
    assert forest.predict(X).tolist() == [majority(column) for column in votes.T]

    right = []
    for row, label in enumerate(y):
        unseen = [row not in sample for sample in forest.estimators_samples_]
        if any(unseen):
            right.append(majority(votes[unseen, row]) == label)
    assert len(right) < len(y)
    assert forest.oob_score_ == pytest.approx(np.mean(right))


def test_agrees_with_scikit_learn(titanic):
    X, y = titanic
    ours = RandomForest(max_depth=6, random_state=0).fit(X, y)
    theirs = RandomForestClassifier(max_depth=6, oob_score=True, random_state=0).fit(X, y)
    assert ours.oob_score_ == pytest.approx(theirs.oob_score_, abs=0.02)
    assert np.mean(ours.predict(X) == theirs.predict(X)) > 0.96


def test_the_seed_decides(three_classes):
    X, y, X_new = three_classes
    a, b, c = (RandomForest(3, random_state=s).fit(X, y).predict_proba(X_new) for s in (0, 0, 1))
    assert np.array_equal(a, b)
    assert not np.array_equal(a, c)


def test_a_tree_that_never_saw_a_class_still_votes_right():
    X, y = [[0]] + [[1]] * 9 + [[2]] * 9, ["a"] + ["b"] * 9 + ["c"] * 9
    forest = RandomForest(20, random_state=0).fit(X, y)
    assert any("a" not in tree.classes_ for tree in forest.estimators_)
    assert forest.predict_proba([[1], [2]]).tolist() == [[0, 1, 0], [0, 0, 1]]


def test_no_row_out_of_bag_gives_no_score():
    assert np.isnan(RandomForest(2).fit([[0]], [1]).oob_score_)
