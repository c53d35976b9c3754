"""Works out statistics.json with SciPy and statsmodels: python reference_statistics.py > statistics.json

A stratum is [old passed, old failed, new passed, new failed].
"""

import json
import random

import numpy
from scipy.stats import binomtest, fisher_exact, hypergeom
from statsmodels.stats.inter_rater import cohens_kappa
from statsmodels.stats.proportion import confint_proportions_2indep

Stratum = list[int]


def exact(strata: list[Stratum]) -> float:
    if len(strata) == 1:
        a, b, c, d = strata[0]
        return float(fisher_exact([[c, d], [a, b]], alternative="less").pvalue)
    chances = numpy.ones(1)
    for a, b, c, d in strata:
        chances = numpy.convolve(chances, hypergeom(a + b + c + d, a + c, c + d).pmf(range(c + d + 1)))
    return float(chances[: sum(stratum[2] for stratum in strata) + 1].sum())


def newcombe(strata: list[Stratum]) -> list[float]:
    """With cases of one size, weighting them is the same as pooling them."""
    a, b, c, d = map(sum, zip(*strata))
    return [float(end) for end in confint_proportions_2indep(c, c + d, a, a + b, method="newcomb")]


def kappa(table: Stratum) -> float | None:
    """The rows are the answers expected to pass and to fail, and the columns the grader's passes and fails."""
    with numpy.errstate(all="ignore"):
        value = float(cohens_kappa(numpy.reshape(table, (2, 2)), return_results=False))
    return None if numpy.isnan(value) else value


def draw(source: random.Random, sizes: list[tuple[int, int]]) -> list[Stratum]:
    strata = []
    for old, new in sizes:
        rate = source.random()
        a = sum(source.random() < rate for _ in range(old))
        c = sum(source.random() < rate - 0.1 for _ in range(new))
        strata.append([a, old - a, c, new - c])
    return strata


def main() -> None:
    source = random.Random(1)
    counts = [(passed, trials) for trials in (1, 5, 22, 100, 10_000) for passed in sorted({0, 1, trials // 2, trials * 4 // 5, trials})]
    uneven = [draw(source, [(source.randint(1, 30), source.randint(1, 30)) for _ in range(cases)]) for cases in (1, 1, 2, 3, 8, 20) * 4]
    extreme = [[[3, 0, 0, 3]], [[2500, 2500, 2400, 2600]], [[5, 0, 5, 0], [0, 5, 0, 5]], [[10, 0, 0, 10]] * 12]
    even = [draw(source, [(source.randint(1, 40), source.randint(1, 40))] * cases) for cases in (1, 2, 6) * 8]
    one_sided = [[5, 0, 0, 0], [0, 0, 0, 5], [0, 5, 0, 0], [3, 2, 0, 0], [5, 0, 5, 0], [5, 0, 0, 5], [0, 5, 5, 0], [9, 1, 2, 8]]
    agreements = one_sided + [[source.randint(0, most) for _ in range(4)] for most in (9, 40, 2500) * 6]
    tables = {
        "wilson": [[k, n, list(binomtest(k, n).proportion_ci(method="wilson"))] for k, n in counts],
        "exact": [[strata, exact(strata)] for strata in uneven + extreme],
        "newcombe": [[strata, newcombe(strata)] for strata in even],
        "kappa": [[table, kappa(table)] for table in agreements],
    }
    parts = [f'"{name}": [\n' + ",\n".join(map(json.dumps, rows)) + "\n]" for name, rows in tables.items()]
    print("{\n" + ",\n".join(parts) + "\n}")


if __name__ == "__main__":
    main()
