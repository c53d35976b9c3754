"""Times a command, and compares the figure with another."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median

WORK = Path(__file__).resolve().parent.parent / "target" / "bench"
LONG_RUNS = 7

Command = list[str]


@dataclass
class Usage:
    wall: float
    cpu: float
    memory: float


@dataclass
class Row:
    work: str
    ours: float
    theirs: float
    unit: str
    target: float

    def holds(self) -> bool:
        return self.ours / self.theirs <= self.target

    def __str__(self) -> str:
        figures = [f"{figure:{'.4g' if figure < 10_000 else ',.0f'}} {self.unit}".strip() for figure in (self.ours, self.theirs)]
        ratio = f"{self.ours / self.theirs:.3f}{'' if self.holds() else ' (missed)'}"
        return f"| {' | '.join([self.work, *figures, ratio, f'{self.target:.3g}'])} |"


def own_cpu(command: Command, env: dict[str, str]) -> float:
    """In ms. `time` would add that of its children, so this asks Linux before reaping."""
    with subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL) as run:
        os.waitid(os.P_PID, run.pid, os.WEXITED | os.WNOWAIT)
        user, system = Path(f"/proc/{run.pid}/stat").read_text().rsplit(")", 1)[1].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK") * 1000


class Meter:
    def __init__(self, env: dict[str, str]) -> None:
        self.env = env

    def wall(self, command: Command) -> float:
        program = shutil.which(command[0]) or command[0]
        silence = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
        began = time.perf_counter()
        _, status = os.waitpid(os.posix_spawn(program, command, self.env, file_actions=silence), 0)
        if status:
            sys.exit(f"failed: {' '.join(command)}")
        return (time.perf_counter() - began) * 1000

    def usage(self, command: Command) -> Usage:
        # A child of this process would count our memory as its own, so `time` stands between.
        figures = WORK / "usage.txt"
        wall = self.wall(["time", "-o", str(figures), "-f", "%U %S %M", *command])
        user, system, kibibytes = map(float, figures.read_text().split())
        return Usage(wall, (user + system) * 1000, kibibytes / 1024)

    def medians(self, *makers: Callable[[], Command]) -> list[Usage]:
        """The commands take turns, so that a busy moment falls on all alike."""
        turns = [[self.usage(make()) for make in makers] for _ in range(LONG_RUNS + 1)]
        return [
            Usage(*(median(getattr(run, name) for run in runs) for name in Usage.__annotations__))
            for runs in zip(*turns[1:])
        ]
