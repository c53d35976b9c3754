"""A loopback service that holds an agent's past sessions, with Vetta's rate limit.

A base URL ends in /SESSIONS/LIMIT: how many sessions there are, and the requests allowed a minute.
Claude's routes are under a further /claude. After /change, one session in a hundred has gone on.
"""

import asyncio
import functools
import json
import math
import random
import time
from collections import Counter
from datetime import datetime, timedelta, timezone
from typing import Any
from urllib.parse import parse_qsl, urlsplit

Json = dict[str, Any]
NOW, DAYS = datetime.now(timezone.utc), 28
CRITERIA = [
    "Names the order that the customer asked about",
    "Refunds the price of the item, without its shipping",
    "Apologises once, in plain words",
    "Says when the money will arrive",
    "Offers nothing that the policy forbids",
]
TEXT = "The order was delivered late, so the policy allows a refund of the price. " * 2
PROMPT = TEXT * 70
SHORT_LOG, LONG_LOG = 10, 300


class Session:
    """The same for the same numbers. Version 5, the last, often gets the amount wrong."""

    def __init__(self, number: int, count: int, changed: bool) -> None:
        draw = random.Random(number)
        self.id, self.outcome = f"ses_{number:026}", f"ocm_{number % 3}"
        self.version = 3 + (number > count * 0.4) + (number > count * 0.8)
        self.created = (NOW - timedelta(days=DAYS * (1 - number / count))).isoformat()
        self.deltas = (LONG_LOG if number % 10 == 0 else SHORT_LOG) + (changed and number % 100 == 1)
        self.rounds: list[list[bool]] = []
        misses = [0.02, 0.4 if self.version == 5 else 0.12, 0.1, 0.03, 0.01]
        while len(self.rounds) < 2 and not (self.rounds and all(self.rounds[-1])):
            self.rounds.append([draw.random() > miss for miss in misses])
        self.result = "satisfied" if all(self.rounds[-1]) else "max_iterations_reached"
        self.cost = 30_000 * len(self.rounds)

    def entry(self, explanation: str) -> Json:
        grade = {"result": self.result, "iteration": len(self.rounds) - 1}
        return {"outcome_id": self.outcome, "explanation": explanation, **grade}

    def on_vetta(self) -> Json:
        return {
            "id": self.id,
            "agent_id": "agt_1",
            "agent_version": self.version,
            "status": "idle",
            "stop_reason": "end_turn",
            "consumed_micro_usd": self.cost,
            "last_seq": 2 + self.deltas + 5 * len(self.rounds),
            "created_at": self.created,
        }

    def on_claude(self) -> Json:
        marks = zip(CRITERIA, self.rounds[-1])
        bullets = "\n".join(f"- {name} ({'met' if met else 'not met'}): {TEXT}" for name, met in marks)
        return {
            "id": self.id,
            "agent": {"id": "agt_1", "version": self.version, "system": PROMPT},
            "status": "idle",
            "usage": {"list_cost": {"amount": str(self.cost // 10_000), "currency": "USD"}},
            "outcome_evaluations": [self.entry(bullets)],
            "created_at": self.created,
        }

    def log(self) -> list[str]:
        message = {"client_message_id": "msg_1", "content": "Refund order 4821"}
        events: list[tuple[str, Json]] = [("message.accepted", message)]
        for iteration, marks in enumerate(self.rounds):
            grade = {"outcome_id": self.outcome, "iteration": iteration, "thread_id": f"ses_{iteration}"}
            verdict = {
                "result": self.result if iteration + 1 == len(self.rounds) else "needs_revision",
                "criteria": [{"criterion": name, "met": met} for name, met in zip(CRITERIA, marks)],
                "consumed_micro_usd": 5_000,
            }
            events += [
                ("message.completed", {"role": "user", **({"content": TEXT} if iteration else message)}),
                *[("message.delta", {"content": "word "})] * (0 if iteration else self.deltas),
                ("message.completed", {"content": TEXT}),
                ("outcome.evaluation.started", grade),
                ("session.idle", {"stop_reason": "awaiting_delegation"}),
                ("outcome.evaluation.completed", {**grade, **verdict, "explanation": TEXT}),
            ]
        events.append(("session.idle", {"stop_reason": "end_turn"}))
        return [
            json.dumps({"seq": seq, "type": kind, "data": data, "created_at": self.created})
            for seq, (kind, data) in enumerate(events, 1)
        ]


class Service:
    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self.changed = False
        self.by_minute: Counter[tuple[int, int]] = Counter()

    def reply(self, path: list[str], query: dict[str, str]) -> Json | str:
        count = int(path[1])
        session = functools.partial(Session, count=count, changed=self.changed)
        route = path[path.index("v1") + 1 :]
        self.counts["of sessions" if route[0] == "sessions" and route[1:] else "others"] += 1
        match route:
            case ["sessions"]:
                first = int(query.get("after") or query.get("page") or count)
                end = max(0, first - int(query["limit"]))
                show = Session.on_claude if "claude" in path else Session.on_vetta
                rows = [show(session(number)) for number in reversed(range(end, first))]
                cursor = str(end) if end else None
                return {"data": rows, "has_more": end > 0, "next_cursor": cursor, "next_page": cursor}
            case ["sessions", id]:
                one = session(int(id[4:]))
                return {**one.on_vetta(), "outcome_evaluations": [one.entry(TEXT)]}
            case ["sessions", id, "events"]:
                rest = session(int(id[4:])).log()[int(query["after_seq"]) :]
                return f'{{"data": [{",".join(rest[:100])}], "has_more": {json.dumps(len(rest) > 100)}}}'
            case ["sessions", id, "stream"]:
                return "".join(f"data: {event}\n\n" for event in session(int(id[4:])).log())
            case ["outcomes", id]:
                rubric = "".join(f"- {name}\n" for name in CRITERIA)
                return {"id": id, "name": f"refunds-{id[4:]}", "description": TEXT, "rubric": rubric}
        raise LookupError(f"no route for {path}")

    def respond(self, target: str) -> str:
        if target in ("/counts", "/change"):
            self.changed |= target == "/change"
            counts, self.counts = json.dumps(self.counts), Counter()
            return f"200 OK\r\ncontent-length: {len(counts)}\r\n\r\n{counts}"
        url, (minute, second) = urlsplit(target), divmod(time.time(), 60)
        path, reset = url.path.split("/"), math.floor(60 - second)
        limit = int(path[2])
        self.by_minute[limit, int(minute)] += 1
        left = limit - self.by_minute[limit, int(minute)]
        limits = f"ratelimit-limit: {limit}\r\nratelimit-remaining: {max(left, 0)}\r\nratelimit-reset: {reset}"
        if left < 0:
            self.counts["refused"] += 1
            return f"429 Too Many Requests\r\n{limits}\r\nretry-after: {reset + 1}\r\ncontent-length: 0\r\n\r\n"
        reply = self.reply(path, dict(parse_qsl(url.query)))
        text = reply if isinstance(reply, str) else json.dumps(reply)
        # A stream stays open after its last event.
        framing = "content-type: text/event-stream" if path[-1] == "stream" else f"content-length: {len(text)}"
        return f"200 OK\r\n{limits}\r\n{framing}\r\n\r\n{text}"

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            while True:
                target = (await reader.readuntil(b"\r\n\r\n")).split()[1].decode()
                writer.write(f"HTTP/1.1 {self.respond(target)}".encode())
        except (asyncio.IncompleteReadError, OSError):
            pass
        finally:
            writer.close()


async def main() -> None:
    server = await asyncio.start_server(Service().serve, "127.0.0.1", 0)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main())
