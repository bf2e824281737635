"""What the explanations say about the data. Unlike a page's prose, they are plain text."""

import numpy as np

from lessons.exercises import find


def solved(exercise_id, old="", new=""):
    """The variables that the solution leaves, after an optional change to its code."""
    solution, names = find(exercise_id).solution, {}
    assert old in solution
    exec(solution.replace(old, new), names)
    return names


def test_depth_four_is_the_first_past_the_mark_and_ten_gains_nothing():
    runs = {
        depth: solved("beslutningstraer-velg-dybde", "depth = 4", f"depth = {depth}")
        for depth in (1, 2, 3, 4, 5, 10)
    }
    unseen = {depth: np.mean(run["unseen"]) for depth, run in runs.items()}
    assert max(unseen[1], unseen[2]) < 0.8 < unseen[4]
    assert 0.79 < unseen[3] < 0.8
    assert 0.79 < unseen[5] < 0.8
    assert unseen[10] <= unseen[4]
    assert np.mean(runs[10]["seen"]) > np.mean(runs[4]["seen"]) + 0.05


def test_the_chance_falls_with_each_class():
    chance = solved("tolkning-partiell-avhengighet")["average_chance"]
    assert chance(0, 1) > chance(0, 2) > chance(0, 3)


def test_the_tree_draws_its_line_between_six_and_seven_years():
    tree = solved("tolkning-endre-passasjer")["tree"]
    rows = [[level, 1, age, 1, 1, 16] for level, age in [(3, 6), (3, 7), (3, 30), (1, 30)]]
    six, seven, third, first = tree.predict_proba(rows)[:, 1]
    assert six == 1
    assert seven == third < first < 0.5


def test_travelling_alone_reverses_among_women_only():
    run = solved("tolkning-reise-alene")
    y, alone, woman = run["y"], run["alone"], run["woman"]

    def gap(rows):
        groups = y[rows & ~alone], y[rows & alone]
        return groups[0].mean() - groups[1].mean(), np.sqrt(sum(g.var() / len(g) for g in groups))

    (overall, _), (men, _), (women, error) = gap(woman | ~woman), gap(~woman), gap(woman)
    assert -2 * error < women < 0 < men < overall
    assert np.average([women, men], weights=[woman.sum(), (~woman).sum()]) < overall / 2


def test_sex_matters_most_when_shuffled():
    run = solved("tolkning-permutasjonsviktighet")
    given = run["tree"], run["X"][600:], run["y"][600:]
    assert np.argmax([run["importance"](*given, i, run["shuffler"]) for i in range(6)]) == 1


def test_the_paired_interval_lies_above_zero():
    assert np.percentile(solved("sluttest-trekking")["draws"], 2.5) > 0


def test_splitting_by_person_shows_a_much_larger_error():
    leaky = solved("egne-data-grupper", "person % 5", "row % 5")
    assert solved("egne-data-grupper")["miss"] > 5 + leaky["miss"]
