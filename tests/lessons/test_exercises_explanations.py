"""What tasks, hints and explanations say about the data. Unlike a page, they are plain text."""

import numpy as np

from lessons.exercises import find
from lessons.logistic import gradient_descent


def solved(exercise_id, old="", new=""):
    """The variables that the solution leaves, after an optional change to its code."""
    solution, names = find(exercise_id).solution, {}
    assert old in solution
    exec(solution.replace(old, new), names)
    return names


def test_children_and_adults_each_spread_half_as_much_as_everyone():
    run = solved("sammenheng-andel")
    heights = run["heights"]
    for group in ("child_std", "adult_std"):
        assert 0.45 < run[group] / heights.std() < 0.55
    assert heights[run["ages"] >= 18].mean() > heights.mean() + 10


def test_age_follows_height_almost_as_closely_as_weight_does():
    run = solved("sammenheng-korrelasjon")
    weight, age = np.corrcoef([run["heights"], run["weights"], run["ages"]])[0, 1:]
    assert weight - 0.05 < age < weight


def test_the_safe_limit_refuses_most_of_those_who_are_tall_enough():
    run = solved("sammenheng-vektgrense")
    assert 75 < run["weight_limit"] < 85
    assert run["refused"][run["heights"] >= 160].mean() > 0.5


def test_the_error_stays_flat_for_long_and_then_only_rises():
    errors = np.array(
        [solved("knn-velg-k", "k = 60", f"k = {k}")["error"] for k in range(10, 151, 10)]
    )
    assert np.ptp(errors[:5]) < 0.5
    assert errors[:6].max() < 10 < errors[6]
    assert np.all(np.diff(errors[4:]) > 0)


def test_the_standardised_guest_is_a_little_heavy_and_much_younger():
    run = solved("knn-standardisering")
    weight, age = run["standardize"](run["table"], np.array([62, 10]))
    assert 0 < weight < 0.3
    assert age < -0.6


def test_the_rule_scores_a_little_differently_on_the_whole_file():
    in_the_lesson = 139 / 179
    assert 0.001 < abs(solved("data-kvinnene")["hit_rate"] - in_the_lesson) < 0.02


def test_two_steps_down_find_four_of_five_at_the_cost_of_precision():
    start, first, second = (
        solved("logistisk-regresjon-terskel", "0.25", threshold)
        for threshold in ("0.5", "0.4", "0.3")
    )
    assert start["recall"] < first["recall"] < 0.8 < second["recall"] < 0.9
    assert second["alarms"] > 1.5 * start["alarms"]
    before, after = (run["y"][run["says_yes"]].mean() for run in (start, second))
    assert after < before


def test_a_long_step_measures_the_slope_more_coarsely():
    run = solved("gradientnedstigning-kontroll")
    at = run["rows"], run["survived"], run["point"], -1
    fine, coarse = (abs(run["bias_slope"](*at, h) - run["gradients"](*at)[1]) for h in (1e-5, 1))
    assert fine < 1e-8
    assert coarse > 1e-3


def test_the_fastest_rate_lies_between_one_and_ten_just_below_the_jumping():
    run = solved("gradientnedstigning-laeringsrate")
    data = run["rows"], run["survived"]
    losses = {rate: gradient_descent(*data, rate, 10)[2] for rate in range(1, 11)}
    fastest = min(losses, key=lambda rate: losses[rate][-1])
    jumping = min(rate for rate in losses if np.any(np.diff(losses[rate]) > 0))
    assert 0 < jumping - fastest <= 3
    assert losses[fastest][-1] < 0.445 < losses[1][-1] < 0.46 < losses[10][-1]
    bottom_in_the_lesson = 0.435
    assert gradient_descent(*data, 2, 100)[2][-1] > bottom_in_the_lesson + 0.002


def test_the_men_are_a_purer_group_because_most_of_them_died():
    run = solved("beslutningstraer-gini")
    men = run["y"][run["X"][:, 1] == 1]
    assert men.mean() < 0.5
    assert run["gini"](men) < run["gini"](run["y"])


def test_a_tree_of_depth_five_does_not_fill_all_its_leaves():
    run = solved("beslutningstraer-tell-blad")
    assert run["count_leaves"](run["my_tree"].root_) < 32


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


def test_disagreement_falls_unevenly_with_more_trees():
    one, three, four, many = (
        solved("tilfeldig-skog-antall-traer", "n_trees = 15", f"n_trees = {n}")["disagreement"]
        for n in (1, 3, 4, 15)
    )
    assert many < 0.02 < three < four
    assert one > 0.2


def test_the_printed_trees_differ_in_both_draws():
    run = solved("tilfeldig-skog-dyrk-traerne")
    roots = [t.root_ for t in run["grow_forest"](run["X"], run["y"], 5, np.random.default_rng(0))]
    assert len({root.feature for root in roots}) > 1
    assert len({root.counts[1] for root in roots}) == 5


def test_the_chance_falls_with_each_class():
    chance = solved("tolkning-partiell-avhengighet")["average_chance"]
    assert chance(0, 1) > chance(0, 2) > chance(0, 3)


def test_the_tree_draws_its_line_between_six_and_seven_years():
    tree = solved("tolkning-endre-passasjer")["tree"]
    rows = [[level, 1, age, 1, 1, 16] for level, age in [(3, 6), (3, 7), (3, 30), (1, 30)]]
    six, seven, third, first = tree.predict_proba(rows)[:, 1]
    assert six == 1
    assert seven == third < first < 0.5
    assert (tree.root_.feature, tree.root_.no.feature) == (1, 2), "the second question is age"


def test_travelling_alone_reverses_among_women_only():
    run = solved("tolkning-reise-alene")
    y, alone, woman = run["y"], run["alone"], run["woman"]
    assert woman[alone].mean() < 0.5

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


def test_the_paired_interval_lies_above_zero_although_the_separate_ones_overlap():
    run = solved("sluttest-trekking")
    assert np.percentile(run["draws"], 2.5) > 0
    margin_of_error = solved("sluttest-feilmargin")["margin_of_error"]
    for hits, interval in [(run["hits_a"], [63, 81]), (run["hits_b"], [54, 72])]:
        ends = hits.mean() + np.array([-1, 1]) * margin_of_error(hits.mean(), len(hits))
        assert np.round(100 * ends).tolist() == interval


def test_splitting_by_person_shows_a_much_larger_error():
    leaky = solved("egne-data-grupper", "person % 5", "row % 5")
    assert solved("egne-data-grupper")["miss"] > 5 + leaky["miss"]
