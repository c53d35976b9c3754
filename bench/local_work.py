"""Checks on a model that answers at once, and copies of a `workdir`."""

import json
import shutil
import subprocess
import time
from statistics import median

from large_suites import MEGABYTES_IN_A_MIB, ROWS
from measure import WORK, Command, Meter, Row, own_cpu

FILES, FILE_BYTES, COPIES, QUICK_TRIALS = 2_000, 4_000, 21, 200
MATHS = """[[dataset]]
file = "maths.csv"
message = "What is {{n}} + 42 - {{n}}?"
checks = [{ number = "{{answer}}" }, { matches = '\\b{{answer}}\\.$' }, { not_matches = '\\d{13,16}' }]
"""
BESIDE_A_COPY = f"""checks = [{{ contains = "42" }}]
[[case]]
name = "copy"
message = "Go"
workdir = "repository"
checks = [{{ command = "true" }}]
[[case]]
name = "quick"
message = "Go"
repeat = {QUICK_TRIALS}
"""


class LocalWork(Meter):
    def __init__(self, binary: str, env: dict[str, str], model_url: str) -> None:
        super().__init__({**env, "TMPDIR": str(WORK)})
        self.vetta = [binary, "--quiet"]
        self.model = ["--local", "--model", "m", "--model-price", "1/2", "--model-url", model_url]
        self.repository = WORK / "repository"
        for index in range(FILES):
            path = self.repository / f"module{index // 20}" / f"file{index}.txt"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text("word " * (FILE_BYTES // 5))

    def suite(self, text: str) -> Command:
        (WORK / "work.toml").write_text(text)
        return [*self.vetta, "suite", "run", str(WORK / "work.toml"), *self.model]

    def checks(self) -> list[Row]:
        (WORK / "maths.csv").write_text("n,answer\n" + "".join(f"{n},42\n" for n in range(ROWS)))
        command = [*self.suite(MATHS), "--report", str(WORK / "maths.json")]
        (WORK / "maths.json").unlink(missing_ok=True)
        memory = self.usage(command).memory * MEGABYTES_IN_A_MIB
        (WORK / "maths.json").unlink()
        work = f"{ROWS:,} trials of a model with three checks"
        return [
            Row(f"{work}: CPU for each, against a limit", own_cpu(command, self.env) / ROWS, 2, "ms", 1),
            Row(f"{work}: memory, against a limit", memory, 60, "MB", 1),
        ]

    def until_the_agent(self, *flags: str) -> float:
        command = [*self.vetta, "run", "--local", "--message", "Go", "--agent-cmd", "date +%s%N"]
        command += ["--check-cmd", "true", *flags]
        began = time.time_ns()
        started = int(json.loads(subprocess.check_output(command, env=self.env))["gate"]["answer"])
        return (started - began) / 1e6

    def cp(self) -> float:
        wall = self.wall(["cp", "-r", str(self.repository), str(WORK / "copy")])
        shutil.rmtree(WORK / "copy")
        return wall

    def copying(self) -> list[Row]:
        workdir = ("--workdir", str(self.repository))
        turns = [(self.until_the_agent(*workdir) - self.until_the_agent(), self.cp()) for _ in range(COPIES)]
        ours, cp = map(median, zip(*turns))
        slowest = median(self.slowest_beside_a_copy() for _ in range(COPIES))
        return [
            Row(f"listing and copying a `workdir` of {FILES:,} files, against `cp -r`", ours, cp, "ms", 1.5),
            Row("the slowest trial beside that copy, against the copy", slowest, ours, "ms", 0.25),
        ]

    def slowest_beside_a_copy(self) -> float:
        command = [*self.suite(BESIDE_A_COPY), "--concurrency", "2"]
        quick = json.loads(subprocess.check_output(command, env=self.env))["cases"][1]
        return float(max(trial["duration_ms"] for trial in quick["trials"]))
