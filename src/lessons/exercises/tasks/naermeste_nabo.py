"""Øvelser til leksjonen om nærmeste nabo."""

from lessons.exercises import SCRATCH, Check, Exercise, Wrong

DISTANCE = Exercise(
    id="naermeste-nabo-avstand",
    title="Avstanden mellom to personer",
    level="lett",
    track=SCRATCH,
    task="""
        Gjør ferdig `distance`, som skal gi den euklidske avstanden mellom `a` og `b`.
        Begge er arrayer med ett tall for hver egenskap, og det kan være mange egenskaper.
    """,
    code="""
        import numpy as np

        def distance(a, b):
            differences = a - b
            return np.sqrt(np.sum(differences**2))  #?

        # Kroppsvekt og alder for to personer
        print(distance(np.array([50, 14]), np.array([53, 18])))
    """,
    hints=[
        "Tenk på Pytagoras: Kvadrer forskjellene, legg dem sammen og ta kvadratroten.",
        "`differences**2` kvadrerer hvert tall. Så trenger du `np.sum` og `np.sqrt`.",
    ],
    explanation=r"""
        Forskjellene er −3 og −4, så avstanden er $\sqrt{9 + 16} = 5$. Kvadreringen gjør at
        fortegnet ikke betyr noe, og `np.sum` gjør at koden virker med så mange egenskaper du vil.
    """,
    checks=[
        Check("distance(np.array([0, 0]), np.array([3, 4]))", 5),
        Check("distance(np.array([62.5]), np.array([60.0]))", 2.5),
        Check("distance(np.array([1, 5, 2]), np.array([3, -1, 5]))", 7),
    ],
    wrong=[
        Wrong("np.sqrt(", "(", "Du har summen av kvadratene. Ta kvadratroten til slutt."),
        Wrong(
            "np.sqrt(np.sum(differences**2))",
            "np.sum(np.sqrt(differences**2))",
            "Du legger sammen avstandene langs hver akse. Summer kvadratene før du tar roten.",
        ),
        Wrong("np.sum", "np.mean", "Kvadratene skal summeres. Du har tatt gjennomsnittet."),
    ],
)

RMSE = Exercise(
    id="naermeste-nabo-rmse",
    title="Skriv RMSE",
    level="middels",
    track=SCRATCH,
    task="""
        Skriv `rmse`, som får de sanne verdiene og prediksjonene som to arrayer. Den siste linjen
        prøver funksjonen på en modell som gjetter gjennomsnittshøyden for alle ved karusellen.
    """,
    code="""
        import numpy as np
        from lessons.exercises import carousel

        def rmse(y_true, y_pred):
            #{
            misses = y_pred - y_true
            return np.sqrt(np.mean(misses**2))
            #}

        weights, heights, ages = carousel()
        guesses = np.full(len(heights), heights.mean())
        print(rmse(heights, guesses))
    """,
    hints=[
        "Les navnet baklengs: feil (*error*), kvadrat (*squared*), snitt (*mean*), rot (*root*).",
        "Begynn med `misses = y_pred - y_true`. Så trenger du `**2`, `np.mean` og `np.sqrt`.",
    ],
    explanation="""
        Kvadreringen hindrer at bom i hver sin retning opphever hverandre, og lar store bom telle
        mest. Roten gjør at svaret får samme enhet som høydene.
    """,
    checks=[
        Check("rmse(np.array([160, 170]), np.array([161, 163]))", 5),
        Check("rmse(np.array([150, 160, 170, 180]), np.array([150, 160, 170, 186]))", 3),
        Check("rmse(heights, weights + 100)", given="weights, heights, ages = carousel()"),
    ],
    wrong=[
        Wrong("np.sqrt(", "(", "Dette er snittet av kvadratene. Du har glemt kvadratroten."),
        Wrong("np.mean", "np.sum", "Du summerer kvadratene. RMSE bruker gjennomsnittet av dem."),
        Wrong(
            "np.sqrt(np.mean(misses**2))",
            "np.mean(np.abs(misses))",
            "Dette er MAE. I RMSE tar du gjennomsnittet av kvadratene først, og roten til slutt.",
        ),
        Wrong(
            "np.mean(misses**2)",
            "np.mean(misses) ** 2",
            "Bom i hver sin retning opphever hverandre her. Kvadrer før du tar gjennomsnittet.",
        ),
    ],
)
