"""Øvelser til leksjonen om vekt og høyde."""

import numpy as np

from lessons.exercises import (
    SCIKIT_LEARN,
    SCRATCH,
    Check,
    Exercise,
    Wrong,
    carousel,
)

TALL_ENOUGH = Exercise(
    id="sammenheng-andel",
    title="Hvor mange får kjøre?",
    level="lett",
    track=SCIKIT_LEARN,
    task="""
        `carousel()` gir deg de tre kolonnene som hvert sitt array. Masken `tall_enough` skal være
        sann for dem som er minst 160 cm, men nå er den sann for alle. Rett sammenligningen.
    """,
    code="""
        from lessons.exercises import carousel

        weights, heights, ages = carousel()
        tall_enough = heights >= 160  #? tall_enough = heights > 0

        print("Antall:", tall_enough.sum())
        print("Andel:", tall_enough.mean().round(2))
    """,
    hints=[
        "Du skal endre både tallet og tegnet. Hva med den som er nøyaktig 160 cm?",
        "«Større enn eller lik» skrives `>=`.",
    ],
    explanation="""
        Python regner sant som 1 og usant som 0. Summen av en maske er derfor antallet som
        oppfyller kravet, og summen delt på antall personer (`mean`) er andelen.
    """,
    checks=[
        Check("tall_enough.sum()", 92),
        Check("tall_enough"),
    ],
    wrong=[
        Wrong(
            ">=",
            ">",
            "Én person er nøyaktig 160 cm og får også kjøre. Bruk `>=`.",
        ),
        Wrong(
            ">=",
            "<",
            "Du teller dem som er for lave. Snu sammenligningen.",
        ),
    ],
)

STANDARD_DEVIATION = Exercise(
    id="sammenheng-standardavvik",
    title="Skriv standardavviket",
    level="lett",
    track=SCRATCH,
    task="""
        Skriv `standard_deviation`, som får et array og gir standardavviket. Del på antallet, som
        i formelen. Prøv å klare deg uten `std` og `var`.
    """,
    code="""
        import numpy as np
        from lessons.exercises import carousel

        def standard_deviation(values):
            #{
            deviations = values - np.mean(values)
            variance = np.mean(deviations**2)
            return np.sqrt(variance)
            #}

        weights, heights, ages = carousel()
        print(standard_deviation(heights))
    """,
    hints=[
        "Begynn med avvikene: `values - np.mean(values)` gir alle på én gang.",
        "Kvadrer med `**2`, ta gjennomsnittet med `np.mean` og roten med `np.sqrt`.",
    ],
    explanation="""
        De tre linjene er de tre trinnene fra regnestykket for hånd: avvik, varians og rot. Svaret
        er det samme som pandas ga med `ddof=0`.
    """,
    checks=[
        Check("standard_deviation(np.array([2, 8]))", 3),
        Check("standard_deviation(np.array([30, 50, 60, 70, 90]))", 20),
        Check(
            "standard_deviation(ages)",
            given="weights, heights, ages = carousel()",
        ),
    ],
    wrong=[
        Wrong(
            "np.sqrt(variance)",
            "variance",
            "Dette er variansen. Ta kvadratroten til slutt.",
        ),
        Wrong(
            "np.mean(deviations**2)",
            "np.sum(deviations**2)",
            "Du summerer kvadratene. Variansen er gjennomsnittet av dem.",
        ),
        Wrong(
            "np.mean(deviations**2)",
            "np.sum(deviations**2) / (len(values) - 1)",
            "Du deler på én mindre enn antallet. Det er også vanlig, men her deler vi på antallet.",
        ),
        Wrong(
            "np.sqrt(variance)",
            "np.mean(np.abs(deviations))",
            "Dette er snittet av avvikene uten fortegn. Ta snittet av kvadratene, og så roten.",
        ),
    ],
)

