
using namespace System.Management.Automation
using namespace System.Management.Automation.Language

Register-ArgumentCompleter -Native -CommandName 'vetta' -ScriptBlock {
    param($wordToComplete, $commandAst, $cursorPosition)

    $commandElements = $commandAst.CommandElements
    $command = @(
        'vetta'
        for ($i = 1; $i -lt $commandElements.Count; $i++) {
            $element = $commandElements[$i]
            if ($element -isnot [StringConstantExpressionAst] -or
                $element.StringConstantType -ne [StringConstantType]::BareWord -or
                $element.Value.StartsWith('-') -or
                $element.Value -eq $wordToComplete) {
                break
        }
        $element.Value
    }) -join ';'

    $completions = @(switch ($command) {
        'vetta' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('-V', '-V ', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('--version', '--version', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('init', 'init', [CompletionResultType]::ParameterValue, 'Write a small suite that runs as it is, with no account')
            [CompletionResult]::new('run', 'run', [CompletionResultType]::ParameterValue, 'Start a session, wait for its verdict, and exit 0 only if the rubric is satisfied')
            [CompletionResult]::new('session', 'session', [CompletionResultType]::ParameterValue, 'Start, watch and steer sessions')
            [CompletionResult]::new('outcome', 'outcome', [CompletionResultType]::ParameterValue, 'Store what "done" means, to use by name (Vetta)')
            [CompletionResult]::new('suite', 'suite', [CompletionResultType]::ParameterValue, 'Run many graded trials, compare two agents, or test a grader')
            [CompletionResult]::new('agent', 'agent', [CompletionResultType]::ParameterValue, 'Make agents, and see whether they can be graded')
            [CompletionResult]::new('environment', 'environment', [CompletionResultType]::ParameterValue, 'Make the sandboxes that sessions run in (Claude)')
            [CompletionResult]::new('file', 'file', [CompletionResultType]::ParameterValue, 'Upload files, and fetch those that sessions made')
            [CompletionResult]::new('dev', 'dev', [CompletionResultType]::ParameterValue, 'Serve Vetta''s outcome and session routes on this machine, with no account')
            [CompletionResult]::new('login', 'login', [CompletionResultType]::ParameterValue, 'Check a Vetta key and save it as a profile')
            [CompletionResult]::new('logout', 'logout', [CompletionResultType]::ParameterValue, 'Forget a profile''s key')
            [CompletionResult]::new('whoami', 'whoami', [CompletionResultType]::ParameterValue, 'Show whose Vetta key is in use, and its scopes')
            [CompletionResult]::new('auth', 'auth', [CompletionResultType]::ParameterValue, 'The same as `login`, `logout` and `whoami`')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print a shell''s completions')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'vetta;init' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'vetta;run' {
            [CompletionResult]::new('--agent', '--agent', [CompletionResultType]::ParameterName, 'The agent''s name or id [default: VETTA_AGENT]')
            [CompletionResult]::new('-m', '-m', [CompletionResultType]::ParameterName, 'What to tell the agent')
            [CompletionResult]::new('--message', '--message', [CompletionResultType]::ParameterName, 'What to tell the agent')
            [CompletionResult]::new('--message-file', '--message-file', [CompletionResultType]::ParameterName, 'The same, in a file; `-` reads stdin')
            [CompletionResult]::new('--budget-usd', '--budget-usd', [CompletionResultType]::ParameterName, 'The most that the session may spend, in dollars')
            [CompletionResult]::new('--agent-version', '--agent-version', [CompletionResultType]::ParameterName, 'A version of the agent [default: the current one]')
            [CompletionResult]::new('--metadata', '--metadata', [CompletionResultType]::ParameterName, 'A label for the session; repeat it for more')
            [CompletionResult]::new('--window', '--window', [CompletionResultType]::ParameterName, 'How soon the model must answer')
            [CompletionResult]::new('--output-schema', '--output-schema', [CompletionResultType]::ParameterName, 'A JSON Schema for the structured output')
            [CompletionResult]::new('--identity', '--identity', [CompletionResultType]::ParameterName, 'The identity or persona to act as')
            [CompletionResult]::new('--environment', '--environment', [CompletionResultType]::ParameterName, 'The environment''s name or id [default: VETTA_ENVIRONMENT]')
            [CompletionResult]::new('--system-file', '--system-file', [CompletionResultType]::ParameterName, 'A system prompt in place of the agent''s, on Claude or for a local --model')
            [CompletionResult]::new('--mount', '--mount', [CompletionResultType]::ParameterName, 'Upload a file as an input, to /mnt/session/uploads/NAME; repeat it for more')
            [CompletionResult]::new('--title', '--title', [CompletionResultType]::ParameterName, 'A title for the session')
            [CompletionResult]::new('--vault', '--vault', [CompletionResultType]::ParameterName, 'A vault of credentials for the agent''s MCP servers; repeat it for more')
            [CompletionResult]::new('--repo', '--repo', [CompletionResultType]::ParameterName, 'Clone a repository to /workspace/NAME, at a branch or a whole commit')
            [CompletionResult]::new('--repo-token-env', '--repo-token-env', [CompletionResultType]::ParameterName, 'The environment variable that holds a private repository''s token')
            [CompletionResult]::new('--outcome', '--outcome', [CompletionResultType]::ParameterName, 'A stored outcome''s id or name; NAME@latest is the newest of that name')
            [CompletionResult]::new('--rubric', '--rubric', [CompletionResultType]::ParameterName, 'The criteria, as Markdown')
            [CompletionResult]::new('--rubric-file', '--rubric-file', [CompletionResultType]::ParameterName, 'The criteria in a file; `-` reads stdin, and an uploaded file''s id is sent as it is')
            [CompletionResult]::new('--description', '--description', [CompletionResultType]::ParameterName, 'What "done" means, in a sentence')
            [CompletionResult]::new('--max-iterations', '--max-iterations', [CompletionResultType]::ParameterName, 'The most rounds of grading, from 1 to 20 [default: 3]')
            [CompletionResult]::new('--check-cmd', '--check-cmd', [CompletionResultType]::ParameterName, 'A command that must exit 0, with a grader command''s stdin; repeat it for more')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'Give up after this long, as in 90s, 10m or 1h30m [default: never]')
            [CompletionResult]::new('--junit', '--junit', [CompletionResultType]::ParameterName, 'Write a JUnit XML report, however the command ends')
            [CompletionResult]::new('--markdown', '--markdown', [CompletionResultType]::ParameterName, 'Write a Markdown report, however the command ends')
            [CompletionResult]::new('--download', '--download', [CompletionResultType]::ParameterName, 'Save the files that the session made in this folder')
            [CompletionResult]::new('--run-key', '--run-key', [CompletionResultType]::ParameterName, 'Reuse or rejoin what this command started with the same key, such as a CI run''s id')
            [CompletionResult]::new('--agent-cmd', '--agent-cmd', [CompletionResultType]::ParameterName, 'The agent: a shell command that reads the task and prints the answer')
            [CompletionResult]::new('--grader-cmd', '--grader-cmd', [CompletionResultType]::ParameterName, 'The grader: a shell command that reads JSON and prints a verdict as JSON')
            [CompletionResult]::new('--model', '--model', [CompletionResultType]::ParameterName, 'The agent: a model behind --model-url')
            [CompletionResult]::new('--grader-model', '--grader-model', [CompletionResultType]::ParameterName, 'The grader: a model behind --grader-url [default: the agent''s]')
            [CompletionResult]::new('--model-url', '--model-url', [CompletionResultType]::ParameterName, 'An OpenAI-compatible endpoint [default: http://127.0.0.1:11434/v1]')
            [CompletionResult]::new('--grader-url', '--grader-url', [CompletionResultType]::ParameterName, 'The grader model''s own endpoint, whose key is VETTA_GRADER_API_KEY [default: --model-url]')
            [CompletionResult]::new('--model-param', '--model-param', [CompletionResultType]::ParameterName, 'Add to the agent model''s requests, as in temperature=0; repeat it for more')
            [CompletionResult]::new('--grader-param', '--grader-param', [CompletionResultType]::ParameterName, 'The same for the grader model')
            [CompletionResult]::new('--model-price', '--model-price', [CompletionResultType]::ParameterName, 'The agent model''s dollars for a million tokens, as in 0.30/1.20')
            [CompletionResult]::new('--grader-price', '--grader-price', [CompletionResultType]::ParameterName, 'The same for the grader model, if it is another')
            [CompletionResult]::new('--workdir', '--workdir', [CompletionResultType]::ParameterName, 'Give each session a fresh copy of this folder, in which its commands start')
            [CompletionResult]::new('--step-timeout', '--step-timeout', [CompletionResultType]::ParameterName, 'The most time for one answer or one grade [default: 10m]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--require-output', '--require-output', [CompletionResultType]::ParameterName, 'Stop with an error if the agent gives no output that fits --output-schema, or its own schema')
            [CompletionResult]::new('--keep-waiting', '--keep-waiting', [CompletionResultType]::ParameterName, 'Keep waiting through a pause for an approval, an answer or a budget')
            [CompletionResult]::new('--leave-running', '--leave-running', [CompletionResultType]::ParameterName, 'On a signal or timeout, let the session go on')
            [CompletionResult]::new('--local', '--local', [CompletionResultType]::ParameterName, 'Run the agent and the grader on this machine, with no account or key')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'vetta;session' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('run', 'run', [CompletionResultType]::ParameterValue, 'Start a session, wait for its verdict, and exit 0 only if the rubric is satisfied')
            [CompletionResult]::new('create', 'create', [CompletionResultType]::ParameterValue, 'Start a session and return at once')
            [CompletionResult]::new('wait', 'wait', [CompletionResultType]::ParameterValue, 'Wait for a session''s verdict, and exit 0 only if the rubric is satisfied')
            [CompletionResult]::new('send', 'send', [CompletionResultType]::ParameterValue, 'Send a message to a session, and with --wait get the verdict on the answer to it')
            [CompletionResult]::new('get', 'get', [CompletionResultType]::ParameterValue, 'Show a session: its state, its outcomes, the task, the answer and each round')
            [CompletionResult]::new('list', 'list', [CompletionResultType]::ParameterValue, 'List sessions, with their verdicts')
            [CompletionResult]::new('inbox', 'inbox', [CompletionResultType]::ParameterValue, 'List the sessions that wait for a person, each with the command that lets it go on (Vetta)')
            [CompletionResult]::new('usage', 'usage', [CompletionResultType]::ParameterValue, 'Show what a session has spent, in money and tokens')
            [CompletionResult]::new('stats', 'stats', [CompletionResultType]::ParameterValue, 'Show how real sessions did: pass rate, rounds and cost by agent version, and the criteria most often unmet')
            [CompletionResult]::new('export', 'export', [CompletionResultType]::ParameterValue, 'Print sessions as the cases of a suite, one JSON object a line')
            [CompletionResult]::new('events', 'events', [CompletionResultType]::ParameterValue, 'List a session''s events, with each grade''s whole explanation')
            [CompletionResult]::new('stream', 'stream', [CompletionResultType]::ParameterValue, 'The same as `session events --follow`')
            [CompletionResult]::new('outcome', 'outcome', [CompletionResultType]::ParameterValue, 'Change what a session is graded against')
            [CompletionResult]::new('interrupt', 'interrupt', [CompletionResultType]::ParameterValue, 'Stop the current turn; the session can take another message')
            [CompletionResult]::new('cancel', 'cancel', [CompletionResultType]::ParameterValue, 'End a session for good (Vetta)')
            [CompletionResult]::new('confirm', 'confirm', [CompletionResultType]::ParameterValue, 'Allow or deny a tool call that a session waits on')
            [CompletionResult]::new('budget', 'budget', [CompletionResultType]::ParameterValue, 'Change a session''s budget, which lets a paused one go on')
            [CompletionResult]::new('answer', 'answer', [CompletionResultType]::ParameterValue, 'Answer a question that a session waits on (Vetta)')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'vetta;session;run' {
            [CompletionResult]::new('--agent', '--agent', [CompletionResultType]::ParameterName, 'The agent''s name or id [default: VETTA_AGENT]')
            [CompletionResult]::new('-m', '-m', [CompletionResultType]::ParameterName, 'What to tell the agent')
            [CompletionResult]::new('--message', '--message', [CompletionResultType]::ParameterName, 'What to tell the agent')
            [CompletionResult]::new('--message-file', '--message-file', [CompletionResultType]::ParameterName, 'The same, in a file; `-` reads stdin')
            [CompletionResult]::new('--budget-usd', '--budget-usd', [CompletionResultType]::ParameterName, 'The most that the session may spend, in dollars')
            [CompletionResult]::new('--agent-version', '--agent-version', [CompletionResultType]::ParameterName, 'A version of the agent [default: the current one]')
            [CompletionResult]::new('--metadata', '--metadata', [CompletionResultType]::ParameterName, 'A label for the session; repeat it for more')
            [CompletionResult]::new('--window', '--window', [CompletionResultType]::ParameterName, 'How soon the model must answer')
            [CompletionResult]::new('--output-schema', '--output-schema', [CompletionResultType]::ParameterName, 'A JSON Schema for the structured output')
            [CompletionResult]::new('--identity', '--identity', [CompletionResultType]::ParameterName, 'The identity or persona to act as')
            [CompletionResult]::new('--environment', '--environment', [CompletionResultType]::ParameterName, 'The environment''s name or id [default: VETTA_ENVIRONMENT]')
            [CompletionResult]::new('--system-file', '--system-file', [CompletionResultType]::ParameterName, 'A system prompt in place of the agent''s, on Claude or for a local --model')
            [CompletionResult]::new('--mount', '--mount', [CompletionResultType]::ParameterName, 'Upload a file as an input, to /mnt/session/uploads/NAME; repeat it for more')
            [CompletionResult]::new('--title', '--title', [CompletionResultType]::ParameterName, 'A title for the session')
            [CompletionResult]::new('--vault', '--vault', [CompletionResultType]::ParameterName, 'A vault of credentials for the agent''s MCP servers; repeat it for more')
            [CompletionResult]::new('--repo', '--repo', [CompletionResultType]::ParameterName, 'Clone a repository to /workspace/NAME, at a branch or a whole commit')
            [CompletionResult]::new('--repo-token-env', '--repo-token-env', [CompletionResultType]::ParameterName, 'The environment variable that holds a private repository''s token')
            [CompletionResult]::new('--outcome', '--outcome', [CompletionResultType]::ParameterName, 'A stored outcome''s id or name; NAME@latest is the newest of that name')
            [CompletionResult]::new('--rubric', '--rubric', [CompletionResultType]::ParameterName, 'The criteria, as Markdown')
            [CompletionResult]::new('--rubric-file', '--rubric-file', [CompletionResultType]::ParameterName, 'The criteria in a file; `-` reads stdin, and an uploaded file''s id is sent as it is')
            [CompletionResult]::new('--description', '--description', [CompletionResultType]::ParameterName, 'What "done" means, in a sentence')
            [CompletionResult]::new('--max-iterations', '--max-iterations', [CompletionResultType]::ParameterName, 'The most rounds of grading, from 1 to 20 [default: 3]')
            [CompletionResult]::new('--check-cmd', '--check-cmd', [CompletionResultType]::ParameterName, 'A command that must exit 0, with a grader command''s stdin; repeat it for more')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'Give up after this long, as in 90s, 10m or 1h30m [default: never]')
            [CompletionResult]::new('--junit', '--junit', [CompletionResultType]::ParameterName, 'Write a JUnit XML report, however the command ends')
            [CompletionResult]::new('--markdown', '--markdown', [CompletionResultType]::ParameterName, 'Write a Markdown report, however the command ends')
            [CompletionResult]::new('--download', '--download', [CompletionResultType]::ParameterName, 'Save the files that the session made in this folder')
            [CompletionResult]::new('--run-key', '--run-key', [CompletionResultType]::ParameterName, 'Reuse or rejoin what this command started with the same key, such as a CI run''s id')
            [CompletionResult]::new('--agent-cmd', '--agent-cmd', [CompletionResultType]::ParameterName, 'The agent: a shell command that reads the task and prints the answer')
            [CompletionResult]::new('--grader-cmd', '--grader-cmd', [CompletionResultType]::ParameterName, 'The grader: a shell command that reads JSON and prints a verdict as JSON')
            [CompletionResult]::new('--model', '--model', [CompletionResultType]::ParameterName, 'The agent: a model behind --model-url')
            [CompletionResult]::new('--grader-model', '--grader-model', [CompletionResultType]::ParameterName, 'The grader: a model behind --grader-url [default: the agent''s]')
            [CompletionResult]::new('--model-url', '--model-url', [CompletionResultType]::ParameterName, 'An OpenAI-compatible endpoint [default: http://127.0.0.1:11434/v1]')
            [CompletionResult]::new('--grader-url', '--grader-url', [CompletionResultType]::ParameterName, 'The grader model''s own endpoint, whose key is VETTA_GRADER_API_KEY [default: --model-url]')
            [CompletionResult]::new('--model-param', '--model-param', [CompletionResultType]::ParameterName, 'Add to the agent model''s requests, as in temperature=0; repeat it for more')
            [CompletionResult]::new('--grader-param', '--grader-param', [CompletionResultType]::ParameterName, 'The same for the grader model')
            [CompletionResult]::new('--model-price', '--model-price', [CompletionResultType]::ParameterName, 'The agent model''s dollars for a million tokens, as in 0.30/1.20')
            [CompletionResult]::new('--grader-price', '--grader-price', [CompletionResultType]::ParameterName, 'The same for the grader model, if it is another')
            [CompletionResult]::new('--workdir', '--workdir', [CompletionResultType]::ParameterName, 'Give each session a fresh copy of this folder, in which its commands start')
            [CompletionResult]::new('--step-timeout', '--step-timeout', [CompletionResultType]::ParameterName, 'The most time for one answer or one grade [default: 10m]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--require-output', '--require-output', [CompletionResultType]::ParameterName, 'Stop with an error if the agent gives no output that fits --output-schema, or its own schema')
            [CompletionResult]::new('--keep-waiting', '--keep-waiting', [CompletionResultType]::ParameterName, 'Keep waiting through a pause for an approval, an answer or a budget')
            [CompletionResult]::new('--leave-running', '--leave-running', [CompletionResultType]::ParameterName, 'On a signal or timeout, let the session go on')
            [CompletionResult]::new('--local', '--local', [CompletionResultType]::ParameterName, 'Run the agent and the grader on this machine, with no account or key')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'vetta;session;create' {
            [CompletionResult]::new('--agent', '--agent', [CompletionResultType]::ParameterName, 'The agent''s name or id [default: VETTA_AGENT]')
            [CompletionResult]::new('-m', '-m', [CompletionResultType]::ParameterName, 'What to tell the agent')
            [CompletionResult]::new('--message', '--message', [CompletionResultType]::ParameterName, 'What to tell the agent')
            [CompletionResult]::new('--message-file', '--message-file', [CompletionResultType]::ParameterName, 'The same, in a file; `-` reads stdin')
            [CompletionResult]::new('--budget-usd', '--budget-usd', [CompletionResultType]::ParameterName, 'The most that the session may spend, in dollars')
            [CompletionResult]::new('--agent-version', '--agent-version', [CompletionResultType]::ParameterName, 'A version of the agent [default: the current one]')
            [CompletionResult]::new('--metadata', '--metadata', [CompletionResultType]::ParameterName, 'A label for the session; repeat it for more')
            [CompletionResult]::new('--window', '--window', [CompletionResultType]::ParameterName, 'How soon the model must answer')
            [CompletionResult]::new('--output-schema', '--output-schema', [CompletionResultType]::ParameterName, 'A JSON Schema for the structured output')
            [CompletionResult]::new('--identity', '--identity', [CompletionResultType]::ParameterName, 'The identity or persona to act as')
            [CompletionResult]::new('--environment', '--environment', [CompletionResultType]::ParameterName, 'The environment''s name or id [default: VETTA_ENVIRONMENT]')
            [CompletionResult]::new('--system-file', '--system-file', [CompletionResultType]::ParameterName, 'A system prompt in place of the agent''s, on Claude or for a local --model')
            [CompletionResult]::new('--mount', '--mount', [CompletionResultType]::ParameterName, 'Upload a file as an input, to /mnt/session/uploads/NAME; repeat it for more')
            [CompletionResult]::new('--title', '--title', [CompletionResultType]::ParameterName, 'A title for the session')
            [CompletionResult]::new('--vault', '--vault', [CompletionResultType]::ParameterName, 'A vault of credentials for the agent''s MCP servers; repeat it for more')
            [CompletionResult]::new('--repo', '--repo', [CompletionResultType]::ParameterName, 'Clone a repository to /workspace/NAME, at a branch or a whole commit')
            [CompletionResult]::new('--repo-token-env', '--repo-token-env', [CompletionResultType]::ParameterName, 'The environment variable that holds a private repository''s token')
            [CompletionResult]::new('--outcome', '--outcome', [CompletionResultType]::ParameterName, 'A stored outcome''s id or name; NAME@latest is the newest of that name')
            [CompletionResult]::new('--rubric', '--rubric', [CompletionResultType]::ParameterName, 'The criteria, as Markdown')
            [CompletionResult]::new('--rubric-file', '--rubric-file', [CompletionResultType]::ParameterName, 'The criteria in a file; `-` reads stdin, and an uploaded file''s id is sent as it is')
            [CompletionResult]::new('--description', '--description', [CompletionResultType]::ParameterName, 'What "done" means, in a sentence')
            [CompletionResult]::new('--max-iterations', '--max-iterations', [CompletionResultType]::ParameterName, 'The most rounds of grading, from 1 to 20 [default: 3]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--require-output', '--require-output', [CompletionResultType]::ParameterName, 'Stop with an error if the agent gives no output that fits --output-schema, or its own schema')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'vetta;session;wait' {
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'The same, as a flag')
            [CompletionResult]::new('--after-seq', '--after-seq', [CompletionResultType]::ParameterName, 'Wait up to 10 s for events after this one, as after a send; the whole log is still judged')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'Give up after this long, as in 90s, 10m or 1h30m [default: never]')
            [CompletionResult]::new('--junit', '--junit', [CompletionResultType]::ParameterName, 'Write a JUnit XML report, however the command ends')
            [CompletionResult]::new('--markdown', '--markdown', [CompletionResultType]::ParameterName, 'Write a Markdown report, however the command ends')
            [CompletionResult]::new('--download', '--download', [CompletionResultType]::ParameterName, 'Save the files that the session made in this folder')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--keep-waiting', '--keep-waiting', [CompletionResultType]::ParameterName, 'Keep waiting through a pause for an approval, an answer or a budget')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'vetta;session;send' {
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'The same, as a flag')
            [CompletionResult]::new('-m', '-m', [CompletionResultType]::ParameterName, 'What to tell the agent')
            [CompletionResult]::new('--message', '--message', [CompletionResultType]::ParameterName, 'What to tell the agent')
            [CompletionResult]::new('--message-file', '--message-file', [CompletionResultType]::ParameterName, 'The same, in a file; `-` reads stdin')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'Give up after this long, as in 90s, 10m or 1h30m [default: never]')
            [CompletionResult]::new('--junit', '--junit', [CompletionResultType]::ParameterName, 'Write a JUnit XML report, however the command ends')
            [CompletionResult]::new('--markdown', '--markdown', [CompletionResultType]::ParameterName, 'Write a Markdown report, however the command ends')
            [CompletionResult]::new('--download', '--download', [CompletionResultType]::ParameterName, 'Save the files that the session made in this folder')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--interrupt', '--interrupt', [CompletionResultType]::ParameterName, 'If the agent is at work, cut its turn short')
            [CompletionResult]::new('--queue', '--queue', [CompletionResultType]::ParameterName, 'If the agent is at work, make this its next turn')
            [CompletionResult]::new('--wait', '--wait', [CompletionResultType]::ParameterName, 'Wait for the verdict, as `session wait` does')
            [CompletionResult]::new('--keep-waiting', '--keep-waiting', [CompletionResultType]::ParameterName, 'Keep waiting through a pause for an approval, an answer or a budget')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'vetta;session;get' {
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'The same, as a flag')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'vetta;session;list' {
            [CompletionResult]::new('--agent', '--agent', [CompletionResultType]::ParameterName, 'Only those of the agent with this name or id')
            [CompletionResult]::new('--agent-version', '--agent-version', [CompletionResultType]::ParameterName, 'Only those of this version of the agent')
            [CompletionResult]::new('--since', '--since', [CompletionResultType]::ParameterName, 'Only those created within this time, as in 90m, 12h or 7d')
            [CompletionResult]::new('--metadata', '--metadata', [CompletionResultType]::ParameterName, 'Only those with this tag; repeat it to require more')
            [CompletionResult]::new('--outcome', '--outcome', [CompletionResultType]::ParameterName, 'Only those whose active outcome has this id or name (Vetta)')
            [CompletionResult]::new('--verdict', '--verdict', [CompletionResultType]::ParameterName, 'Only those with this result, by their active outcome')
            [CompletionResult]::new('--status', '--status', [CompletionResultType]::ParameterName, 'Only those with this status, such as running or idle')
            [CompletionResult]::new('--stop-reason', '--stop-reason', [CompletionResultType]::ParameterName, 'Only those that stopped for this reason, such as awaiting_approval (Vetta)')
            [CompletionResult]::new('--deployment-id', '--deployment-id', [CompletionResultType]::ParameterName, 'Only this deployment''s')
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'List at most this many, newest first [default: 20]')
            [CompletionResult]::new('--after', '--after', [CompletionResultType]::ParameterName, 'Go on from an earlier page''s `next_cursor`')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--exclude-trials', '--exclude-trials', [CompletionResultType]::ParameterName, 'Leave out the trials of suites')
            [CompletionResult]::new('--all', '--all', [CompletionResultType]::ParameterName, 'List every page')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'vetta;session;inbox' {
            [CompletionResult]::new('--agent', '--agent', [CompletionResultType]::ParameterName, 'Only those of the agent with this name or id')
            [CompletionResult]::new('--agent-version', '--agent-version', [CompletionResultType]::ParameterName, 'Only those of this version of the agent')
            [CompletionResult]::new('--since', '--since', [CompletionResultType]::ParameterName, 'Only those created within this time, as in 90m, 12h or 7d')
            [CompletionResult]::new('--metadata', '--metadata', [CompletionResultType]::ParameterName, 'Only those with this tag; repeat it to require more')
            [CompletionResult]::new('--outcome', '--outcome', [CompletionResultType]::ParameterName, 'Only those whose active outcome has this id or name (Vetta)')
            [CompletionResult]::new('--verdict', '--verdict', [CompletionResultType]::ParameterName, 'Only those with this result, by their active outcome')
            [CompletionResult]::new('--stop-reason', '--stop-reason', [CompletionResultType]::ParameterName, 'Only those that wait for this')
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'List at most this many, newest first [default: all]')
            [CompletionResult]::new('--after', '--after', [CompletionResultType]::ParameterName, 'Go on from an earlier page''s `next_cursor`')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--include-trials', '--include-trials', [CompletionResultType]::ParameterName, 'Keep the trials of suites, which are otherwise left out')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'vetta;session;usage' {
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'The same, as a flag')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'vetta;session;stats' {
            [CompletionResult]::new('--by', '--by', [CompletionResultType]::ParameterName, 'Group them by version, day, week, outcome or metadata:KEY')
            [CompletionResult]::new('--min-pass-rate', '--min-pass-rate', [CompletionResultType]::ParameterName, 'Exit 20 unless this share of the sessions passed, as in 0.9')
            [CompletionResult]::new('--agent', '--agent', [CompletionResultType]::ParameterName, 'Only those of the agent with this name or id')
            [CompletionResult]::new('--agent-version', '--agent-version', [CompletionResultType]::ParameterName, 'Only those of this version of the agent')
            [CompletionResult]::new('--metadata', '--metadata', [CompletionResultType]::ParameterName, 'Only those with this tag; repeat it to require more')
            [CompletionResult]::new('--outcome', '--outcome', [CompletionResultType]::ParameterName, 'Only those whose active outcome has this id or name (Vetta)')
            [CompletionResult]::new('--verdict', '--verdict', [CompletionResultType]::ParameterName, 'Only those with this result, by their active outcome')
            [CompletionResult]::new('--report', '--report', [CompletionResultType]::ParameterName, 'Write the JSON report, however the command ends')
            [CompletionResult]::new('--junit', '--junit', [CompletionResultType]::ParameterName, 'Write a JUnit XML report, however the command ends')
            [CompletionResult]::new('--markdown', '--markdown', [CompletionResultType]::ParameterName, 'Write a Markdown report, however the command ends')
            [CompletionResult]::new('--html', '--html', [CompletionResultType]::ParameterName, 'Write one HTML page with plots, however the command ends')
            [CompletionResult]::new('--since', '--since', [CompletionResultType]::ParameterName, 'Only those created within this time, as in 90m, 12h or 7d')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--fail-if-worse', '--fail-if-worse', [CompletionResultType]::ParameterName, 'Exit 23 if the newest version of --agent does worse than the one before it')
            [CompletionResult]::new('--include-trials', '--include-trials', [CompletionResultType]::ParameterName, 'Keep the trials of suites, which are otherwise left out')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'vetta;session;export' {
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'The same as a positional id')
            [CompletionResult]::new('--agent', '--agent', [CompletionResultType]::ParameterName, 'Only those of the agent with this name or id')
            [CompletionResult]::new('--agent-version', '--agent-version', [CompletionResultType]::ParameterName, 'Only those of this version of the agent')
            [CompletionResult]::new('--since', '--since', [CompletionResultType]::ParameterName, 'Only those created within this time, as in 90m, 12h or 7d')
            [CompletionResult]::new('--metadata', '--metadata', [CompletionResultType]::ParameterName, 'Only those with this tag; repeat it to require more')
            [CompletionResult]::new('--outcome', '--outcome', [CompletionResultType]::ParameterName, 'Only those whose active outcome has this id or name (Vetta)')
            [CompletionResult]::new('--verdict', '--verdict', [CompletionResultType]::ParameterName, 'Only those with this result, by their active outcome')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--include-trials', '--include-trials', [CompletionResultType]::ParameterName, 'Keep the trials of suites, which are otherwise left out')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'vetta;session;events' {
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'The same, as a flag')
            [CompletionResult]::new('--after-seq', '--after-seq', [CompletionResultType]::ParameterName, 'Begin after this event')
            [CompletionResult]::new('--type', '--type', [CompletionResultType]::ParameterName, 'Only this type, opt-in or not; `*` stands for any text. Repeat it for more')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'When following, give up after this long')
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'List at most this many [default: all]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--include-accepted', '--include-accepted', [CompletionResultType]::ParameterName, 'List the opt-in types too, such as the grades; a followed stream always has them')
            [CompletionResult]::new('--keep-waiting', '--keep-waiting', [CompletionResultType]::ParameterName, 'When following, go on through a pause for an approval, an answer or a budget')
            [CompletionResult]::new('-f', '-f', [CompletionResultType]::ParameterName, 'Print events as they come, until the session is done; the exit code is 0 whatever the grade')
            [CompletionResult]::new('--follow', '--follow', [CompletionResultType]::ParameterName, 'Print events as they come, until the session is done; the exit code is 0 whatever the grade')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'vetta;session;stream' {
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'The same, as a flag')
            [CompletionResult]::new('--after-seq', '--after-seq', [CompletionResultType]::ParameterName, 'Begin after this event')
            [CompletionResult]::new('--type', '--type', [CompletionResultType]::ParameterName, 'Only this type, opt-in or not; `*` stands for any text. Repeat it for more')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'When following, give up after this long')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--include-accepted', '--include-accepted', [CompletionResultType]::ParameterName, 'List the opt-in types too, such as the grades; a followed stream always has them')
            [CompletionResult]::new('--keep-waiting', '--keep-waiting', [CompletionResultType]::ParameterName, 'When following, go on through a pause for an approval, an answer or a budget')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'vetta;session;outcome' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('set', 'set', [CompletionResultType]::ParameterValue, 'Attach an outcome to a session, in place of its active one')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'vetta;session;outcome;set' {
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'The same, as a flag')
            [CompletionResult]::new('--outcome', '--outcome', [CompletionResultType]::ParameterName, 'A stored outcome''s id or name; NAME@latest is the newest of that name')
            [CompletionResult]::new('--rubric', '--rubric', [CompletionResultType]::ParameterName, 'The criteria, as Markdown')
            [CompletionResult]::new('--rubric-file', '--rubric-file', [CompletionResultType]::ParameterName, 'The criteria in a file; `-` reads stdin, and an uploaded file''s id is sent as it is')
            [CompletionResult]::new('--description', '--description', [CompletionResultType]::ParameterName, 'What "done" means, in a sentence')
            [CompletionResult]::new('--max-iterations', '--max-iterations', [CompletionResultType]::ParameterName, 'The most rounds of grading, from 1 to 20 [default: 3]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'vetta;session;outcome;help' {
            [CompletionResult]::new('set', 'set', [CompletionResultType]::ParameterValue, 'Attach an outcome to a session, in place of its active one')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'vetta;session;outcome;help;set' {
            break
        }
        'vetta;session;outcome;help;help' {
            break
        }
        'vetta;session;interrupt' {
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'The same, as a flag')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'vetta;session;cancel' {
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'The same, as a flag')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'vetta;session;confirm' {
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'The same, as a flag')
            [CompletionResult]::new('--tool-call', '--tool-call', [CompletionResultType]::ParameterName, 'Which call, if several wait')
            [CompletionResult]::new('--reason', '--reason', [CompletionResultType]::ParameterName, 'Tell the agent why')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'Give up after this long, as in 90s, 10m or 1h30m [default: never]')
            [CompletionResult]::new('--junit', '--junit', [CompletionResultType]::ParameterName, 'Write a JUnit XML report, however the command ends')
            [CompletionResult]::new('--markdown', '--markdown', [CompletionResultType]::ParameterName, 'Write a Markdown report, however the command ends')
            [CompletionResult]::new('--download', '--download', [CompletionResultType]::ParameterName, 'Save the files that the session made in this folder')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--allow', '--allow', [CompletionResultType]::ParameterName, 'Let the call go ahead')
            [CompletionResult]::new('--deny', '--deny', [CompletionResultType]::ParameterName, 'Refuse the call')
            [CompletionResult]::new('--for-session', '--for-session', [CompletionResultType]::ParameterName, 'Allow this tool for the rest of the session (Vetta)')
            [CompletionResult]::new('--wait', '--wait', [CompletionResultType]::ParameterName, 'Wait for the verdict, as `session wait` does')
            [CompletionResult]::new('--keep-waiting', '--keep-waiting', [CompletionResultType]::ParameterName, 'Keep waiting through a pause for an approval, an answer or a budget')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'vetta;session;budget' {
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'The same, as a flag')
            [CompletionResult]::new('--usd', '--usd', [CompletionResultType]::ParameterName, 'The new budget in dollars, what is spent included')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'Give up after this long, as in 90s, 10m or 1h30m [default: never]')
            [CompletionResult]::new('--junit', '--junit', [CompletionResultType]::ParameterName, 'Write a JUnit XML report, however the command ends')
            [CompletionResult]::new('--markdown', '--markdown', [CompletionResultType]::ParameterName, 'Write a Markdown report, however the command ends')
            [CompletionResult]::new('--download', '--download', [CompletionResultType]::ParameterName, 'Save the files that the session made in this folder')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--wait', '--wait', [CompletionResultType]::ParameterName, 'Wait for the verdict, as `session wait` does')
            [CompletionResult]::new('--keep-waiting', '--keep-waiting', [CompletionResultType]::ParameterName, 'Keep waiting through a pause for an approval, an answer or a budget')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'vetta;session;answer' {
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'The same, as a flag')
            [CompletionResult]::new('--answer', '--answer', [CompletionResultType]::ParameterName, 'A field''s answer; repeat a key to choose several')
            [CompletionResult]::new('--tool-call', '--tool-call', [CompletionResultType]::ParameterName, 'Which question, if several wait')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'Give up after this long, as in 90s, 10m or 1h30m [default: never]')
            [CompletionResult]::new('--junit', '--junit', [CompletionResultType]::ParameterName, 'Write a JUnit XML report, however the command ends')
            [CompletionResult]::new('--markdown', '--markdown', [CompletionResultType]::ParameterName, 'Write a Markdown report, however the command ends')
            [CompletionResult]::new('--download', '--download', [CompletionResultType]::ParameterName, 'Save the files that the session made in this folder')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--wait', '--wait', [CompletionResultType]::ParameterName, 'Wait for the verdict, as `session wait` does')
            [CompletionResult]::new('--keep-waiting', '--keep-waiting', [CompletionResultType]::ParameterName, 'Keep waiting through a pause for an approval, an answer or a budget')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'vetta;session;help' {
            [CompletionResult]::new('run', 'run', [CompletionResultType]::ParameterValue, 'Start a session, wait for its verdict, and exit 0 only if the rubric is satisfied')
            [CompletionResult]::new('create', 'create', [CompletionResultType]::ParameterValue, 'Start a session and return at once')
            [CompletionResult]::new('wait', 'wait', [CompletionResultType]::ParameterValue, 'Wait for a session''s verdict, and exit 0 only if the rubric is satisfied')
            [CompletionResult]::new('send', 'send', [CompletionResultType]::ParameterValue, 'Send a message to a session, and with --wait get the verdict on the answer to it')
            [CompletionResult]::new('get', 'get', [CompletionResultType]::ParameterValue, 'Show a session: its state, its outcomes, the task, the answer and each round')
            [CompletionResult]::new('list', 'list', [CompletionResultType]::ParameterValue, 'List sessions, with their verdicts')
            [CompletionResult]::new('inbox', 'inbox', [CompletionResultType]::ParameterValue, 'List the sessions that wait for a person, each with the command that lets it go on (Vetta)')
            [CompletionResult]::new('usage', 'usage', [CompletionResultType]::ParameterValue, 'Show what a session has spent, in money and tokens')
            [CompletionResult]::new('stats', 'stats', [CompletionResultType]::ParameterValue, 'Show how real sessions did: pass rate, rounds and cost by agent version, and the criteria most often unmet')
            [CompletionResult]::new('export', 'export', [CompletionResultType]::ParameterValue, 'Print sessions as the cases of a suite, one JSON object a line')
            [CompletionResult]::new('events', 'events', [CompletionResultType]::ParameterValue, 'List a session''s events, with each grade''s whole explanation')
            [CompletionResult]::new('stream', 'stream', [CompletionResultType]::ParameterValue, 'The same as `session events --follow`')
            [CompletionResult]::new('outcome', 'outcome', [CompletionResultType]::ParameterValue, 'Change what a session is graded against')
            [CompletionResult]::new('interrupt', 'interrupt', [CompletionResultType]::ParameterValue, 'Stop the current turn; the session can take another message')
            [CompletionResult]::new('cancel', 'cancel', [CompletionResultType]::ParameterValue, 'End a session for good (Vetta)')
            [CompletionResult]::new('confirm', 'confirm', [CompletionResultType]::ParameterValue, 'Allow or deny a tool call that a session waits on')
            [CompletionResult]::new('budget', 'budget', [CompletionResultType]::ParameterValue, 'Change a session''s budget, which lets a paused one go on')
            [CompletionResult]::new('answer', 'answer', [CompletionResultType]::ParameterValue, 'Answer a question that a session waits on (Vetta)')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'vetta;session;help;run' {
            break
        }
        'vetta;session;help;create' {
            break
        }
        'vetta;session;help;wait' {
            break
        }
        'vetta;session;help;send' {
            break
        }
        'vetta;session;help;get' {
            break
        }
        'vetta;session;help;list' {
            break
        }
        'vetta;session;help;inbox' {
            break
        }
        'vetta;session;help;usage' {
            break
        }
        'vetta;session;help;stats' {
            break
        }
        'vetta;session;help;export' {
            break
        }
        'vetta;session;help;events' {
            break
        }
        'vetta;session;help;stream' {
            break
        }
        'vetta;session;help;outcome' {
            [CompletionResult]::new('set', 'set', [CompletionResultType]::ParameterValue, 'Attach an outcome to a session, in place of its active one')
            break
        }
        'vetta;session;help;outcome;set' {
            break
        }
        'vetta;session;help;interrupt' {
            break
        }
        'vetta;session;help;cancel' {
            break
        }
        'vetta;session;help;confirm' {
            break
        }
        'vetta;session;help;budget' {
            break
        }
        'vetta;session;help;answer' {
            break
        }
        'vetta;session;help;help' {
            break
        }
        'vetta;outcome' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('create', 'create', [CompletionResultType]::ParameterValue, 'Store a description and a rubric')
            [CompletionResult]::new('list', 'list', [CompletionResultType]::ParameterValue, 'List outcomes')
            [CompletionResult]::new('show', 'show', [CompletionResultType]::ParameterValue, 'Show an outcome and its rubric')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'vetta;outcome;create' {
            [CompletionResult]::new('--name', '--name', [CompletionResultType]::ParameterName, 'What --outcome will call it')
            [CompletionResult]::new('--rubric', '--rubric', [CompletionResultType]::ParameterName, 'The criteria, as Markdown')
            [CompletionResult]::new('--rubric-file', '--rubric-file', [CompletionResultType]::ParameterName, 'The criteria in a file; `-` reads stdin, and an uploaded file''s id is sent as it is')
            [CompletionResult]::new('--max-iterations', '--max-iterations', [CompletionResultType]::ParameterName, 'The most rounds of grading, from 1 to 20 [default: 3]')
            [CompletionResult]::new('--description', '--description', [CompletionResultType]::ParameterName, 'What "done" means, in a sentence')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'vetta;outcome;list' {
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'List at most this many, newest first [default: 20]')
            [CompletionResult]::new('--after', '--after', [CompletionResultType]::ParameterName, 'Go on from an earlier page''s `next_cursor`')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--all', '--all', [CompletionResultType]::ParameterName, 'List every page')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'vetta;outcome;show' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'vetta;outcome;help' {
            [CompletionResult]::new('create', 'create', [CompletionResultType]::ParameterValue, 'Store a description and a rubric')
            [CompletionResult]::new('list', 'list', [CompletionResultType]::ParameterValue, 'List outcomes')
            [CompletionResult]::new('show', 'show', [CompletionResultType]::ParameterValue, 'Show an outcome and its rubric')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'vetta;outcome;help;create' {
            break
        }
        'vetta;outcome;help;list' {
            break
        }
        'vetta;outcome;help;show' {
            break
        }
        'vetta;outcome;help;help' {
            break
        }
        'vetta;suite' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('run', 'run', [CompletionResultType]::ParameterValue, 'Run each case of a suite several times, and exit 0 only if every pass rate is reached')
            [CompletionResult]::new('show', 'show', [CompletionResultType]::ParameterValue, 'Print a stored report again, or some of its cases whole')
            [CompletionResult]::new('compare', 'compare', [CompletionResultType]::ParameterValue, 'Tell a regression from noise, given the JSON of two suite runs')
            [CompletionResult]::new('ab', 'ab', [CompletionResultType]::ParameterValue, 'Run an old and a new agent side by side, until the evidence says whether the new one is worse')
            [CompletionResult]::new('calibrate', 'calibrate', [CompletionResultType]::ParameterValue, 'Test a rubric and its grader on answers that are known to be good or bad')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'vetta;suite;run' {
            [CompletionResult]::new('--concurrency', '--concurrency', [CompletionResultType]::ParameterName, 'Trials at a time')
            [CompletionResult]::new('--repeat', '--repeat', [CompletionResultType]::ParameterName, 'Trials for each case, in place of the file''s')
            [CompletionResult]::new('--case', '--case', [CompletionResultType]::ParameterName, 'Only the case of this name, or those that match this glob; repeat it for more')
            [CompletionResult]::new('--tag', '--tag', [CompletionResultType]::ParameterName, 'Only the cases with this tag; repeat it for more')
            [CompletionResult]::new('--failed-in', '--failed-in', [CompletionResultType]::ParameterName, 'Only the cases that this report lacks, or in which a trial did not pass')
            [CompletionResult]::new('--agent', '--agent', [CompletionResultType]::ParameterName, 'An agent''s name or id, in place of the file''s')
            [CompletionResult]::new('--agent-version', '--agent-version', [CompletionResultType]::ParameterName, 'A version of the agent [default: the current one, fixed at the start]')
            [CompletionResult]::new('--max-cost-usd', '--max-cost-usd', [CompletionResultType]::ParameterName, 'Start no trial whose `budget_usd` could take the total over this')
            [CompletionResult]::new('--journal', '--journal', [CompletionResultType]::ParameterName, 'Record trials here, so that the same command goes on after a kill')
            [CompletionResult]::new('--depends-on', '--depends-on', [CompletionResultType]::ParameterName, 'Reuse nothing once this file or folder has changed; repeat it for more')
            [CompletionResult]::new('--run-key', '--run-key', [CompletionResultType]::ParameterName, 'Reuse or rejoin what this command started with the same key, such as a CI run''s id')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'Give up after this long, as in 90s, 10m or 1h30m [default: never]')
            [CompletionResult]::new('--junit', '--junit', [CompletionResultType]::ParameterName, 'Write a JUnit XML report, however the command ends')
            [CompletionResult]::new('--markdown', '--markdown', [CompletionResultType]::ParameterName, 'Write a Markdown report, however the command ends')
            [CompletionResult]::new('--download', '--download', [CompletionResultType]::ParameterName, 'Save the files that the session made in this folder')
            [CompletionResult]::new('--report', '--report', [CompletionResultType]::ParameterName, 'Write the JSON report, which `suite show` reads')
            [CompletionResult]::new('--html', '--html', [CompletionResultType]::ParameterName, 'Write one HTML page with plots, however the command ends')
            [CompletionResult]::new('--agent-cmd', '--agent-cmd', [CompletionResultType]::ParameterName, 'The agent: a shell command that reads the task and prints the answer')
            [CompletionResult]::new('--grader-cmd', '--grader-cmd', [CompletionResultType]::ParameterName, 'The grader: a shell command that reads JSON and prints a verdict as JSON')
            [CompletionResult]::new('--model', '--model', [CompletionResultType]::ParameterName, 'The agent: a model behind --model-url')
            [CompletionResult]::new('--grader-model', '--grader-model', [CompletionResultType]::ParameterName, 'The grader: a model behind --grader-url [default: the agent''s]')
            [CompletionResult]::new('--model-url', '--model-url', [CompletionResultType]::ParameterName, 'An OpenAI-compatible endpoint [default: http://127.0.0.1:11434/v1]')
            [CompletionResult]::new('--grader-url', '--grader-url', [CompletionResultType]::ParameterName, 'The grader model''s own endpoint, whose key is VETTA_GRADER_API_KEY [default: --model-url]')
            [CompletionResult]::new('--model-param', '--model-param', [CompletionResultType]::ParameterName, 'Add to the agent model''s requests, as in temperature=0; repeat it for more')
            [CompletionResult]::new('--grader-param', '--grader-param', [CompletionResultType]::ParameterName, 'The same for the grader model')
            [CompletionResult]::new('--model-price', '--model-price', [CompletionResultType]::ParameterName, 'The agent model''s dollars for a million tokens, as in 0.30/1.20')
            [CompletionResult]::new('--grader-price', '--grader-price', [CompletionResultType]::ParameterName, 'The same for the grader model, if it is another')
            [CompletionResult]::new('--workdir', '--workdir', [CompletionResultType]::ParameterName, 'Give each session a fresh copy of this folder, in which its commands start')
            [CompletionResult]::new('--step-timeout', '--step-timeout', [CompletionResultType]::ParameterName, 'The most time for one answer or one grade [default: 10m]')
            [CompletionResult]::new('--answers-from', '--answers-from', [CompletionResultType]::ParameterName, 'With --local, run no agent, and grade the answers in this report again')
            [CompletionResult]::new('--max-iterations', '--max-iterations', [CompletionResultType]::ParameterName, 'The most rounds of grading, from 1 to 20, in place of the file''s')
            [CompletionResult]::new('--environment', '--environment', [CompletionResultType]::ParameterName, 'An environment''s name or id, in place of the file''s')
            [CompletionResult]::new('--system-file', '--system-file', [CompletionResultType]::ParameterName, 'A system prompt in place of the agent''s, on Claude or for a local --model')
            [CompletionResult]::new('--repo-token-env', '--repo-token-env', [CompletionResultType]::ParameterName, 'The environment variable that holds a private repository''s token')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--dry-run', '--dry-run', [CompletionResultType]::ParameterName, 'Show the trials and their highest cost; start and write nothing')
            [CompletionResult]::new('--retry-no-verdict', '--retry-no-verdict', [CompletionResultType]::ParameterName, 'Run the journal''s trials that ended with no verdict again; failures stay')
            [CompletionResult]::new('--keep-waiting', '--keep-waiting', [CompletionResultType]::ParameterName, 'Keep waiting through a pause for an approval, an answer or a budget')
            [CompletionResult]::new('--leave-running', '--leave-running', [CompletionResultType]::ParameterName, 'On a signal or timeout, let the sessions go on')
            [CompletionResult]::new('--local', '--local', [CompletionResultType]::ParameterName, 'Run the agent and the grader on this machine, with no account or key')
            [CompletionResult]::new('--stop-early', '--stop-early', [CompletionResultType]::ParameterName, 'Start no more trials once they cannot change the exit code')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'vetta;suite;show' {
            [CompletionResult]::new('--case', '--case', [CompletionResultType]::ParameterName, 'Only the case of this name, or those that match this glob; repeat it for more')
            [CompletionResult]::new('--tag', '--tag', [CompletionResultType]::ParameterName, 'Only the cases with this tag; repeat it for more')
            [CompletionResult]::new('--junit', '--junit', [CompletionResultType]::ParameterName, 'Write a JUnit XML report, however the command ends')
            [CompletionResult]::new('--markdown', '--markdown', [CompletionResultType]::ParameterName, 'Write a Markdown report, however the command ends')
            [CompletionResult]::new('--html', '--html', [CompletionResultType]::ParameterName, 'Write one HTML page with plots, however the command ends')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--failed', '--failed', [CompletionResultType]::ParameterName, 'Only the cases in which a trial did not pass')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'vetta;suite;compare' {
            [CompletionResult]::new('--junit', '--junit', [CompletionResultType]::ParameterName, 'Write a JUnit XML report, however the command ends')
            [CompletionResult]::new('--markdown', '--markdown', [CompletionResultType]::ParameterName, 'Write a Markdown report, however the command ends')
            [CompletionResult]::new('--html', '--html', [CompletionResultType]::ParameterName, 'Write one HTML page with plots, however the command ends')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'vetta;suite;ab' {
            [CompletionResult]::new('--margin', '--margin', [CompletionResultType]::ParameterName, 'The smallest drop in the pass rate to catch')
            [CompletionResult]::new('--max-trials', '--max-trials', [CompletionResultType]::ParameterName, 'The most sessions, of both sides together')
            [CompletionResult]::new('--baseline', '--baseline', [CompletionResultType]::ParameterName, 'Take the old side from this report of `suite run`, at no cost')
            [CompletionResult]::new('--baseline-agent', '--baseline-agent', [CompletionResultType]::ParameterName, 'The old agent''s name or id')
            [CompletionResult]::new('--baseline-agent-version', '--baseline-agent-version', [CompletionResultType]::ParameterName, 'The old agent''s version')
            [CompletionResult]::new('--baseline-system-file', '--baseline-system-file', [CompletionResultType]::ParameterName, 'The old system prompt, on Claude or for a local model')
            [CompletionResult]::new('--baseline-agent-cmd', '--baseline-agent-cmd', [CompletionResultType]::ParameterName, 'With --local, the old agent''s command')
            [CompletionResult]::new('--baseline-model', '--baseline-model', [CompletionResultType]::ParameterName, 'With --local, the old agent''s model')
            [CompletionResult]::new('--baseline-price', '--baseline-price', [CompletionResultType]::ParameterName, 'That model''s dollars for a million tokens')
            [CompletionResult]::new('--max-iterations', '--max-iterations', [CompletionResultType]::ParameterName, 'The most rounds of grading, from 1 to 20, in place of the file''s')
            [CompletionResult]::new('--environment', '--environment', [CompletionResultType]::ParameterName, 'An environment''s name or id, in place of the file''s')
            [CompletionResult]::new('--system-file', '--system-file', [CompletionResultType]::ParameterName, 'A system prompt in place of the agent''s, on Claude or for a local --model')
            [CompletionResult]::new('--repo-token-env', '--repo-token-env', [CompletionResultType]::ParameterName, 'The environment variable that holds a private repository''s token')
            [CompletionResult]::new('--concurrency', '--concurrency', [CompletionResultType]::ParameterName, 'Trials at a time')
            [CompletionResult]::new('--case', '--case', [CompletionResultType]::ParameterName, 'Only the case of this name, or those that match this glob; repeat it for more')
            [CompletionResult]::new('--tag', '--tag', [CompletionResultType]::ParameterName, 'Only the cases with this tag; repeat it for more')
            [CompletionResult]::new('--agent', '--agent', [CompletionResultType]::ParameterName, 'An agent''s name or id, in place of the file''s')
            [CompletionResult]::new('--agent-version', '--agent-version', [CompletionResultType]::ParameterName, 'A version of the agent [default: the current one, fixed at the start]')
            [CompletionResult]::new('--max-cost-usd', '--max-cost-usd', [CompletionResultType]::ParameterName, 'Start no trial whose `budget_usd` could take the total over this')
            [CompletionResult]::new('--journal', '--journal', [CompletionResultType]::ParameterName, 'Record trials here, so that the same command goes on after a kill')
            [CompletionResult]::new('--depends-on', '--depends-on', [CompletionResultType]::ParameterName, 'Reuse nothing once this file or folder has changed; repeat it for more')
            [CompletionResult]::new('--run-key', '--run-key', [CompletionResultType]::ParameterName, 'Reuse or rejoin what this command started with the same key, such as a CI run''s id')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'Give up after this long, as in 90s, 10m or 1h30m [default: never]')
            [CompletionResult]::new('--junit', '--junit', [CompletionResultType]::ParameterName, 'Write a JUnit XML report, however the command ends')
            [CompletionResult]::new('--markdown', '--markdown', [CompletionResultType]::ParameterName, 'Write a Markdown report, however the command ends')
            [CompletionResult]::new('--download', '--download', [CompletionResultType]::ParameterName, 'Save the files that the session made in this folder')
            [CompletionResult]::new('--report', '--report', [CompletionResultType]::ParameterName, 'Write the JSON report, which `suite show` reads')
            [CompletionResult]::new('--html', '--html', [CompletionResultType]::ParameterName, 'Write one HTML page with plots, however the command ends')
            [CompletionResult]::new('--agent-cmd', '--agent-cmd', [CompletionResultType]::ParameterName, 'The agent: a shell command that reads the task and prints the answer')
            [CompletionResult]::new('--grader-cmd', '--grader-cmd', [CompletionResultType]::ParameterName, 'The grader: a shell command that reads JSON and prints a verdict as JSON')
            [CompletionResult]::new('--model', '--model', [CompletionResultType]::ParameterName, 'The agent: a model behind --model-url')
            [CompletionResult]::new('--grader-model', '--grader-model', [CompletionResultType]::ParameterName, 'The grader: a model behind --grader-url [default: the agent''s]')
            [CompletionResult]::new('--model-url', '--model-url', [CompletionResultType]::ParameterName, 'An OpenAI-compatible endpoint [default: http://127.0.0.1:11434/v1]')
            [CompletionResult]::new('--grader-url', '--grader-url', [CompletionResultType]::ParameterName, 'The grader model''s own endpoint, whose key is VETTA_GRADER_API_KEY [default: --model-url]')
            [CompletionResult]::new('--model-param', '--model-param', [CompletionResultType]::ParameterName, 'Add to the agent model''s requests, as in temperature=0; repeat it for more')
            [CompletionResult]::new('--grader-param', '--grader-param', [CompletionResultType]::ParameterName, 'The same for the grader model')
            [CompletionResult]::new('--model-price', '--model-price', [CompletionResultType]::ParameterName, 'The agent model''s dollars for a million tokens, as in 0.30/1.20')
            [CompletionResult]::new('--grader-price', '--grader-price', [CompletionResultType]::ParameterName, 'The same for the grader model, if it is another')
            [CompletionResult]::new('--workdir', '--workdir', [CompletionResultType]::ParameterName, 'Give each session a fresh copy of this folder, in which its commands start')
            [CompletionResult]::new('--step-timeout', '--step-timeout', [CompletionResultType]::ParameterName, 'The most time for one answer or one grade [default: 10m]')
            [CompletionResult]::new('--repeat', '--repeat', [CompletionResultType]::ParameterName, 'Trials for each case, in place of the file''s')
            [CompletionResult]::new('--failed-in', '--failed-in', [CompletionResultType]::ParameterName, 'Only the cases that this report lacks, or in which a trial did not pass')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--dry-run', '--dry-run', [CompletionResultType]::ParameterName, 'Show the trials and their highest cost; start and write nothing')
            [CompletionResult]::new('--retry-no-verdict', '--retry-no-verdict', [CompletionResultType]::ParameterName, 'Run the journal''s trials that ended with no verdict again; failures stay')
            [CompletionResult]::new('--keep-waiting', '--keep-waiting', [CompletionResultType]::ParameterName, 'Keep waiting through a pause for an approval, an answer or a budget')
            [CompletionResult]::new('--leave-running', '--leave-running', [CompletionResultType]::ParameterName, 'On a signal or timeout, let the sessions go on')
            [CompletionResult]::new('--local', '--local', [CompletionResultType]::ParameterName, 'Run the agent and the grader on this machine, with no account or key')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'vetta;suite;calibrate' {
            [CompletionResult]::new('--max-false-pass', '--max-false-pass', [CompletionResultType]::ParameterName, 'The share of the bad answers'' trials that may pass')
            [CompletionResult]::new('--max-false-fail', '--max-false-fail', [CompletionResultType]::ParameterName, 'The share of the good answers'' trials that may fail')
            [CompletionResult]::new('--concurrency', '--concurrency', [CompletionResultType]::ParameterName, 'Trials at a time')
            [CompletionResult]::new('--repeat', '--repeat', [CompletionResultType]::ParameterName, 'Trials for each case, in place of the file''s')
            [CompletionResult]::new('--case', '--case', [CompletionResultType]::ParameterName, 'Only the case of this name, or those that match this glob; repeat it for more')
            [CompletionResult]::new('--tag', '--tag', [CompletionResultType]::ParameterName, 'Only the cases with this tag; repeat it for more')
            [CompletionResult]::new('--failed-in', '--failed-in', [CompletionResultType]::ParameterName, 'Only the cases that this report lacks, or in which a trial did not pass')
            [CompletionResult]::new('--agent', '--agent', [CompletionResultType]::ParameterName, 'An agent''s name or id, in place of the file''s')
            [CompletionResult]::new('--agent-version', '--agent-version', [CompletionResultType]::ParameterName, 'A version of the agent [default: the current one, fixed at the start]')
            [CompletionResult]::new('--max-cost-usd', '--max-cost-usd', [CompletionResultType]::ParameterName, 'Start no trial whose `budget_usd` could take the total over this')
            [CompletionResult]::new('--journal', '--journal', [CompletionResultType]::ParameterName, 'Record trials here, so that the same command goes on after a kill')
            [CompletionResult]::new('--depends-on', '--depends-on', [CompletionResultType]::ParameterName, 'Reuse nothing once this file or folder has changed; repeat it for more')
            [CompletionResult]::new('--run-key', '--run-key', [CompletionResultType]::ParameterName, 'Reuse or rejoin what this command started with the same key, such as a CI run''s id')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'Give up after this long, as in 90s, 10m or 1h30m [default: never]')
            [CompletionResult]::new('--junit', '--junit', [CompletionResultType]::ParameterName, 'Write a JUnit XML report, however the command ends')
            [CompletionResult]::new('--markdown', '--markdown', [CompletionResultType]::ParameterName, 'Write a Markdown report, however the command ends')
            [CompletionResult]::new('--download', '--download', [CompletionResultType]::ParameterName, 'Save the files that the session made in this folder')
            [CompletionResult]::new('--report', '--report', [CompletionResultType]::ParameterName, 'Write the JSON report, which `suite show` reads')
            [CompletionResult]::new('--html', '--html', [CompletionResultType]::ParameterName, 'Write one HTML page with plots, however the command ends')
            [CompletionResult]::new('--agent-cmd', '--agent-cmd', [CompletionResultType]::ParameterName, 'The agent: a shell command that reads the task and prints the answer')
            [CompletionResult]::new('--grader-cmd', '--grader-cmd', [CompletionResultType]::ParameterName, 'The grader: a shell command that reads JSON and prints a verdict as JSON')
            [CompletionResult]::new('--model', '--model', [CompletionResultType]::ParameterName, 'The agent: a model behind --model-url')
            [CompletionResult]::new('--grader-model', '--grader-model', [CompletionResultType]::ParameterName, 'The grader: a model behind --grader-url [default: the agent''s]')
            [CompletionResult]::new('--model-url', '--model-url', [CompletionResultType]::ParameterName, 'An OpenAI-compatible endpoint [default: http://127.0.0.1:11434/v1]')
            [CompletionResult]::new('--grader-url', '--grader-url', [CompletionResultType]::ParameterName, 'The grader model''s own endpoint, whose key is VETTA_GRADER_API_KEY [default: --model-url]')
            [CompletionResult]::new('--model-param', '--model-param', [CompletionResultType]::ParameterName, 'Add to the agent model''s requests, as in temperature=0; repeat it for more')
            [CompletionResult]::new('--grader-param', '--grader-param', [CompletionResultType]::ParameterName, 'The same for the grader model')
            [CompletionResult]::new('--model-price', '--model-price', [CompletionResultType]::ParameterName, 'The agent model''s dollars for a million tokens, as in 0.30/1.20')
            [CompletionResult]::new('--grader-price', '--grader-price', [CompletionResultType]::ParameterName, 'The same for the grader model, if it is another')
            [CompletionResult]::new('--workdir', '--workdir', [CompletionResultType]::ParameterName, 'Give each session a fresh copy of this folder, in which its commands start')
            [CompletionResult]::new('--step-timeout', '--step-timeout', [CompletionResultType]::ParameterName, 'The most time for one answer or one grade [default: 10m]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--dry-run', '--dry-run', [CompletionResultType]::ParameterName, 'Show the trials and their highest cost; start and write nothing')
            [CompletionResult]::new('--retry-no-verdict', '--retry-no-verdict', [CompletionResultType]::ParameterName, 'Run the journal''s trials that ended with no verdict again; failures stay')
            [CompletionResult]::new('--keep-waiting', '--keep-waiting', [CompletionResultType]::ParameterName, 'Keep waiting through a pause for an approval, an answer or a budget')
            [CompletionResult]::new('--leave-running', '--leave-running', [CompletionResultType]::ParameterName, 'On a signal or timeout, let the sessions go on')
            [CompletionResult]::new('--local', '--local', [CompletionResultType]::ParameterName, 'Run the agent and the grader on this machine, with no account or key')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'vetta;suite;help' {
            [CompletionResult]::new('run', 'run', [CompletionResultType]::ParameterValue, 'Run each case of a suite several times, and exit 0 only if every pass rate is reached')
            [CompletionResult]::new('show', 'show', [CompletionResultType]::ParameterValue, 'Print a stored report again, or some of its cases whole')
            [CompletionResult]::new('compare', 'compare', [CompletionResultType]::ParameterValue, 'Tell a regression from noise, given the JSON of two suite runs')
            [CompletionResult]::new('ab', 'ab', [CompletionResultType]::ParameterValue, 'Run an old and a new agent side by side, until the evidence says whether the new one is worse')
            [CompletionResult]::new('calibrate', 'calibrate', [CompletionResultType]::ParameterValue, 'Test a rubric and its grader on answers that are known to be good or bad')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'vetta;suite;help;run' {
            break
        }
        'vetta;suite;help;show' {
            break
        }
        'vetta;suite;help;compare' {
            break
        }
        'vetta;suite;help;ab' {
            break
        }
        'vetta;suite;help;calibrate' {
            break
        }
        'vetta;suite;help;help' {
            break
        }
        'vetta;agent' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('list', 'list', [CompletionResultType]::ParameterValue, 'List agents, and whether each can be graded')
            [CompletionResult]::new('show', 'show', [CompletionResultType]::ParameterValue, 'Show an agent, and if it cannot be graded, why')
            [CompletionResult]::new('create', 'create', [CompletionResultType]::ParameterValue, 'Make an agent')
            [CompletionResult]::new('update', 'update', [CompletionResultType]::ParameterValue, 'Make a new version of an agent, which new sessions then get (Vetta)')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'vetta;agent;list' {
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'List at most this many, newest first [default: 20]')
            [CompletionResult]::new('--after', '--after', [CompletionResultType]::ParameterName, 'Go on from an earlier page''s `next_cursor`')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--all', '--all', [CompletionResultType]::ParameterName, 'List every page')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'vetta;agent;show' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'vetta;agent;create' {
            [CompletionResult]::new('--system', '--system', [CompletionResultType]::ParameterName, 'The system prompt')
            [CompletionResult]::new('--system-file', '--system-file', [CompletionResultType]::ParameterName, 'The same, in a file; `-` reads stdin')
            [CompletionResult]::new('--budget-usd', '--budget-usd', [CompletionResultType]::ParameterName, 'The most that all its sessions may spend in a period, in dollars (Vetta)')
            [CompletionResult]::new('--max-task-usd', '--max-task-usd', [CompletionResultType]::ParameterName, 'The most that one session may spend, in dollars (Vetta)')
            [CompletionResult]::new('--budget-period', '--budget-period', [CompletionResultType]::ParameterName, 'The period of --budget-usd (Vetta)')
            [CompletionResult]::new('--name', '--name', [CompletionResultType]::ParameterName, 'The agent''s name')
            [CompletionResult]::new('--model', '--model', [CompletionResultType]::ParameterName, 'The model''s id')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--gradable', '--gradable', [CompletionResultType]::ParameterName, 'Turn off hand-offs, as grading requires (Vetta)')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'vetta;agent;update' {
            [CompletionResult]::new('--name', '--name', [CompletionResultType]::ParameterName, 'The agent''s name')
            [CompletionResult]::new('--model', '--model', [CompletionResultType]::ParameterName, 'The model''s id')
            [CompletionResult]::new('--system', '--system', [CompletionResultType]::ParameterName, 'The system prompt')
            [CompletionResult]::new('--system-file', '--system-file', [CompletionResultType]::ParameterName, 'The same, in a file; `-` reads stdin')
            [CompletionResult]::new('--budget-usd', '--budget-usd', [CompletionResultType]::ParameterName, 'The most that all its sessions may spend in a period, in dollars (Vetta)')
            [CompletionResult]::new('--max-task-usd', '--max-task-usd', [CompletionResultType]::ParameterName, 'The most that one session may spend, in dollars (Vetta)')
            [CompletionResult]::new('--budget-period', '--budget-period', [CompletionResultType]::ParameterName, 'The period of --budget-usd (Vetta)')
            [CompletionResult]::new('--expected-version', '--expected-version', [CompletionResultType]::ParameterName, 'Refuse unless the agent is at this version')
            [CompletionResult]::new('--run-key', '--run-key', [CompletionResultType]::ParameterName, 'Make one version for this key and these fields, however often the command is run')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--gradable', '--gradable', [CompletionResultType]::ParameterName, 'Turn off hand-offs, as grading requires (Vetta)')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'vetta;agent;help' {
            [CompletionResult]::new('list', 'list', [CompletionResultType]::ParameterValue, 'List agents, and whether each can be graded')
            [CompletionResult]::new('show', 'show', [CompletionResultType]::ParameterValue, 'Show an agent, and if it cannot be graded, why')
            [CompletionResult]::new('create', 'create', [CompletionResultType]::ParameterValue, 'Make an agent')
            [CompletionResult]::new('update', 'update', [CompletionResultType]::ParameterValue, 'Make a new version of an agent, which new sessions then get (Vetta)')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'vetta;agent;help;list' {
            break
        }
        'vetta;agent;help;show' {
            break
        }
        'vetta;agent;help;create' {
            break
        }
        'vetta;agent;help;update' {
            break
        }
        'vetta;agent;help;help' {
            break
        }
        'vetta;environment' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('create', 'create', [CompletionResultType]::ParameterValue, 'Make a cloud environment, which by default has no network')
            [CompletionResult]::new('list', 'list', [CompletionResultType]::ParameterValue, 'List environments, and what each can reach')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'vetta;environment;create' {
            [CompletionResult]::new('--name', '--name', [CompletionResultType]::ParameterName, 'The environment''s name')
            [CompletionResult]::new('--networking', '--networking', [CompletionResultType]::ParameterName, 'Whether the sandbox reaches only what is allowed here, or the whole web')
            [CompletionResult]::new('--allow-host', '--allow-host', [CompletionResultType]::ParameterName, 'Let it reach this host; repeat it for more')
            [CompletionResult]::new('--package', '--package', [CompletionResultType]::ParameterName, 'Install this with apt, cargo, gem, go, npm or pip; repeat it for more')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--allow-package-managers', '--allow-package-managers', [CompletionResultType]::ParameterName, 'Let it reach the public package registries, as --package does')
            [CompletionResult]::new('--allow-mcp-servers', '--allow-mcp-servers', [CompletionResultType]::ParameterName, 'Let it reach the agent''s MCP servers')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'vetta;environment;list' {
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'List at most this many, newest first [default: 20]')
            [CompletionResult]::new('--after', '--after', [CompletionResultType]::ParameterName, 'Go on from an earlier page''s `next_cursor`')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--all', '--all', [CompletionResultType]::ParameterName, 'List every page')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'vetta;environment;help' {
            [CompletionResult]::new('create', 'create', [CompletionResultType]::ParameterValue, 'Make a cloud environment, which by default has no network')
            [CompletionResult]::new('list', 'list', [CompletionResultType]::ParameterValue, 'List environments, and what each can reach')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'vetta;environment;help;create' {
            break
        }
        'vetta;environment;help;list' {
            break
        }
        'vetta;environment;help;help' {
            break
        }
        'vetta;file' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('upload', 'upload', [CompletionResultType]::ParameterValue, 'Upload a file, such as a rubric or an input')
            [CompletionResult]::new('list', 'list', [CompletionResultType]::ParameterValue, 'List files')
            [CompletionResult]::new('show', 'show', [CompletionResultType]::ParameterValue, 'Show a file''s name, size and hash')
            [CompletionResult]::new('download', 'download', [CompletionResultType]::ParameterValue, 'Download a file, checked against its size and hash')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'vetta;file;upload' {
            [CompletionResult]::new('--file', '--file', [CompletionResultType]::ParameterName, 'The same, as a flag')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Keep it to this session (Vetta)')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'vetta;file;list' {
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Only this session''s')
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'List at most this many, newest first [default: 20]')
            [CompletionResult]::new('--after', '--after', [CompletionResultType]::ParameterName, 'Go on from an earlier page''s `next_cursor`')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--all', '--all', [CompletionResultType]::ParameterName, 'List every page')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'vetta;file;show' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'vetta;file;download' {
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'A file to write, or a folder to save it in [default: stdout]')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'A file to write, or a folder to save it in [default: stdout]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'vetta;file;help' {
            [CompletionResult]::new('upload', 'upload', [CompletionResultType]::ParameterValue, 'Upload a file, such as a rubric or an input')
            [CompletionResult]::new('list', 'list', [CompletionResultType]::ParameterValue, 'List files')
            [CompletionResult]::new('show', 'show', [CompletionResultType]::ParameterValue, 'Show a file''s name, size and hash')
            [CompletionResult]::new('download', 'download', [CompletionResultType]::ParameterValue, 'Download a file, checked against its size and hash')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'vetta;file;help;upload' {
            break
        }
        'vetta;file;help;list' {
            break
        }
        'vetta;file;help;show' {
            break
        }
        'vetta;file;help;download' {
            break
        }
        'vetta;file;help;help' {
            break
        }
        'vetta;dev' {
            [CompletionResult]::new('--port', '--port', [CompletionResultType]::ParameterName, 'The port to listen on [default: any free one]')
            [CompletionResult]::new('--agent-cmd', '--agent-cmd', [CompletionResultType]::ParameterName, 'The agent: a shell command that reads the task and prints the answer')
            [CompletionResult]::new('--grader-cmd', '--grader-cmd', [CompletionResultType]::ParameterName, 'The grader: a shell command that reads JSON and prints a verdict as JSON')
            [CompletionResult]::new('--model', '--model', [CompletionResultType]::ParameterName, 'The agent: a model behind --model-url')
            [CompletionResult]::new('--grader-model', '--grader-model', [CompletionResultType]::ParameterName, 'The grader: a model behind --grader-url [default: the agent''s]')
            [CompletionResult]::new('--model-url', '--model-url', [CompletionResultType]::ParameterName, 'An OpenAI-compatible endpoint [default: http://127.0.0.1:11434/v1]')
            [CompletionResult]::new('--grader-url', '--grader-url', [CompletionResultType]::ParameterName, 'The grader model''s own endpoint, whose key is VETTA_GRADER_API_KEY [default: --model-url]')
            [CompletionResult]::new('--model-param', '--model-param', [CompletionResultType]::ParameterName, 'Add to the agent model''s requests, as in temperature=0; repeat it for more')
            [CompletionResult]::new('--grader-param', '--grader-param', [CompletionResultType]::ParameterName, 'The same for the grader model')
            [CompletionResult]::new('--model-price', '--model-price', [CompletionResultType]::ParameterName, 'The agent model''s dollars for a million tokens, as in 0.30/1.20')
            [CompletionResult]::new('--grader-price', '--grader-price', [CompletionResultType]::ParameterName, 'The same for the grader model, if it is another')
            [CompletionResult]::new('--workdir', '--workdir', [CompletionResultType]::ParameterName, 'Give each session a fresh copy of this folder, in which its commands start')
            [CompletionResult]::new('--step-timeout', '--step-timeout', [CompletionResultType]::ParameterName, 'The most time for one answer or one grade [default: 10m]')
            [CompletionResult]::new('--system-file', '--system-file', [CompletionResultType]::ParameterName, 'The system prompt of --model')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'vetta;login' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'vetta;logout' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'vetta;whoami' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'vetta;auth' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('login', 'login', [CompletionResultType]::ParameterValue, 'Check a Vetta key and save it as a profile')
            [CompletionResult]::new('logout', 'logout', [CompletionResultType]::ParameterValue, 'Forget a profile''s key')
            [CompletionResult]::new('whoami', 'whoami', [CompletionResultType]::ParameterValue, 'Show whose Vetta key is in use, and its scopes')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'vetta;auth;login' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'vetta;auth;logout' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'vetta;auth;whoami' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'vetta;auth;help' {
            [CompletionResult]::new('login', 'login', [CompletionResultType]::ParameterValue, 'Check a Vetta key and save it as a profile')
            [CompletionResult]::new('logout', 'logout', [CompletionResultType]::ParameterValue, 'Forget a profile''s key')
            [CompletionResult]::new('whoami', 'whoami', [CompletionResultType]::ParameterValue, 'Show whose Vetta key is in use, and its scopes')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'vetta;auth;help;login' {
            break
        }
        'vetta;auth;help;logout' {
            break
        }
        'vetta;auth;help;whoami' {
            break
        }
        'vetta;auth;help;help' {
            break
        }
        'vetta;completions' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour [default: auto]')
            [CompletionResult]::new('--provider', '--provider', [CompletionResultType]::ParameterName, 'The service to speak to [default: vetta]')
            [CompletionResult]::new('--api-key', '--api-key', [CompletionResultType]::ParameterName, 'The API key; the environment keeps it out of the process list')
            [CompletionResult]::new('--api-base-url', '--api-base-url', [CompletionResultType]::ParameterName, 'The API''s address')
            [CompletionResult]::new('--profile', '--profile', [CompletionResultType]::ParameterName, 'A profile that `vetta login` saved')
            [CompletionResult]::new('--org', '--org', [CompletionResultType]::ParameterName, 'Refuse a key of any other organization')
            [CompletionResult]::new('--workspace', '--workspace', [CompletionResultType]::ParameterName, 'The workspace to act in, for a key that has several (Claude)')
            [CompletionResult]::new('--max-retries', '--max-retries', [CompletionResultType]::ParameterName, 'The most retries in a row [default: 8]')
            [CompletionResult]::new('--stall-timeout', '--stall-timeout', [CompletionResultType]::ParameterName, 'Reopen a stream, or retry a request, that is silent this long [default: 60s]')
            [CompletionResult]::new('--ca-cert', '--ca-cert', [CompletionResultType]::ParameterName, 'Trust the authorities in this PEM file too')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON, as in a pipe')
            [CompletionResult]::new('--human', '--human', [CompletionResultType]::ParameterName, 'Print tables, as on a terminal')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Leave out progress')
            [CompletionResult]::new('-v', '-v', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('--verbose', '--verbose', [CompletionResultType]::ParameterName, 'Show each request, and timing events')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'vetta;help' {
            [CompletionResult]::new('init', 'init', [CompletionResultType]::ParameterValue, 'Write a small suite that runs as it is, with no account')
            [CompletionResult]::new('run', 'run', [CompletionResultType]::ParameterValue, 'Start a session, wait for its verdict, and exit 0 only if the rubric is satisfied')
            [CompletionResult]::new('session', 'session', [CompletionResultType]::ParameterValue, 'Start, watch and steer sessions')
            [CompletionResult]::new('outcome', 'outcome', [CompletionResultType]::ParameterValue, 'Store what "done" means, to use by name (Vetta)')
            [CompletionResult]::new('suite', 'suite', [CompletionResultType]::ParameterValue, 'Run many graded trials, compare two agents, or test a grader')
            [CompletionResult]::new('agent', 'agent', [CompletionResultType]::ParameterValue, 'Make agents, and see whether they can be graded')
            [CompletionResult]::new('environment', 'environment', [CompletionResultType]::ParameterValue, 'Make the sandboxes that sessions run in (Claude)')
            [CompletionResult]::new('file', 'file', [CompletionResultType]::ParameterValue, 'Upload files, and fetch those that sessions made')
            [CompletionResult]::new('dev', 'dev', [CompletionResultType]::ParameterValue, 'Serve Vetta''s outcome and session routes on this machine, with no account')
            [CompletionResult]::new('login', 'login', [CompletionResultType]::ParameterValue, 'Check a Vetta key and save it as a profile')
            [CompletionResult]::new('logout', 'logout', [CompletionResultType]::ParameterValue, 'Forget a profile''s key')
            [CompletionResult]::new('whoami', 'whoami', [CompletionResultType]::ParameterValue, 'Show whose Vetta key is in use, and its scopes')
            [CompletionResult]::new('auth', 'auth', [CompletionResultType]::ParameterValue, 'The same as `login`, `logout` and `whoami`')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print a shell''s completions')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'vetta;help;init' {
            break
        }
        'vetta;help;run' {
            break
        }
        'vetta;help;session' {
            [CompletionResult]::new('run', 'run', [CompletionResultType]::ParameterValue, 'Start a session, wait for its verdict, and exit 0 only if the rubric is satisfied')
            [CompletionResult]::new('create', 'create', [CompletionResultType]::ParameterValue, 'Start a session and return at once')
            [CompletionResult]::new('wait', 'wait', [CompletionResultType]::ParameterValue, 'Wait for a session''s verdict, and exit 0 only if the rubric is satisfied')
            [CompletionResult]::new('send', 'send', [CompletionResultType]::ParameterValue, 'Send a message to a session, and with --wait get the verdict on the answer to it')
            [CompletionResult]::new('get', 'get', [CompletionResultType]::ParameterValue, 'Show a session: its state, its outcomes, the task, the answer and each round')
            [CompletionResult]::new('list', 'list', [CompletionResultType]::ParameterValue, 'List sessions, with their verdicts')
            [CompletionResult]::new('inbox', 'inbox', [CompletionResultType]::ParameterValue, 'List the sessions that wait for a person, each with the command that lets it go on (Vetta)')
            [CompletionResult]::new('usage', 'usage', [CompletionResultType]::ParameterValue, 'Show what a session has spent, in money and tokens')
            [CompletionResult]::new('stats', 'stats', [CompletionResultType]::ParameterValue, 'Show how real sessions did: pass rate, rounds and cost by agent version, and the criteria most often unmet')
            [CompletionResult]::new('export', 'export', [CompletionResultType]::ParameterValue, 'Print sessions as the cases of a suite, one JSON object a line')
            [CompletionResult]::new('events', 'events', [CompletionResultType]::ParameterValue, 'List a session''s events, with each grade''s whole explanation')
            [CompletionResult]::new('stream', 'stream', [CompletionResultType]::ParameterValue, 'The same as `session events --follow`')
            [CompletionResult]::new('outcome', 'outcome', [CompletionResultType]::ParameterValue, 'Change what a session is graded against')
            [CompletionResult]::new('interrupt', 'interrupt', [CompletionResultType]::ParameterValue, 'Stop the current turn; the session can take another message')
            [CompletionResult]::new('cancel', 'cancel', [CompletionResultType]::ParameterValue, 'End a session for good (Vetta)')
            [CompletionResult]::new('confirm', 'confirm', [CompletionResultType]::ParameterValue, 'Allow or deny a tool call that a session waits on')
            [CompletionResult]::new('budget', 'budget', [CompletionResultType]::ParameterValue, 'Change a session''s budget, which lets a paused one go on')
            [CompletionResult]::new('answer', 'answer', [CompletionResultType]::ParameterValue, 'Answer a question that a session waits on (Vetta)')
            break
        }
        'vetta;help;session;run' {
            break
        }
        'vetta;help;session;create' {
            break
        }
        'vetta;help;session;wait' {
            break
        }
        'vetta;help;session;send' {
            break
        }
        'vetta;help;session;get' {
            break
        }
        'vetta;help;session;list' {
            break
        }
        'vetta;help;session;inbox' {
            break
        }
        'vetta;help;session;usage' {
            break
        }
        'vetta;help;session;stats' {
            break
        }
        'vetta;help;session;export' {
            break
        }
        'vetta;help;session;events' {
            break
        }
        'vetta;help;session;stream' {
            break
        }
        'vetta;help;session;outcome' {
            [CompletionResult]::new('set', 'set', [CompletionResultType]::ParameterValue, 'Attach an outcome to a session, in place of its active one')
            break
        }
        'vetta;help;session;outcome;set' {
            break
        }
        'vetta;help;session;interrupt' {
            break
        }
        'vetta;help;session;cancel' {
            break
        }
        'vetta;help;session;confirm' {
            break
        }
        'vetta;help;session;budget' {
            break
        }
        'vetta;help;session;answer' {
            break
        }
        'vetta;help;outcome' {
            [CompletionResult]::new('create', 'create', [CompletionResultType]::ParameterValue, 'Store a description and a rubric')
            [CompletionResult]::new('list', 'list', [CompletionResultType]::ParameterValue, 'List outcomes')
            [CompletionResult]::new('show', 'show', [CompletionResultType]::ParameterValue, 'Show an outcome and its rubric')
            break
        }
        'vetta;help;outcome;create' {
            break
        }
        'vetta;help;outcome;list' {
            break
        }
        'vetta;help;outcome;show' {
            break
        }
        'vetta;help;suite' {
            [CompletionResult]::new('run', 'run', [CompletionResultType]::ParameterValue, 'Run each case of a suite several times, and exit 0 only if every pass rate is reached')
            [CompletionResult]::new('show', 'show', [CompletionResultType]::ParameterValue, 'Print a stored report again, or some of its cases whole')
            [CompletionResult]::new('compare', 'compare', [CompletionResultType]::ParameterValue, 'Tell a regression from noise, given the JSON of two suite runs')
            [CompletionResult]::new('ab', 'ab', [CompletionResultType]::ParameterValue, 'Run an old and a new agent side by side, until the evidence says whether the new one is worse')
            [CompletionResult]::new('calibrate', 'calibrate', [CompletionResultType]::ParameterValue, 'Test a rubric and its grader on answers that are known to be good or bad')
            break
        }
        'vetta;help;suite;run' {
            break
        }
        'vetta;help;suite;show' {
            break
        }
        'vetta;help;suite;compare' {
            break
        }
        'vetta;help;suite;ab' {
            break
        }
        'vetta;help;suite;calibrate' {
            break
        }
        'vetta;help;agent' {
            [CompletionResult]::new('list', 'list', [CompletionResultType]::ParameterValue, 'List agents, and whether each can be graded')
            [CompletionResult]::new('show', 'show', [CompletionResultType]::ParameterValue, 'Show an agent, and if it cannot be graded, why')
            [CompletionResult]::new('create', 'create', [CompletionResultType]::ParameterValue, 'Make an agent')
            [CompletionResult]::new('update', 'update', [CompletionResultType]::ParameterValue, 'Make a new version of an agent, which new sessions then get (Vetta)')
            break
        }
        'vetta;help;agent;list' {
            break
        }
        'vetta;help;agent;show' {
            break
        }
        'vetta;help;agent;create' {
            break
        }
        'vetta;help;agent;update' {
            break
        }
        'vetta;help;environment' {
            [CompletionResult]::new('create', 'create', [CompletionResultType]::ParameterValue, 'Make a cloud environment, which by default has no network')
            [CompletionResult]::new('list', 'list', [CompletionResultType]::ParameterValue, 'List environments, and what each can reach')
            break
        }
        'vetta;help;environment;create' {
            break
        }
        'vetta;help;environment;list' {
            break
        }
        'vetta;help;file' {
            [CompletionResult]::new('upload', 'upload', [CompletionResultType]::ParameterValue, 'Upload a file, such as a rubric or an input')
            [CompletionResult]::new('list', 'list', [CompletionResultType]::ParameterValue, 'List files')
            [CompletionResult]::new('show', 'show', [CompletionResultType]::ParameterValue, 'Show a file''s name, size and hash')
            [CompletionResult]::new('download', 'download', [CompletionResultType]::ParameterValue, 'Download a file, checked against its size and hash')
            break
        }
        'vetta;help;file;upload' {
            break
        }
        'vetta;help;file;list' {
            break
        }
        'vetta;help;file;show' {
            break
        }
        'vetta;help;file;download' {
            break
        }
        'vetta;help;dev' {
            break
        }
        'vetta;help;login' {
            break
        }
        'vetta;help;logout' {
            break
        }
        'vetta;help;whoami' {
            break
        }
        'vetta;help;auth' {
            [CompletionResult]::new('login', 'login', [CompletionResultType]::ParameterValue, 'Check a Vetta key and save it as a profile')
            [CompletionResult]::new('logout', 'logout', [CompletionResultType]::ParameterValue, 'Forget a profile''s key')
            [CompletionResult]::new('whoami', 'whoami', [CompletionResultType]::ParameterValue, 'Show whose Vetta key is in use, and its scopes')
            break
        }
        'vetta;help;auth;login' {
            break
        }
        'vetta;help;auth;logout' {
            break
        }
        'vetta;help;auth;whoami' {
            break
        }
        'vetta;help;completions' {
            break
        }
        'vetta;help;help' {
            break
        }
    })

    $completions.Where{ $_.CompletionText -like "$wordToComplete*" } |
        Sort-Object -Property ListItemText
}
