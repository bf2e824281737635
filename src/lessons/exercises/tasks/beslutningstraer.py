"""Øvelser til leksjonen om beslutningstrær."""

from lessons.exercises import SCIKIT_LEARN, SCRATCH, Check, Exercise, Wrong

GINI_BY_HAND = Exercise(
    id="beslutningstraer-regn-ut-gini",
    title="Er klasse et bedre spørsmål?",
    level="lett",
    track=SCIKIT_LEARN,
    task="""
        Spørsmålet «Første klasse?» deler de ti passasjerene i tabellen i to. I ja-gruppen
        overlevde 2 av 3, og i nei-gruppen 3 av 7. Regn ut Gini for nei-gruppen, og deretter Gini
        etter spørsmålet. I Python skrives «opphøyd i andre» som `**2`.
    """,
    code="""
        gini_yes = 1 - (2 / 3)**2 - (1 / 3)**2
        gini_no = 1 - (3 / 7)**2 - (4 / 7)**2  #?

        # Hver gruppe teller etter størrelsen sin.
        gini_after = 3 / 10 * gini_yes + 7 / 10 * gini_no  #?
        print(gini_after)
    """,
    hints=[
        "Bruk første linje som mønster. I nei-gruppen er andelene 3/7 og 4/7.",
        "Ja-gruppen er 3 av 10 passasjerer, så den bidrar med `3 / 10 * gini_yes`.",
    ],
    explanation="""
        Gini går bare ned fra 0,5 til omtrent 0,476. Begge gruppene er nesten like blandet som
        før, så dette spørsmålet er mye dårligere enn «Kvinne?».
    """,
    checks=[
        Check("gini_no", 24 / 49, tolerance=1e-3),
        Check("gini_after", 10 / 21, tolerance=1e-3),
    ],
    wrong=[
        Wrong(
            "3 / 10 * gini_yes + 7 / 10 * gini_no",
            "(gini_yes + gini_no) / 2",
            "Du lar gruppene telle like mye. Den ene er 3 av 10 passasjerer, den andre 7 av 10.",
        ),
        Wrong(
            "3 / 10 * gini_yes + 7 / 10 * gini_no",
            "gini_yes + gini_no",
            "Gang hver Gini med gruppens andel av de ti før du legger sammen.",
        ),
        Wrong(
            " - (4 / 7)**2",
            "",
            "Trekk også fra kvadratet av andelen som omkom.",
        ),
    ],
)


def _smallest_good_depth(depth: int | None) -> str | None:
    if depth is None or depth > 4:
        return "Et grunnere tre klarer også kravet. Prøv en mindre dybde."
    if depth < 4:
        return "Dette treet er for grunt til å nå 80 % i kryssvalideringen."
    return None


DEPTH = Exercise(
    id="beslutningstraer-velg-dybde",
    title="Finn det enkleste gode treet",
    level="lett",
    track=SCIKIT_LEARN,
    task="""
        Koden kryssvaliderer et tre i tre runder, på alle passasjerene i `train.csv`. Endre `depth`
        til den **minste** dybden som gir over 80 % i kryssvalideringen, og følg med på begge
        tallene underveis. `DecisionTree` er kursets eget tre, og brukes som det i scikit-learn.
    """,
    code="""
        import numpy as np
        from lessons.exercises import titanic
        from lessons.tree import DecisionTree

        depth = 4  #? depth = 10

        X, y = titanic()
        part = np.arange(len(y)) % 3  # 0, 1, 2, 0, 1, 2 …
        seen, unseen = [], []
        for i in range(3):
            train, val = part != i, part == i
            my_tree = DecisionTree(max_depth=depth)
            my_tree.fit(X[train], y[train])
            seen.append(my_tree.score(X[train], y[train]))
            unseen.append(my_tree.score(X[val], y[val]))

        print(f"Treningsdata:    {np.mean(seen):.1%}")
        print(f"Kryssvalidering: {np.mean(unseen):.1%}")
    """,
    hints=[
        "Du trenger bare å endre tallet i linjen `depth = 10`.",
        "Begynn på 1 og gå oppover til det nederste tallet passerer 80 %.",
    ],
    explanation="""
        Her er dybde 4 den første som passerer. Dybde 3 ligger like under, og det gjør dybde 5 også.
        Slike hopp er mest tilfeldigheter, og derfor kan svaret bli et annet enn i leksjonen. Dybde
        10 er mye bedre enn dybde 4 på treningsdataene, men ikke i kryssvalideringen.
    """,
    checks=[
        Check("depth", complaint=_smallest_good_depth),
        Check("np.mean(unseen)"),
    ],
    wrong=[
        Wrong(
            "depth = 4",
            "depth = 2",
            "Treet når ikke 80 % i kryssvalideringen. La det stille flere spørsmål.",
        ),
    ],
)

