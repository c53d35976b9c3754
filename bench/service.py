"""A loopback service with both wires, fast enough that the client is what gets measured.

An agent's id says what its sessions do: `agt_EVENTS_MILLISECONDS` works that long, logs that many
events and is then graded `satisfied`. Claude's routes are under /claude. Under /far, Vetta's
answer as if from a distance. It is also a model that answers at once.
"""

import asyncio
import functools
import json
import ssl
import sys
import time
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qsl, urlsplit

Json = dict[str, Any]
TEXT = "The order was delivered late, so the policy allows a refund of the price. " * 2
EVENTS_A_WRITE = 200
FAR_SECONDS = 0.1


def vetta_log(count: int) -> list[Json]:
    message = {"client_message_id": "msg_1", "content": "Go"}
    grade = {"outcome_id": "ocm_1", "iteration": 0, "thread_id": "ses_grader"}
    verdict = {"result": "satisfied", "explanation": TEXT, "consumed_micro_usd": 100}
    events: list[tuple[str, Json]] = [
        ("message.accepted", message),
        ("session.running", {}),
        ("message.completed", {**message, "role": "user"}),
        *[("message.delta", {"content": TEXT})] * (count - 9),
        ("message.completed", {"content": TEXT}),
        ("outcome.evaluation.started", grade),
        ("session.idle", {"stop_reason": "awaiting_delegation"}),
        ("outcome.evaluation.completed", {**grade, **verdict}),
        ("session.usage", {"consumed_micro_usd": 1000}),
        ("session.idle", {"stop_reason": "end_turn"}),
    ]
    envelope = {"session_id": "ses_1", "created_at": "2026-01-01T00:00:00.000Z"}
    return [
        {"id": f"evt_{seq:026}", "seq": seq, "type": kind, "data": data, **envelope}
        for seq, (kind, data) in enumerate(events, 1)
    ]


def claude_log(count: int) -> list[Json]:
    grade = {"outcome_id": "ocm_1", "iteration": 0}
    verdict = {"outcome_evaluation_start_id": "sevt_g", "result": "satisfied", "explanation": TEXT}
    events: list[Json] = [
        {"type": "session.status_running"},
        {"type": "user.define_outcome", "outcome_id": "ocm_1"},
        *[{"type": "agent.message", "content": [{"type": "text", "text": TEXT}]}] * (count - 5),
        {"type": "span.outcome_evaluation_start", "id": "sevt_g", **grade},
        {"type": "span.outcome_evaluation_end", **grade, **verdict},
        {"type": "session.status_idle", "stop_reason": {"type": "end_turn"}},
    ]
    return [
        {"id": f"sevt_{n:024}", "processed_at": f"2026-01-01T00:00:00.{n:06}Z", **event}
        for n, event in enumerate(events)
    ]


@functools.cache
def rendered(claude: bool, count: int) -> list[str]:
    return [json.dumps(event) for event in (claude_log if claude else vetta_log)(count)]


@dataclass
class Session:
    id: str
    claude: bool
    log: list[str]
    work: float
    started: asyncio.Event = field(default_factory=asyncio.Event)
    started_at: float = 0.0
    emitted: int = 0

    def start(self) -> None:
        self.started_at = time.monotonic()
        self.started.set()

    def shown(self) -> Json:
        done = self.emitted == len(self.log)
        result = "satisfied" if done else "pending"
        entry = {"outcome_id": "ocm_1", "result": result, "iteration": 0, "explanation": TEXT}
        busy = self.started.is_set() and not done
        shared = {
            "id": self.id,
            "status": "running" if busy else "idle",
            "outcome_evaluations": [entry] if self.started.is_set() else [],
        }
        if self.claude:
            return {**shared, "usage": {"list_cost": {"amount": "1", "currency": "USD"}}}
        stop = "end_turn" if done else None
        return {**shared, "stop_reason": stop, "last_seq": self.emitted, "consumed_micro_usd": 1000}

    def page(self, query: dict[str, str]) -> str:
        first = int(query.get("page") or query.get("after_seq") or 0)
        end = min(first + int(query.get("limit", 100)), self.emitted)
        more = end < self.emitted
        cursor = {"next_page": str(end) if more else None, "has_more": more}
        return f'{{"data": [{",".join(self.log[first:end])}], {json.dumps(cursor)[1:]}'

    async def stream(self, query: dict[str, str], writer: asyncio.StreamWriter) -> None:
        writer.write(b"HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\n\r\n")
        first = self.emitted if self.claude else int(query.get("after_seq", 0))
        await self.started.wait()
        await asyncio.sleep(self.started_at + self.work - time.monotonic())
        for at in range(first, len(self.log), EVENTS_A_WRITE):
            events = self.log[at : at + EVENTS_A_WRITE]
            self.emitted = max(self.emitted, at + len(events))
            writer.write("".join(f"event: message\ndata: {e}\n\n" for e in events).encode())
            await writer.drain()


