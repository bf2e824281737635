"""Øvelser til leksjonen om tilfeldig skog."""

from typing import Any

import numpy as np

from lessons.exercises import SCIKIT_LEARN, SCRATCH, Check, Exercise, Wrong


def _few_disagree(share: float) -> str | None:
    return (
        None
        if share < 0.02
        else "Skogene er fortsatt uenige om minst 2 % av passasjerene."
    )


TREES = Exercise(
    id="tilfeldig-skog-antall-traer",
    title="Få to skoger til å bli enige",
    level="lett",
    track=SCIKIT_LEARN,
    task="""
        Koden dyrker to små skoger på de samme 200 passasjerene, og spør dem om resten. Øk `n_trees`
        til de er uenige om under 2 %. Hold deg under 50 trær, så slipper du å vente.
        `RandomForest` er kursets egen skog, og brukes som den i scikit-learn.
    """,
    code="""
        from lessons.exercises import titanic
        from lessons.forest import RandomForest

        n_trees = 15  #? n_trees = 1

        X, y = titanic()
        answers = []
        for seed in [0, 1]:
            my_forest = RandomForest(
                n_estimators=n_trees, max_depth=3, random_state=seed
            )
            my_forest.fit(X[:200], y[:200])
            answers.append(my_forest.predict(X[200:]))

        disagreement = (answers[0] != answers[1]).mean()
        print(f"Uenige om {disagreement:.1%}")
    """,
    hints=[
        "Du trenger bare å endre tallet i linjen `n_trees = 1`.",
        "Prøv 5, 15 og 25. Med et oddetall kan ikke avstemningen ende uavgjort.",
    ],
    explanation="""
        Med ett tre avgjør loddtrekningen mye. Med flere trær jevner den seg ut, og to skoger nærmer
        seg de samme svarene. Uenigheten synker ujevnt, så ett tre ekstra hjelper ikke hver gang.
    """,
    checks=[
        Check("(answers[0] != answers[1]).mean()", complaint=_few_disagree)
    ],
    wrong=[
        Wrong(
            "n_trees = 15",
            "n_trees = 3",
            "Skogene er fortsatt uenige om minst 2 %. Gi dem flere trær.",
        ),
    ],
)

_NUMBERED = """
    X, y = np.arange(2000).reshape(1000, 2), np.arange(1000)
    rng = np.random.default_rng(0)
"""


def _drawn_with_replacement(sample: Any) -> str | None:
    X, y = map(np.asarray, sample)
    if X.shape != (1000, 2) or y.shape != (1000,):
        return "Utvalget skal ha like mange rader som `X` og `y`."
    if not np.array_equal(X, np.column_stack([2 * y, 2 * y + 1])):
        return "Radene i `X` hører ikke lenger sammen med svarene i `y`."
    if len(np.unique(y)) == len(y):
        return "Ingen rad ble trukket mer enn én gang."
    if not 570 < len(np.unique(y)) < 700:
        return "Omtrent 63 % av radene bør bli med. Alle skal ha samme sjanse i hver trekning."
    return None


def _drawn_anew(samples: Any) -> str | None:
    if len({tuple(sample) for sample in samples}) == 1:
        return "Hvert kall gir samme utvalg. Trekk med generatoren `rng` som funksjonen får."
    if set(np.ravel(samples)) != {0, 1, 2}:
        return "En av radene blir aldri trukket. Radnumrene går fra og med 0 til og med n − 1."
    return None