GINI = Exercise(
    id="beslutningstraer-gini",
    title="Skriv Gini",
    level="middels",
    track=SCRATCH,
    task="""
        Skriv `gini`, som får en array med klasser og gir Gini-urenheten. Den skal virke for så
        mange klasser du vil. `np.unique(y)` gir hver klasse én gang.
    """,
    code="""
        import numpy as np
        from lessons.exercises import titanic

        def gini(y):
            #{
            shares = np.array([np.mean(y == c) for c in np.unique(y)])
            return 1 - np.sum(shares**2)
            #}

        X, y = titanic()
        print("Alle:", gini(y))
        print("Menn:", gini(y[X[:, 1] == 1]))
    """,
    hints=[
        "`np.mean(y == c)` er andelen som hører til klassen `c`.",
        "Begynn med 1. Gå gjennom `np.unique(y)`, og trekk fra kvadratet av hver andel.",
    ],
    explanation="""
        Summen av kvadratene er sjansen for å trekke samme klasse to ganger, og Gini er resten.
        Mennene er en renere gruppe enn passasjerene samlet, fordi de fleste av dem omkom.
    """,
    checks=[
        Check("gini(np.array([0, 1, 1, 1]))", 0.375),
        Check("gini(np.array([1, 1, 1]))", 0),
        Check("gini(np.array([0, 1, 2, 2]))", 0.625),
        Check("gini(y)", 2 * 342 * 549 / 891**2, given="X, y = titanic()"),
    ],
    wrong=[
        Wrong(
            "1 - np.sum",
            "np.sum",
            "Dette er sjansen for to like. Gini er 1 minus dette.",
        ),
        Wrong(
            "shares**2",
            "shares",
            "Andelene blir alltid 1 til sammen. Kvadrer hver av dem først.",
        ),
        Wrong(
            "np.mean(y == c)",
            "np.sum(y == c)",
            "Du bruker antall. Del på `len(y)` for å få andeler.",
        ),
        Wrong(
            "1 - np.sum(shares**2)",
            "1 - np.mean(y)**2 - (1 - np.mean(y))**2",
            "Dette virker for klassene 0 og 1. Regn ut én andel for hver klasse i `np.unique(y)`.",
        ),
    ],
)

