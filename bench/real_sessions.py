"""`session stats` and `export` over the past sessions of traffic.py."""

import json
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

from large_suites import MEGABYTES_IN_A_MIB
from measure import WORK, Meter, Row, Usage

SESSIONS, MOST_MEGABYTES = 10_000, 50
DOCUMENTED_LIMIT, NO_LIMIT = 3_000, 10**9


class RealSessions(Meter):
    def __init__(self, binary: str, env: dict[str, str]) -> None:
        self.binary, self.cache, self.url = binary, WORK / "cache", ""
        super().__init__({**env, "XDG_CACHE_HOME": str(self.cache)})

    def look(self, verb: str, sessions: int, limit: int = NO_LIMIT, provider: str = "vetta") -> tuple[Usage, Counter[str]]:
        """What it took, and the service's counts of its requests."""
        base = f"{self.url}/{sessions}/{limit}{'/claude' if provider == 'claude' else ''}"
        flags = ["--quiet", "--provider", provider, "--api-base-url", base, "--since", "30d"]
        report = WORK / "stats.json"
        usage = self.usage([self.binary, "session", verb, *flags, *(["--report", str(report)] * (verb == "stats"))])
        if verb == "stats":
            totals = json.loads(report.read_text())["totals"]
            assert totals["passed"] + totals["failed"] == sessions, totals
        return usage, self.ask("counts")

    def first_look(self, verb: str, sessions: int, limit: int = NO_LIMIT) -> tuple[Usage, Counter[str]]:
        shutil.rmtree(self.cache, ignore_errors=True)
        return self.look(verb, sessions, limit)

    def ask(self, route: str) -> Counter[str]:
        return Counter(json.loads(subprocess.check_output(["curl", "-s", f"{self.url}/{route}"], env=self.env)))

    def measure(self) -> list[Row]:
        def memory(work: str, usage: Usage) -> Row:
            return Row(f"{work}: memory, against a limit", usage.memory * MEGABYTES_IN_A_MIB, MOST_MEGABYTES, "MB", 1)

        limited, first = self.first_look("stats", SESSIONS, DOCUMENTED_LIMIT)
        self.ask("change")
        _, second = self.look("stats", SESSIONS, DOCUMENTED_LIMIT)
        on_claude, listed = self.look("stats", SESSIONS, provider="claude")
        work, minutes = f"`session stats` of {SESSIONS:,} sessions", first.total() / DOCUMENTED_LIMIT
        rows = [
            Row(f"{work}: their requests, against sessions", first["of sessions"], SESSIONS, "", 2),
            Row(f"{work}: refused for the rate limit, against all requests", first["refused"], first.total(), "", 0),
            Row(f"{work}: time, against that at the full rate limit", limited.wall / 1000, minutes * 60, "s", 1.25),
            Row(f"{work}, again with 1% changed: requests, against the first", second.total(), first.total(), "", 0.05),
            Row(f"{work} on Claude: requests, against pages", listed.total(), SESSIONS / 100, "", 1),
            memory(f"{work} on Claude", on_claude),
        ]
        for verb in ("stats", "export"):
            (few, _), (many, _) = self.first_look(verb, SESSIONS), self.first_look(verb, SESSIONS * 10)
            work = f"`session {verb}` of {SESSIONS * 10:,} sessions with no rate limit, against {SESSIONS:,}"
            rows.append(memory(f"`session {verb}` of {SESSIONS:,} sessions", few))
            rows.append(Row(f"{work}: time", many.wall / 1000, few.wall / 1000, "s", 12))
            rows.append(Row(f"{work}: memory", many.memory, few.memory, "MiB", 10))
        return rows

    def rows(self) -> list[Row]:
        serve = [sys.executable, "-B", str(Path(__file__).with_name("traffic.py"))]
        with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as service:
            try:
                assert service.stdout
                self.url = f"http://127.0.0.1:{service.stdout.readline().strip()}"
                return self.measure()
            finally:
                service.terminate()