class Service:
    def __init__(self) -> None:
        self.sessions: dict[str, Session] = {}
        self.requests = 0

    def create(self, claude: bool, body: Json) -> Session:
        agent = body.get("agent_id") or body["agent"]
        _, count, millis = (agent if isinstance(agent, str) else agent["id"]).split("_")
        log = rendered(claude, int(count))
        session = Session(f"ses_{len(self.sessions)}", claude, log, int(millis) / 1000)
        self.sessions[session.id] = session
        if not claude:
            session.start()
        return session

    def reply(self, method: str, path: list[str], query: dict[str, str], body: Json) -> Json | str:
        match method, path[path.index("v1") + 1 :]:
            case "POST", ["sessions"]:
                return self.create(path[1] == "claude", body).shown()
            case "POST", ["sessions", id, "events"]:
                self.sessions[id].start()
                return {"data": []}
            case "GET", ["sessions", id, "events"]:
                return self.sessions[id].page(query)
            case "GET", ["sessions", id]:
                return self.sessions[id].shown()
            case "GET", ["sessions"]:
                newest = list(self.sessions.values())[::-1][: int(query["limit"])]
                return {"data": [{"id": session.id} for session in newest], "has_more": False}
            case "GET", ["agents", id]:
                return {"id": id, "handoffs": False, "current_version": 1, "version": 1}
            case "POST", ["outcomes"]:
                return {"id": "ocm_1"}
            case "POST", ["chat", "completions"]:
                usage = {"prompt_tokens": 40, "completion_tokens": 30}
                return {"choices": [{"message": {"content": f"{TEXT}That makes 42."}}], "usage": usage}
            case "GET", ["requests"]:
                return {"count": self.requests}
        raise LookupError(f"no route for {method} {path}")

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            while True:
                first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().splitlines()
                headers = dict(line.lower().split(": ", 1) for line in lines if line)
                body = await reader.readexactly(int(headers.get("content-length", 0)))
                method, target, _ = first.split()
                url = urlsplit(target)
                path, query = url.path.split("/"), dict(parse_qsl(url.query))
                self.requests += path[-1] != "requests"
                if path[-1] == "stream":
                    await self.sessions[path[path.index("sessions") + 1]].stream(query, writer)
                    await reader.read()
                    return
                if path[1] == "far":
                    await asyncio.sleep(FAR_SECONDS)
                reply = self.reply(method, path, query, json.loads(body or "{}"))
                text = reply if isinstance(reply, str) else json.dumps(reply)
                head = f"content-type: application/json\r\ncontent-length: {len(text)}"
                writer.write(f"HTTP/1.1 200 OK\r\n{head}\r\n\r\n{text}".encode())
        except (asyncio.IncompleteReadError, OSError):
            pass
        finally:
            writer.close()


async def main(certificate: str, key: str) -> None:
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    serve = Service().serve
    servers = [await asyncio.start_server(serve, "127.0.0.1", 0, ssl=one) for one in (None, tls)]
    print(*(server.sockets[0].getsockname()[1] for server in servers), flush=True)
    await servers[0].serve_forever()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
