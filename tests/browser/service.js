// A stand-in for Vetta, whose sessions are over as soon as they are made.
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

/** `rounds` gives a session's answers and results from the request that made it. Each round costs 4 cents. */
export async function serve(rounds) {
  const sessions = new Map();
  const create = (asked) => {
    const [id, log, played] = [`ses_${sessions.size}`, [], rounds(asked)];
    const emit = (type, data) => log.push({ seq: log.length + 1, type, data });
    const grades = played.map(([answer, result], iteration) => {
      const grade = { outcome_id: "ocm_1", iteration, thread_id: `grade_${iteration}` };
      const criteria = [
        { criterion: "Names the order", met: true },
        { criterion: "Amount is right", met: result === "satisfied" },
      ];
      emit("session.running", {});
      emit("message.completed", { role: "user", content: iteration ? "Mend it." : asked.message });
      emit("message.completed", { role: "assistant", content: answer });
      emit("outcome.evaluation.started", grade);
      emit("outcome.evaluation.completed", { ...grade, result, criteria, explanation: "Checked against the policy.", consumed_micro_usd: 10_000 });
      return { ...grade, result };
    });
    emit("session.idle", { stop_reason: "end_turn" });
    const state = { ...asked, id, status: "idle", stop_reason: "end_turn", last_seq: log.length };
    sessions.set(id, { log, state: { ...state, consumed_micro_usd: 30_000 * played.length, outcome_evaluations: grades.slice(-1) } });
    return { ...state, status: "queued", stop_reason: null, last_seq: 0 };
  };
  const server = createServer(async (request, reply) => {
    const url = new URL(request.url, "http://127.0.0.1");
    const [, , kind, id, part] = url.pathname.split("/");
    const send = (body) => reply.setHeader("content-type", "application/json").end(JSON.stringify(body));
    if (kind === "agents") return send({ id, name: "Refund desk", model: "model-7", current_version: 2 });
    if (kind === "outcomes") return send(request.method === "POST" ? { ...(await json(request)), id: "ocm_1" } : { data: [] });
    if (!id) return send(create(await json(request)));
    const { log, state } = sessions.get(id);
    const events = log.slice(Number(url.searchParams.get("after_seq")));
    if (part !== "stream") return send(part === "events" ? { data: events, has_more: false } : state);
    reply.setHeader("content-type", "text/event-stream").write(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(""));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return server;
}