CORRELATION = Exercise(
    id="sammenheng-korrelasjon",
    title="Skriv korrelasjonen",
    level="middels",
    track=SCRATCH,
    task="""
        Skriv `correlation`, som får to like lange arrayer. Du kan bruke `np.std` til
        standardavvikene. Hva henger tettest sammen med høyden, kroppsvekten eller alderen?
    """,
    code="""
        import numpy as np
        from lessons.exercises import carousel

        def correlation(a, b):
            #{
            products = (a - np.mean(a)) * (b - np.mean(b))
            covariance = np.mean(products)
            return covariance / (np.std(a) * np.std(b))
            #}

        weights, heights, ages = carousel()
        print("Kroppsvekt:", correlation(weights, heights))
        print("Alder:", correlation(ages, heights))
    """,
    hints=[
        "Regn ut kovariansen først. Den er gjennomsnittet av produktene av avvikene.",
        "Produktene er `(a - np.mean(a)) * (b - np.mean(b))`. Husk parentes rundt nevneren.",
    ],
    explanation="""
        `*` ganger to arrayer plass for plass, så hver person får sitt eget produkt. Alderen
        henger nesten like tett sammen med høyden som kroppsvekten gjør. Det får vi bruk for i
        leksjonen om k nærmeste naboer.
    """,
    checks=[
        Check("correlation(np.array([1, 3]), np.array([10, 30]))", 1),
        Check(
            "correlation(np.array([0, 2, 4]), np.array([9, 3, 6]))", -0.5
        ),
        Check(
            "correlation(weights, heights)",
            0.809842,
            given="weights, heights, ages = carousel()",
            tolerance=1e-6,
        ),
    ],
    wrong=[
        Wrong(
            " / (np.std(a) * np.std(b))",
            "",
            "Dette er kovariansen. Del den på begge standardavvikene.",
        ),
        Wrong(
            "(np.std(a) * np.std(b))",
            "np.std(a) * np.std(b)",
            "Du deler på det ene standardavviket og ganger med det andre. Sett parentes rundt nevneren.",
        ),
        Wrong(
            "np.mean(products)",
            "np.sum(products)",
            "Du summerer produktene. Kovariansen er gjennomsnittet av dem.",
        ),
        Wrong(
            "(a - np.mean(a)) * (b - np.mean(b))",
            "a * b",
            "Du ganger selve verdiene. Trekk fra gjennomsnittene først, så du ganger avvikene.",
        ),
    ],
)


def _not_lowest_safe_limit(limit: float) -> str | None:
    weights, heights, _ = carousel()
    too_short = weights[heights < 160]
    if np.sum(too_short >= limit) > 5:
        return "Det er fortsatt flere enn fem som slipper inn uten å være høye nok. Hev grensen."
    if np.sum(too_short >= limit - 1) <= 5:
        return "Kravet er oppfylt, men det holder med en lavere grense."
    return None


WEIGHT_LIMIT = Exercise(
    id="sammenheng-vektgrense",
    title="Sikkerheten først",
    level="lett",
    track=SCIKIT_LEARN,
    task="""
        Eieren av tivoliet godtar at høyst fem av dem på listen slipper inn uten å være høye nok.
        Endre `weight_limit` til den laveste grensen, i hele kilo, som oppfyller kravet. Hvor mange
        må du da avvise uten grunn? Tegnet `&` betyr «og».
    """,
    code="""
        from lessons.exercises import carousel

        weights, heights, ages = carousel()
        weight_limit = 81  #? weight_limit = 60

        let_in = (weights >= weight_limit) & (heights < 160)
        refused = (weights < weight_limit) & (heights >= 160)
        print("Sluppet inn, men for lave:", let_in.sum())
        print("Avvist, men høye nok:", refused.sum())
    """,
    hints=[
        "Bruk figuren over til å finne ut omtrent hvor grensen må ligge.",
        "Grensen ligger mellom 75 og 85 kg. Prøv én kilo om gangen.",
    ],
    explanation="""
        Prisen for sikkerheten er høy: Nå avviser du over halvparten av dem som er høye nok. En
        strengere grense bytter den ene typen feil mot den andre.
    """,
    checks=[Check("weight_limit", complaint=_not_lowest_safe_limit)],
    wrong=[
        Wrong(
            "= 81",
            "= 110",
            "Grensen er trygg nok, men avviser flere enn nødvendig. Senk den.",
        ),
    ],
)