BOOTSTRAP = Exercise(
    id="tilfeldig-skog-trekk-rader",
    title="Trekk med tilbakelegging",
    level="middels",
    track=SCRATCH,
    task="""
        Skriv `bootstrap`, som trekker like mange rader som det er i `X`, med tilbakelegging. Den
        skal gi tilbake de trukne radene av `X` og de tilhørende svarene i `y`.
        `rng.integers(a, b, size=k)` gir `k` tilfeldige heltall fra og med `a` til, men ikke med, `b`.
    """,
    code="""
        import numpy as np

        def bootstrap(X, y, rng):
            n = len(X)
            #{
            rows = rng.integers(0, n, size=n)
            return X[rows], y[rows]
            #}

        ages = np.array([[4], [22], [35], [58], [71]])
        survived = np.array([1, 0, 1, 1, 0])
        print(bootstrap(ages, survived, np.random.default_rng(0)))
    """,
    hints=[
        "Trekk først `n` radnumre. Samme nummer skal kunne komme flere ganger.",
        "Ligger numrene i `rows`, gir `X[rows]` radene. Bruk de samme numrene på `y`.",
    ],
    explanation="""
        Vi trekker radnumre én gang og bruker dem på både `X` og `y`, slik at hver passasjer
        beholder utfallet sitt. Tallene trekkes uavhengig av hverandre, og det er det samme som å
        legge lappen tilbake.
    """,
    checks=[
        Check(
            "bootstrap(X, y, rng)",
            given=_NUMBERED,
            complaint=_drawn_with_replacement,
        ),
        Check(
            "[bootstrap(X[:3], y[:3], rng)[1] for _ in range(20)]",
            given=_NUMBERED,
            complaint=_drawn_anew,
        ),
    ],
    wrong=[
        Wrong(
            "rng.integers(0, n, size=n)",
            "rng.permutation(n)",
            "Alle radene er med nøyaktig én gang. Med tilbakelegging kan en rad trekkes igjen.",
        ),
        Wrong(
            "y[rows]",
            "y[rng.integers(0, n, size=n)]",
            "Passasjerene har fått hverandres utfall. Bruk de samme radnumrene på `X` og `y`.",
        ),
        Wrong(
            "0, n, size",
            "0, n - 1, size",
            "Den første eller siste raden blir aldri trukket. Bruk grensene 0 og `n`.",
        ),
    ],
)

VOTE = Exercise(
    id="tilfeldig-skog-avstemning",
    title="La skogen stemme",
    level="middels",
    track=SCRATCH,
    task="""
        `predictions` har én rad for hvert tre og én kolonne for hver passasjer, med 1 for
        «overlevde» og 0 for «omkom». Skriv `vote`, som gir flertallets svar for hver passasjer.
        Står det likt, skal svaret være 0.
    """,
    code="""
        import numpy as np
        from lessons.exercises import titanic
        from lessons.forest import RandomForest

        def vote(predictions):
            #{
            shares = predictions.mean(axis=0)
            return (shares > 0.5).astype(int)
            #}

        X, y = titanic()
        my_forest = RandomForest(5, max_depth=3, random_state=0)
        trees = my_forest.fit(X[:300], y[:300]).estimators_
        predictions = np.array([t.predict(X[300:310]) for t in trees])
        print(predictions)
        print("Flertall:", vote(predictions))
    """,
    hints=[
        "Gjennomsnittet av nuller og enere er andelen enere.",
        "`predictions.mean(axis=0)` gir ett tall for hver kolonne. Sammenlign det med 0.5.",
    ],
    explanation="""
        `axis=0` tar gjennomsnittet nedover, altså over trærne, og vi sitter igjen med én andel for
        hver passasjer. Med `>` må mer enn halvparten stemme «overlevde», så uavgjort gir 0.
    """,
    checks=[
        Check("vote(np.array([[1, 0], [1, 1], [0, 0]]))", [1, 0]),
        Check("vote(np.array([[1, 0, 1, 0], [1, 1, 0, 0]]))", [1, 0, 0, 0]),
        Check("vote(np.array([[0, 1, 1]]))", [0, 1, 1]),
    ],
    wrong=[
        Wrong(
            "axis=0",
            "axis=1",
            "Du får ett svar for hvert tre. Tell nedover med `axis=0`.",
        ),
        Wrong(
            "> 0.5",
            ">= 0.5",
            "Når det står likt, skal svaret være 0. Bruk `>`.",
        ),
        Wrong(
            "(shares > 0.5).astype(int)",
            "shares",
            "Dette er andelen av stemmene. Gjør den om til 1 der den er over 0.5, og ellers 0.",
        ),
        Wrong(
            ".mean(",
            ".sum(",
            "Nå holder det med én stemme. Mer enn halvparten må stemme 1.",
        ),
    ],
)