BEST_SPLIT = Exercise(
    id="beslutningstraer-beste-forgrening",
    title="Finn det beste spørsmålet",
    level="krevende",
    track=SCRATCH,
    task="""
        Skriv `best_split`. Den skal prøve hver kolonne i `X`, med alle grenser som ligger midt
        mellom to naboverdier, og gi tilbake kolonnenummeret og grensen som gir lavest Gini.
        Ja-gruppen er radene der verdien er høyst lik grensen. Bruk gjerne vanlige løkker.
    """,
    code="""
        import numpy as np
        from lessons.exercises import titanic
        from lessons.tree import split_impurity

        def best_split(X, y):
            lowest, best = np.inf, None
            for feature in range(X.shape[1]):
                column = X[:, feature]
                values = np.unique(column)  # sortert
                #{ Prøv hver grense, og husk den beste.
                for limit in (values[:-1] + values[1:]) / 2:
                    impurity = split_impurity(y, column <= limit)
                    if impurity < lowest:
                        lowest = impurity
                        best = (feature, float(limit))
                #}
            return best

        X, y = titanic()
        print(best_split(X[:100], y[:100]))
    """,
    hints=[
        "`(values[:-1] + values[1:]) / 2` gir alle midtpunktene.",
        "`split_impurity(y, column <= limit)` gir Gini etter ett spørsmål.",
        "Er Gini lavere enn `lowest`, oppdaterer du både `lowest` og `best = (feature, limit)`.",
    ],
    explanation="""
        For de 100 første passasjerene vinner kolonne 1 med grensen 0,5. Det er `Sex_male`, så
        spørsmålet er «Kvinne?». Siden grensene ligger mellom to verdier som finnes, blir ingen av
        gruppene tomme.
    """,
    checks=[
        Check(
            "best_split(np.array([[5], [20], [30], [60]]), np.array([1, 1, 0, 0]))",
            (0, 25),
        ),
        Check(
            "best_split(X, np.array([0, 1, 0, 0]))",
            (1, 12),
            given="X = np.array([[1, 40], [2, 4], [3, 20], [2, 30]])",
        ),
        Check(
            "best_split(X[:100], y[:100])",
            (1, 0.5),
            given="X, y = titanic()",
        ),
    ],
    wrong=[
        Wrong(
            "(values[:-1] + values[1:]) / 2",
            "values[:-1]",
            "Du deler på riktig sted, men grensen skal ligge midt mellom to naboverdier.",
        ),
        Wrong(
            "lowest = impurity",
            "pass",
            "Du ender med det siste spørsmålet du prøvde. Oppdater `lowest` når du finner et bedre.",
        ),
        Wrong(
            "(feature, float(limit))",
            "(float(limit), feature)",
            "Gi tilbake kolonnenummeret først og grensen etterpå.",
        ),
    ],
)

_GROW = "X, y = titanic()\nmy_tree = DecisionTree(max_depth={}).fit(X, y)"

LEAVES = Exercise(
    id="beslutningstraer-tell-blad",
    title="Tell bladene med rekursjon",
    level="middels",
    track=SCRATCH,
    task="""
        Gjør ferdig `count_leaves`, som teller bladene i et tre. `isinstance(node, Leaf)` er sann
        når `node` er et blad. Ellers er `node` en forgrening, med grenene `node.yes` og `node.no`.
    """,
    code="""
        from lessons.exercises import titanic
        from lessons.tree import DecisionTree, Leaf

        def count_leaves(node):
            if isinstance(node, Leaf):
                return 1  #?
            #{ Her er node en forgrening.
            yes, no = count_leaves(node.yes), count_leaves(node.no)
            return yes + no
            #}

        X, y = titanic()
        my_tree = DecisionTree(max_depth=5).fit(X, y)
        print(count_leaves(my_tree.root_))
    """,
    hints=[
        "Hvor mange blad har et tre som bare består av ett blad?",
        "Stol på at `count_leaves(node.yes)` gir riktig svar for ja-grenen. Hva mangler da?",
    ],
    explanation="""
        Bladet stopper rekursjonen, og forgreningen overlater resten til de to grenene sine. Et tre
        med dybde 5 har plass til 32 blad. Dette har færre, fordi noen grener stopper tidligere.
    """,
    checks=[
        Check("count_leaves(my_tree.root_)", 2, given=_GROW.format(1)),
        Check("count_leaves(my_tree.root_)", 8, given=_GROW.format(3)),
        Check("count_leaves(my_tree.root_)", given=_GROW.format(5)),
    ],
    wrong=[
        Wrong(
            "yes + no",
            "yes + no + 1",
            "Du teller forgreningene også. Bare bladene skal telles.",
        ),
        Wrong(
            "return 1",
            "return 0",
            "Et blad må telle som 1, ellers blir summen alltid 0.",
        ),
        Wrong(
            "yes + no",
            "2 * yes",
            "De to grenene kan være ulike. Tell hver av dem for seg.",
        ),
    ],
)
