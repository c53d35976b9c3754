// The least that a script on Anthropic's SDK must do: `get ID`, or `run AGENT` to a verdict.
import Anthropic from "@anthropic-ai/sdk";

const sessions = new Anthropic().beta.sessions;

async function run(agent: string): Promise<number> {
  const { id } = await sessions.create({ agent, environment_id: "env_1" });
  const stream = await sessions.events.stream(id);
  const rubric = { type: "text", content: "- Right" } as const;
  await sessions.events.send(id, {
    events: [{ type: "user.define_outcome", description: "Go", rubric }],
  });
  let result: string | undefined;
  for await (const event of stream) {
    if (event.type === "span.outcome_evaluation_end") result = event.result;
    if (event.type === "session.status_idle") break;
  }
  console.log(JSON.stringify(await sessions.retrieve(id)));
  return result === "satisfied" ? 0 : 20;
}

const [command, id]: string[] = process.argv.slice(2);
if (command === "get") console.log(JSON.stringify(await sessions.retrieve(id)));
else process.exitCode = await run(id);
