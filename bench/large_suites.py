"""Suites of many rows or long answers, on the local runtime."""

import json
import os
import shutil
import subprocess
from statistics import median

from measure import LONG_RUNS, WORK, Command, Meter, Row, own_cpu

ROWS, PAGE_CASES = 10_000, 2_000
MOST_MEGABYTES, MEGABYTES_IN_A_MIB = 150, 1.048576
CRITERIA = [{"criterion": name, "met": True} for name in ("Goes to", "Is short")]
GRADE = json.dumps({"result": "satisfied", "explanation": "Both are met.", "criteria": CRITERIA})
SUITE = """max_iterations = 1
[[dataset]]
file = "rows-%d.csv"
name = "ticket-{{id}}"
message = "Route this ticket: {{text}}"
rubric = "- Goes to {{team}}\\n- Is short"
tags = ["{{team}}"]
"""


def suite_of(rows: int, prompt_bytes: int = 0) -> str:
    lines = (f'{id},"Order {id} came late, and was charged twice.",team{id % 5}\n' for id in range(rows))
    (WORK / f"rows-{rows}.csv").write_text("id,text,team\n" + "".join(lines))
    path = WORK / f"rows-{rows}-{prompt_bytes}.toml"
    path.write_text((SUITE % rows).replace("Route", "word " * (prompt_bytes // 5) + "Route"))
    return str(path)


class LargeSuites(Meter):
    def __init__(self, binary: str, env: dict[str, str]) -> None:
        super().__init__(env)
        self.suite = [binary, "--quiet", "suite"]

    def run(self, rows: int, answer_bytes: int) -> Command:
        answer, report = WORK / "answer.txt", WORK / f"report-{rows}-{answer_bytes}.json"
        answer.write_text("word " * (answer_bytes // 5))
        roles = ["--agent-cmd", f"cat '{answer}'", "--grader-cmd", f"echo '{GRADE}'"]
        return [*self.suite, "run", suite_of(rows), "--local", *roles, "--report", str(report)]

    def runs(self) -> list[Row]:
        rows = []
        for trials, answer_bytes, answers in (
            (ROWS, 50, "short answers"),
            (ROWS, 10_000, "100 MB of answers"),
            (100, 1_000_000, "100 MB of answers"),
        ):
            memory = self.usage(self.run(trials, answer_bytes)).memory * MEGABYTES_IN_A_MIB
            work = f"{trials:,} local trials with {answers}: memory, against a limit"
            rows.append(Row(work, memory, MOST_MEGABYTES, "MB", 1))
        shared = [*self.suite, "run", suite_of(ROWS, 208_000), "--local", "--agent-cmd", "echo done"]
        memory = self.usage([*shared, "--grader-cmd", f"echo '{GRADE}'"]).memory * MEGABYTES_IN_A_MIB
        work = f"{ROWS:,} local trials that share a prompt of 208 KB: memory, against a limit"
        return [*rows, Row(work, memory, MOST_MEGABYTES, "MB", 1)]

    def show(self, cases: int) -> Command:
        """Repeats the cases of a report that `runs` left."""
        report = json.loads((WORK / f"report-{ROWS}-50.json").read_text())
        report["cases"] = [{**report["cases"][id % ROWS], "name": f"ticket-{id}"} for id in range(cases)]
        path = WORK / f"shown-{cases}.json"
        path.write_text(json.dumps(report, indent=2))
        return [*self.suite, "show", str(path), "--html", str(path.with_suffix(".html"))]

    def files(self) -> list[Row]:
        def dry_run(rows: int) -> Command:
            return [*self.suite, "run", suite_of(rows), "--local", "--dry-run"]

        rows = []
        for name, make in (("`--dry-run`", dry_run), ("`suite show --html`", self.show)):
            small, large = make(ROWS), make(ROWS * 10)
            few, many = self.medians(lambda: small, lambda: large)
            work = f"{name} of {ROWS * 10:,} rows, against {ROWS:,}"
            rows += [
                Row(f"{name} of {ROWS:,} rows, against a limit", few.wall, 1000, "ms", 1),
                Row(f"{work}: time", many.wall, few.wall, "ms", 12),
                Row(f"{work}: memory", many.memory, few.memory, "MiB", 12),
            ]
        return rows

    def page(self) -> list[Row]:
        show = self.show(PAGE_CASES)
        self.wall(show)
        browser = shutil.which(os.environ.get("CHROMIUM", "chromium")) or "chromium"
        use = ["node", str(WORK / "page.js"), browser, show[-1], f"ticket-{PAGE_CASES - 1}"]
        wall = median(float(subprocess.check_output(use)) for _ in range(LONG_RUNS))
        work = f"a page of {PAGE_CASES:,} cases: load, search and open one, against a limit"
        return [Row(work, wall, 2000, "ms", 1)]

    def cpu_for_a_trial(self) -> float:
        return own_cpu(self.run(ROWS, 50), self.env) / ROWS
