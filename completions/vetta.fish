# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_vetta_global_optspecs
    string join \n json human q/quiet v/verbose color= provider= api-key= api-base-url= profile= org= workspace= max-retries= stall-timeout= ca-cert= h/help V/version
end

function __fish_vetta_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_vetta_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_vetta_using_subcommand
    set -l cmd (__fish_vetta_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c vetta -n "__fish_vetta_needs_command" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_needs_command" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_needs_command" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_needs_command" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_needs_command" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_needs_command" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_needs_command" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_needs_command" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_needs_command" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_needs_command" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_needs_command" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_needs_command" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_needs_command" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_needs_command" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_needs_command" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vetta -n "__fish_vetta_needs_command" -s V -l version -d 'Print version'
complete -c vetta -n "__fish_vetta_needs_command" -f -a "init" -d 'Write a small suite that runs as it is, with no account'
complete -c vetta -n "__fish_vetta_needs_command" -f -a "run" -d 'Start a session, wait for its verdict, and exit 0 only if the rubric is satisfied'
complete -c vetta -n "__fish_vetta_needs_command" -f -a "outcome" -d 'Store what "done" means, to use by name (Vetta)'
complete -c vetta -n "__fish_vetta_needs_command" -f -a "suite" -d 'Run many graded trials, compare two agents, or test a grader'
complete -c vetta -n "__fish_vetta_needs_command" -f -a "agent" -d 'Make agents, and see whether they can be graded'
complete -c vetta -n "__fish_vetta_needs_command" -f -a "environment" -d 'Make the sandboxes that sessions run in (Claude)'
complete -c vetta -n "__fish_vetta_needs_command" -f -a "file" -d 'Upload files, and fetch those that sessions made'
complete -c vetta -n "__fish_vetta_needs_command" -f -a "dev" -d 'Serve Vetta\'s outcome and session routes on this machine, with no account'
complete -c vetta -n "__fish_vetta_needs_command" -f -a "login" -d 'Check a Vetta key and save it as a profile'
complete -c vetta -n "__fish_vetta_needs_command" -f -a "logout" -d 'Forget a profile\'s key'
complete -c vetta -n "__fish_vetta_needs_command" -f -a "whoami" -d 'Show whose Vetta key is in use, and its scopes'
complete -c vetta -n "__fish_vetta_needs_command" -f -a "auth" -d 'The same as `login`, `logout` and `whoami`'
complete -c vetta -n "__fish_vetta_needs_command" -f -a "completions" -d 'Print a shell\'s completions'
complete -c vetta -n "__fish_vetta_needs_command" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c vetta -n "__fish_vetta_needs_command" -f -a "session" -d 'Start, watch and steer sessions'
complete -c vetta -n "__fish_vetta_using_subcommand init" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand init" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand init" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand init" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand init" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand init" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand init" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand init" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand init" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand init" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand init" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand init" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand init" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand init" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand init" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vetta -n "__fish_vetta_using_subcommand run" -l agent -d 'The agent\'s name or id [default: VETTA_AGENT]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand run" -s m -l message -d 'What to tell the agent' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand run" -l message-file -d 'The same, in a file; `-` reads stdin' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand run" -l budget-usd -d 'The most that the session may spend, in dollars' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand run" -l agent-version -d 'A version of the agent [default: the current one]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand run" -l metadata -d 'A label for the session; repeat it for more' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand run" -l window -d 'How soon the model must answer' -r -f -a "immediate\t''
priority\t''
loose\t''"
complete -c vetta -n "__fish_vetta_using_subcommand run" -l output-schema -d 'A JSON Schema for the structured output' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand run" -l identity -d 'The identity or persona to act as' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand run" -l environment -d 'The environment\'s name or id [default: VETTA_ENVIRONMENT]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand run" -l system-file -d 'A system prompt in place of the agent\'s, on Claude or for a local --model' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand run" -l mount -d 'Upload a file as an input, to /mnt/session/uploads/NAME; repeat it for more' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand run" -l title -d 'A title for the session' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand run" -l vault -d 'A vault of credentials for the agent\'s MCP servers; repeat it for more' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand run" -l repo -d 'Clone a repository to /workspace/NAME, at a branch or a whole commit' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand run" -l repo-token-env -d 'The environment variable that holds a private repository\'s token' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand run" -l outcome -d 'A stored outcome\'s id or name; NAME@latest is the newest of that name' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand run" -l rubric -d 'The criteria, as Markdown' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand run" -l rubric-file -d 'The criteria in a file; `-` reads stdin, and an uploaded file\'s id is sent as it is' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand run" -l description -d 'What "done" means, in a sentence' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand run" -l max-iterations -d 'The most rounds of grading, from 1 to 20 [default: 3]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand run" -l check-cmd -d 'A command that must exit 0, with a grader command\'s stdin; repeat it for more' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand run" -l timeout -d 'Give up after this long, as in 90s, 10m or 1h30m [default: never]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand run" -l junit -d 'Write a JUnit XML report, however the command ends' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand run" -l markdown -d 'Write a Markdown report, however the command ends' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand run" -l download -d 'Save the files that the session made in this folder' -r -f -a "(__fish_complete_directories)"
complete -c vetta -n "__fish_vetta_using_subcommand run" -l run-key -d 'Reuse or rejoin what this command started with the same key, such as a CI run\'s id' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand run" -l agent-cmd -d 'The agent: a shell command that reads the task and prints the answer' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand run" -l grader-cmd -d 'The grader: a shell command that reads JSON and prints a verdict as JSON' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand run" -l model -d 'The agent: a model behind --model-url' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand run" -l grader-model -d 'The grader: a model behind --grader-url [default: the agent\'s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand run" -l model-url -d 'An OpenAI-compatible endpoint [default: http://127.0.0.1:11434/v1]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand run" -l grader-url -d 'The grader model\'s own endpoint, whose key is VETTA_GRADER_API_KEY [default: --model-url]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand run" -l model-param -d 'Add to the agent model\'s requests, as in temperature=0; repeat it for more' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand run" -l grader-param -d 'The same for the grader model' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand run" -l model-price -d 'The agent model\'s dollars for a million tokens, as in 0.30/1.20' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand run" -l grader-price -d 'The same for the grader model, if it is another' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand run" -l workdir -d 'Give each session a fresh copy of this folder, in which its commands start' -r -f -a "(__fish_complete_directories)"
complete -c vetta -n "__fish_vetta_using_subcommand run" -l step-timeout -d 'The most time for one answer or one grade [default: 10m]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand run" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand run" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand run" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand run" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand run" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand run" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand run" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand run" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand run" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand run" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand run" -l require-output -d 'Stop with an error if the agent gives no output that fits --output-schema, or its own schema'
complete -c vetta -n "__fish_vetta_using_subcommand run" -l keep-waiting -d 'Keep waiting through a pause for an approval, an answer or a budget'
complete -c vetta -n "__fish_vetta_using_subcommand run" -l leave-running -d 'On a signal or timeout, let the session go on'
complete -c vetta -n "__fish_vetta_using_subcommand run" -l local -d 'Run the agent and the grader on this machine, with no account or key'
complete -c vetta -n "__fish_vetta_using_subcommand run" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand run" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand run" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand run" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand run" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and not __fish_seen_subcommand_from create list show help" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and not __fish_seen_subcommand_from create list show help" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and not __fish_seen_subcommand_from create list show help" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and not __fish_seen_subcommand_from create list show help" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and not __fish_seen_subcommand_from create list show help" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and not __fish_seen_subcommand_from create list show help" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and not __fish_seen_subcommand_from create list show help" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and not __fish_seen_subcommand_from create list show help" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and not __fish_seen_subcommand_from create list show help" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and not __fish_seen_subcommand_from create list show help" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and not __fish_seen_subcommand_from create list show help" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and not __fish_seen_subcommand_from create list show help" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and not __fish_seen_subcommand_from create list show help" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and not __fish_seen_subcommand_from create list show help" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and not __fish_seen_subcommand_from create list show help" -s h -l help -d 'Print help'
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and not __fish_seen_subcommand_from create list show help" -f -a "create" -d 'Store a description and a rubric'
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and not __fish_seen_subcommand_from create list show help" -f -a "list" -d 'List outcomes'
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and not __fish_seen_subcommand_from create list show help" -f -a "show" -d 'Show an outcome and its rubric'
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and not __fish_seen_subcommand_from create list show help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from create" -l name -d 'What --outcome will call it' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from create" -l rubric -d 'The criteria, as Markdown' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from create" -l rubric-file -d 'The criteria in a file; `-` reads stdin, and an uploaded file\'s id is sent as it is' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from create" -l max-iterations -d 'The most rounds of grading, from 1 to 20 [default: 3]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from create" -l description -d 'What "done" means, in a sentence' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from create" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from create" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from create" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from create" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from create" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from create" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from create" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from create" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from create" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from create" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from create" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from create" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from create" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from create" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from create" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from list" -l limit -d 'List at most this many, newest first [default: 20]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from list" -l after -d 'Go on from an earlier page\'s `next_cursor`' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from list" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from list" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from list" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from list" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from list" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from list" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from list" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from list" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from list" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from list" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from list" -l all -d 'List every page'
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from list" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from list" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from list" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from list" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from show" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from show" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from show" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from show" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from show" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from show" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from show" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from show" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from show" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from show" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from show" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from show" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from show" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from show" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from show" -s h -l help -d 'Print help'
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from help" -f -a "create" -d 'Store a description and a rubric'
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from help" -f -a "list" -d 'List outcomes'
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from help" -f -a "show" -d 'Show an outcome and its rubric'
complete -c vetta -n "__fish_vetta_using_subcommand outcome; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and not __fish_seen_subcommand_from run show compare ab calibrate help" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand suite; and not __fish_seen_subcommand_from run show compare ab calibrate help" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand suite; and not __fish_seen_subcommand_from run show compare ab calibrate help" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and not __fish_seen_subcommand_from run show compare ab calibrate help" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and not __fish_seen_subcommand_from run show compare ab calibrate help" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and not __fish_seen_subcommand_from run show compare ab calibrate help" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and not __fish_seen_subcommand_from run show compare ab calibrate help" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and not __fish_seen_subcommand_from run show compare ab calibrate help" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and not __fish_seen_subcommand_from run show compare ab calibrate help" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and not __fish_seen_subcommand_from run show compare ab calibrate help" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and not __fish_seen_subcommand_from run show compare ab calibrate help" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and not __fish_seen_subcommand_from run show compare ab calibrate help" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and not __fish_seen_subcommand_from run show compare ab calibrate help" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and not __fish_seen_subcommand_from run show compare ab calibrate help" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and not __fish_seen_subcommand_from run show compare ab calibrate help" -s h -l help -d 'Print help'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and not __fish_seen_subcommand_from run show compare ab calibrate help" -f -a "run" -d 'Run each case of a suite several times, and exit 0 only if every pass rate is reached'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and not __fish_seen_subcommand_from run show compare ab calibrate help" -f -a "show" -d 'Print a stored report again, or some of its cases whole'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and not __fish_seen_subcommand_from run show compare ab calibrate help" -f -a "compare" -d 'Tell a regression from noise, given the JSON of two suite runs'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and not __fish_seen_subcommand_from run show compare ab calibrate help" -f -a "ab" -d 'Run an old and a new agent side by side, until the evidence says whether the new one is worse'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and not __fish_seen_subcommand_from run show compare ab calibrate help" -f -a "calibrate" -d 'Test a rubric and its grader on answers that are known to be good or bad'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and not __fish_seen_subcommand_from run show compare ab calibrate help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l concurrency -d 'Trials at a time' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l repeat -d 'Trials for each case, in place of the file\'s' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l case -d 'Only the case of this name, or those that match this glob; repeat it for more' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l tag -d 'Only the cases with this tag; repeat it for more' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l failed-in -d 'Only the cases that this report lacks, or in which a trial did not pass' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l agent -d 'An agent\'s name or id, in place of the file\'s' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l agent-version -d 'A version of the agent [default: the current one, fixed at the start]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l max-cost-usd -d 'Start no trial whose `budget_usd` could take the total over this' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l journal -d 'Record trials here, so that the same command goes on after a kill' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l depends-on -d 'Reuse nothing once this file or folder has changed; repeat it for more' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l run-key -d 'Reuse or rejoin what this command started with the same key, such as a CI run\'s id' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l timeout -d 'Give up after this long, as in 90s, 10m or 1h30m [default: never]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l junit -d 'Write a JUnit XML report, however the command ends' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l markdown -d 'Write a Markdown report, however the command ends' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l download -d 'Save the files that the session made in this folder' -r -f -a "(__fish_complete_directories)"
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l report -d 'Write the JSON report, which `suite show` reads' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l html -d 'Write one HTML page with plots, however the command ends' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l agent-cmd -d 'The agent: a shell command that reads the task and prints the answer' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l grader-cmd -d 'The grader: a shell command that reads JSON and prints a verdict as JSON' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l model -d 'The agent: a model behind --model-url' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l grader-model -d 'The grader: a model behind --grader-url [default: the agent\'s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l model-url -d 'An OpenAI-compatible endpoint [default: http://127.0.0.1:11434/v1]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l grader-url -d 'The grader model\'s own endpoint, whose key is VETTA_GRADER_API_KEY [default: --model-url]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l model-param -d 'Add to the agent model\'s requests, as in temperature=0; repeat it for more' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l grader-param -d 'The same for the grader model' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l model-price -d 'The agent model\'s dollars for a million tokens, as in 0.30/1.20' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l grader-price -d 'The same for the grader model, if it is another' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l workdir -d 'Give each session a fresh copy of this folder, in which its commands start' -r -f -a "(__fish_complete_directories)"
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l step-timeout -d 'The most time for one answer or one grade [default: 10m]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l answers-from -d 'With --local, run no agent, and grade the answers in this report again' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l max-iterations -d 'The most rounds of grading, from 1 to 20, in place of the file\'s' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l environment -d 'An environment\'s name or id, in place of the file\'s' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l system-file -d 'A system prompt in place of the agent\'s, on Claude or for a local --model' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l repo-token-env -d 'The environment variable that holds a private repository\'s token' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l dry-run -d 'Show the trials and their highest cost; start and write nothing'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l retry-no-verdict -d 'Run the journal\'s trials that ended with no verdict again; failures stay'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l keep-waiting -d 'Keep waiting through a pause for an approval, an answer or a budget'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l leave-running -d 'On a signal or timeout, let the sessions go on'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l local -d 'Run the agent and the grader on this machine, with no account or key'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l stop-early -d 'Start no more trials once they cannot change the exit code'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from show" -l case -d 'Only the case of this name, or those that match this glob; repeat it for more' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from show" -l tag -d 'Only the cases with this tag; repeat it for more' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from show" -l junit -d 'Write a JUnit XML report, however the command ends' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from show" -l markdown -d 'Write a Markdown report, however the command ends' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from show" -l html -d 'Write one HTML page with plots, however the command ends' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from show" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from show" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from show" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from show" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from show" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from show" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from show" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from show" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from show" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from show" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from show" -l failed -d 'Only the cases in which a trial did not pass'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from show" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from show" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from show" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from show" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from show" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from compare" -l junit -d 'Write a JUnit XML report, however the command ends' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from compare" -l markdown -d 'Write a Markdown report, however the command ends' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from compare" -l html -d 'Write one HTML page with plots, however the command ends' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from compare" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from compare" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from compare" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from compare" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from compare" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from compare" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from compare" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from compare" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from compare" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from compare" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from compare" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from compare" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from compare" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from compare" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from compare" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l margin -d 'The smallest drop in the pass rate to catch' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l max-trials -d 'The most sessions, of both sides together' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l baseline -d 'Take the old side from this report of `suite run`, at no cost' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l baseline-agent -d 'The old agent\'s name or id' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l baseline-agent-version -d 'The old agent\'s version' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l baseline-system-file -d 'The old system prompt, on Claude or for a local model' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l baseline-agent-cmd -d 'With --local, the old agent\'s command' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l baseline-model -d 'With --local, the old agent\'s model' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l baseline-price -d 'That model\'s dollars for a million tokens' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l max-iterations -d 'The most rounds of grading, from 1 to 20, in place of the file\'s' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l environment -d 'An environment\'s name or id, in place of the file\'s' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l system-file -d 'A system prompt in place of the agent\'s, on Claude or for a local --model' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l repo-token-env -d 'The environment variable that holds a private repository\'s token' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l concurrency -d 'Trials at a time' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l case -d 'Only the case of this name, or those that match this glob; repeat it for more' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l tag -d 'Only the cases with this tag; repeat it for more' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l agent -d 'An agent\'s name or id, in place of the file\'s' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l agent-version -d 'A version of the agent [default: the current one, fixed at the start]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l max-cost-usd -d 'Start no trial whose `budget_usd` could take the total over this' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l journal -d 'Record trials here, so that the same command goes on after a kill' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l depends-on -d 'Reuse nothing once this file or folder has changed; repeat it for more' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l run-key -d 'Reuse or rejoin what this command started with the same key, such as a CI run\'s id' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l timeout -d 'Give up after this long, as in 90s, 10m or 1h30m [default: never]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l junit -d 'Write a JUnit XML report, however the command ends' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l markdown -d 'Write a Markdown report, however the command ends' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l download -d 'Save the files that the session made in this folder' -r -f -a "(__fish_complete_directories)"
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l report -d 'Write the JSON report, which `suite show` reads' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l html -d 'Write one HTML page with plots, however the command ends' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l agent-cmd -d 'The agent: a shell command that reads the task and prints the answer' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l grader-cmd -d 'The grader: a shell command that reads JSON and prints a verdict as JSON' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l model -d 'The agent: a model behind --model-url' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l grader-model -d 'The grader: a model behind --grader-url [default: the agent\'s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l model-url -d 'An OpenAI-compatible endpoint [default: http://127.0.0.1:11434/v1]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l grader-url -d 'The grader model\'s own endpoint, whose key is VETTA_GRADER_API_KEY [default: --model-url]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l model-param -d 'Add to the agent model\'s requests, as in temperature=0; repeat it for more' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l grader-param -d 'The same for the grader model' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l model-price -d 'The agent model\'s dollars for a million tokens, as in 0.30/1.20' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l grader-price -d 'The same for the grader model, if it is another' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l workdir -d 'Give each session a fresh copy of this folder, in which its commands start' -r -f -a "(__fish_complete_directories)"
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l step-timeout -d 'The most time for one answer or one grade [default: 10m]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l repeat -d 'Trials for each case, in place of the file\'s' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l failed-in -d 'Only the cases that this report lacks, or in which a trial did not pass' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l dry-run -d 'Show the trials and their highest cost; start and write nothing'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l retry-no-verdict -d 'Run the journal\'s trials that ended with no verdict again; failures stay'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l keep-waiting -d 'Keep waiting through a pause for an approval, an answer or a budget'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l leave-running -d 'On a signal or timeout, let the sessions go on'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l local -d 'Run the agent and the grader on this machine, with no account or key'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l max-false-pass -d 'The share of the bad answers\' trials that may pass' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l max-false-fail -d 'The share of the good answers\' trials that may fail' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l concurrency -d 'Trials at a time' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l repeat -d 'Trials for each case, in place of the file\'s' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l case -d 'Only the case of this name, or those that match this glob; repeat it for more' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l tag -d 'Only the cases with this tag; repeat it for more' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l failed-in -d 'Only the cases that this report lacks, or in which a trial did not pass' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l agent -d 'An agent\'s name or id, in place of the file\'s' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l agent-version -d 'A version of the agent [default: the current one, fixed at the start]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l max-cost-usd -d 'Start no trial whose `budget_usd` could take the total over this' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l journal -d 'Record trials here, so that the same command goes on after a kill' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l depends-on -d 'Reuse nothing once this file or folder has changed; repeat it for more' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l run-key -d 'Reuse or rejoin what this command started with the same key, such as a CI run\'s id' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l timeout -d 'Give up after this long, as in 90s, 10m or 1h30m [default: never]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l junit -d 'Write a JUnit XML report, however the command ends' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l markdown -d 'Write a Markdown report, however the command ends' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l download -d 'Save the files that the session made in this folder' -r -f -a "(__fish_complete_directories)"
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l report -d 'Write the JSON report, which `suite show` reads' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l html -d 'Write one HTML page with plots, however the command ends' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l agent-cmd -d 'The agent: a shell command that reads the task and prints the answer' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l grader-cmd -d 'The grader: a shell command that reads JSON and prints a verdict as JSON' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l model -d 'The agent: a model behind --model-url' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l grader-model -d 'The grader: a model behind --grader-url [default: the agent\'s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l model-url -d 'An OpenAI-compatible endpoint [default: http://127.0.0.1:11434/v1]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l grader-url -d 'The grader model\'s own endpoint, whose key is VETTA_GRADER_API_KEY [default: --model-url]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l model-param -d 'Add to the agent model\'s requests, as in temperature=0; repeat it for more' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l grader-param -d 'The same for the grader model' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l model-price -d 'The agent model\'s dollars for a million tokens, as in 0.30/1.20' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l grader-price -d 'The same for the grader model, if it is another' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l workdir -d 'Give each session a fresh copy of this folder, in which its commands start' -r -f -a "(__fish_complete_directories)"
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l step-timeout -d 'The most time for one answer or one grade [default: 10m]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l dry-run -d 'Show the trials and their highest cost; start and write nothing'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l retry-no-verdict -d 'Run the journal\'s trials that ended with no verdict again; failures stay'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l keep-waiting -d 'Keep waiting through a pause for an approval, an answer or a budget'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l leave-running -d 'On a signal or timeout, let the sessions go on'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l local -d 'Run the agent and the grader on this machine, with no account or key'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from help" -f -a "run" -d 'Run each case of a suite several times, and exit 0 only if every pass rate is reached'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from help" -f -a "show" -d 'Print a stored report again, or some of its cases whole'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from help" -f -a "compare" -d 'Tell a regression from noise, given the JSON of two suite runs'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from help" -f -a "ab" -d 'Run an old and a new agent side by side, until the evidence says whether the new one is worse'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from help" -f -a "calibrate" -d 'Test a rubric and its grader on answers that are known to be good or bad'
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and not __fish_seen_subcommand_from list show create update help" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand agent; and not __fish_seen_subcommand_from list show create update help" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand agent; and not __fish_seen_subcommand_from list show create update help" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and not __fish_seen_subcommand_from list show create update help" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and not __fish_seen_subcommand_from list show create update help" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and not __fish_seen_subcommand_from list show create update help" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and not __fish_seen_subcommand_from list show create update help" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and not __fish_seen_subcommand_from list show create update help" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and not __fish_seen_subcommand_from list show create update help" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and not __fish_seen_subcommand_from list show create update help" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand agent; and not __fish_seen_subcommand_from list show create update help" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and not __fish_seen_subcommand_from list show create update help" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and not __fish_seen_subcommand_from list show create update help" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and not __fish_seen_subcommand_from list show create update help" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and not __fish_seen_subcommand_from list show create update help" -s h -l help -d 'Print help'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and not __fish_seen_subcommand_from list show create update help" -f -a "list" -d 'List agents, and whether each can be graded'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and not __fish_seen_subcommand_from list show create update help" -f -a "show" -d 'Show an agent, and if it cannot be graded, why'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and not __fish_seen_subcommand_from list show create update help" -f -a "create" -d 'Make an agent'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and not __fish_seen_subcommand_from list show create update help" -f -a "update" -d 'Make a new version of an agent, which new sessions then get (Vetta)'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and not __fish_seen_subcommand_from list show create update help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from list" -l limit -d 'List at most this many, newest first [default: 20]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from list" -l after -d 'Go on from an earlier page\'s `next_cursor`' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from list" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from list" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from list" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from list" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from list" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from list" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from list" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from list" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from list" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from list" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from list" -l all -d 'List every page'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from list" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from list" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from list" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from list" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from show" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from show" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from show" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from show" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from show" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from show" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from show" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from show" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from show" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from show" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from show" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from show" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from show" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from show" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from show" -s h -l help -d 'Print help'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from create" -l system -d 'The system prompt' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from create" -l system-file -d 'The same, in a file; `-` reads stdin' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from create" -l budget-usd -d 'The most that all its sessions may spend in a period, in dollars (Vetta)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from create" -l max-task-usd -d 'The most that one session may spend, in dollars (Vetta)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from create" -l budget-period -d 'The period of --budget-usd (Vetta)' -r -f -a "day\t''
week\t''
month\t''"
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from create" -l name -d 'The agent\'s name' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from create" -l model -d 'The model\'s id' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from create" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from create" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from create" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from create" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from create" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from create" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from create" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from create" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from create" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from create" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from create" -l gradable -d 'Turn off hand-offs, as grading requires (Vetta)'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from create" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from create" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from create" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from create" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from create" -s h -l help -d 'Print help'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from update" -l name -d 'The agent\'s name' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from update" -l model -d 'The model\'s id' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from update" -l system -d 'The system prompt' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from update" -l system-file -d 'The same, in a file; `-` reads stdin' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from update" -l budget-usd -d 'The most that all its sessions may spend in a period, in dollars (Vetta)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from update" -l max-task-usd -d 'The most that one session may spend, in dollars (Vetta)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from update" -l budget-period -d 'The period of --budget-usd (Vetta)' -r -f -a "day\t''
week\t''
month\t''"
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from update" -l expected-version -d 'Refuse unless the agent is at this version' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from update" -l run-key -d 'Make one version for this key and these fields, however often the command is run' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from update" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from update" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from update" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from update" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from update" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from update" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from update" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from update" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from update" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from update" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from update" -l gradable -d 'Turn off hand-offs, as grading requires (Vetta)'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from update" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from update" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from update" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from update" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from update" -s h -l help -d 'Print help'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from help" -f -a "list" -d 'List agents, and whether each can be graded'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from help" -f -a "show" -d 'Show an agent, and if it cannot be graded, why'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from help" -f -a "create" -d 'Make an agent'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from help" -f -a "update" -d 'Make a new version of an agent, which new sessions then get (Vetta)'
complete -c vetta -n "__fish_vetta_using_subcommand agent; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c vetta -n "__fish_vetta_using_subcommand environment; and not __fish_seen_subcommand_from create list help" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand environment; and not __fish_seen_subcommand_from create list help" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand environment; and not __fish_seen_subcommand_from create list help" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand environment; and not __fish_seen_subcommand_from create list help" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand environment; and not __fish_seen_subcommand_from create list help" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand environment; and not __fish_seen_subcommand_from create list help" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand environment; and not __fish_seen_subcommand_from create list help" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand environment; and not __fish_seen_subcommand_from create list help" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand environment; and not __fish_seen_subcommand_from create list help" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand environment; and not __fish_seen_subcommand_from create list help" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand environment; and not __fish_seen_subcommand_from create list help" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand environment; and not __fish_seen_subcommand_from create list help" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand environment; and not __fish_seen_subcommand_from create list help" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand environment; and not __fish_seen_subcommand_from create list help" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand environment; and not __fish_seen_subcommand_from create list help" -s h -l help -d 'Print help'
complete -c vetta -n "__fish_vetta_using_subcommand environment; and not __fish_seen_subcommand_from create list help" -f -a "create" -d 'Make a cloud environment, which by default has no network'
complete -c vetta -n "__fish_vetta_using_subcommand environment; and not __fish_seen_subcommand_from create list help" -f -a "list" -d 'List environments, and what each can reach'
complete -c vetta -n "__fish_vetta_using_subcommand environment; and not __fish_seen_subcommand_from create list help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from create" -l name -d 'The environment\'s name' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from create" -l networking -d 'Whether the sandbox reaches only what is allowed here, or the whole web' -r -f -a "limited\t''
unrestricted\t''"
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from create" -l allow-host -d 'Let it reach this host; repeat it for more' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from create" -l package -d 'Install this with apt, cargo, gem, go, npm or pip; repeat it for more' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from create" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from create" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from create" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from create" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from create" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from create" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from create" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from create" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from create" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from create" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from create" -l allow-package-managers -d 'Let it reach the public package registries, as --package does'
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from create" -l allow-mcp-servers -d 'Let it reach the agent\'s MCP servers'
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from create" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from create" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from create" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from create" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from create" -s h -l help -d 'Print help'
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from list" -l limit -d 'List at most this many, newest first [default: 20]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from list" -l after -d 'Go on from an earlier page\'s `next_cursor`' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from list" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from list" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from list" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from list" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from list" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from list" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from list" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from list" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from list" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from list" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from list" -l all -d 'List every page'
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from list" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from list" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from list" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from list" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from help" -f -a "create" -d 'Make a cloud environment, which by default has no network'
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from help" -f -a "list" -d 'List environments, and what each can reach'
complete -c vetta -n "__fish_vetta_using_subcommand environment; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c vetta -n "__fish_vetta_using_subcommand file; and not __fish_seen_subcommand_from upload list show download help" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand file; and not __fish_seen_subcommand_from upload list show download help" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand file; and not __fish_seen_subcommand_from upload list show download help" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and not __fish_seen_subcommand_from upload list show download help" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and not __fish_seen_subcommand_from upload list show download help" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and not __fish_seen_subcommand_from upload list show download help" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and not __fish_seen_subcommand_from upload list show download help" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and not __fish_seen_subcommand_from upload list show download help" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and not __fish_seen_subcommand_from upload list show download help" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and not __fish_seen_subcommand_from upload list show download help" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand file; and not __fish_seen_subcommand_from upload list show download help" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand file; and not __fish_seen_subcommand_from upload list show download help" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand file; and not __fish_seen_subcommand_from upload list show download help" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand file; and not __fish_seen_subcommand_from upload list show download help" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand file; and not __fish_seen_subcommand_from upload list show download help" -s h -l help -d 'Print help'
complete -c vetta -n "__fish_vetta_using_subcommand file; and not __fish_seen_subcommand_from upload list show download help" -f -a "upload" -d 'Upload a file, such as a rubric or an input'
complete -c vetta -n "__fish_vetta_using_subcommand file; and not __fish_seen_subcommand_from upload list show download help" -f -a "list" -d 'List files'
complete -c vetta -n "__fish_vetta_using_subcommand file; and not __fish_seen_subcommand_from upload list show download help" -f -a "show" -d 'Show a file\'s name, size and hash'
complete -c vetta -n "__fish_vetta_using_subcommand file; and not __fish_seen_subcommand_from upload list show download help" -f -a "download" -d 'Download a file, checked against its size and hash'
complete -c vetta -n "__fish_vetta_using_subcommand file; and not __fish_seen_subcommand_from upload list show download help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from upload" -l file -d 'The same, as a flag' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from upload" -l session -d 'Keep it to this session (Vetta)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from upload" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from upload" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from upload" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from upload" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from upload" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from upload" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from upload" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from upload" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from upload" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from upload" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from upload" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from upload" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from upload" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from upload" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from upload" -s h -l help -d 'Print help'
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from list" -l session -d 'Only this session\'s' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from list" -l limit -d 'List at most this many, newest first [default: 20]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from list" -l after -d 'Go on from an earlier page\'s `next_cursor`' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from list" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from list" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from list" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from list" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from list" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from list" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from list" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from list" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from list" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from list" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from list" -l all -d 'List every page'
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from list" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from list" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from list" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from list" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from show" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from show" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from show" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from show" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from show" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from show" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from show" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from show" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from show" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from show" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from show" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from show" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from show" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from show" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from show" -s h -l help -d 'Print help'
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from download" -s o -l output -d 'A file to write, or a folder to save it in [default: stdout]' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from download" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from download" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from download" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from download" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from download" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from download" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from download" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from download" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from download" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from download" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from download" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from download" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from download" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from download" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from download" -s h -l help -d 'Print help'
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from help" -f -a "upload" -d 'Upload a file, such as a rubric or an input'
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from help" -f -a "list" -d 'List files'
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from help" -f -a "show" -d 'Show a file\'s name, size and hash'
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from help" -f -a "download" -d 'Download a file, checked against its size and hash'
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c vetta -n "__fish_vetta_using_subcommand dev" -l port -d 'The port to listen on [default: any free one]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand dev" -l agent-cmd -d 'The agent: a shell command that reads the task and prints the answer' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand dev" -l grader-cmd -d 'The grader: a shell command that reads JSON and prints a verdict as JSON' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand dev" -l model -d 'The agent: a model behind --model-url' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand dev" -l grader-model -d 'The grader: a model behind --grader-url [default: the agent\'s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand dev" -l model-url -d 'An OpenAI-compatible endpoint [default: http://127.0.0.1:11434/v1]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand dev" -l grader-url -d 'The grader model\'s own endpoint, whose key is VETTA_GRADER_API_KEY [default: --model-url]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand dev" -l model-param -d 'Add to the agent model\'s requests, as in temperature=0; repeat it for more' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand dev" -l grader-param -d 'The same for the grader model' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand dev" -l model-price -d 'The agent model\'s dollars for a million tokens, as in 0.30/1.20' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand dev" -l grader-price -d 'The same for the grader model, if it is another' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand dev" -l workdir -d 'Give each session a fresh copy of this folder, in which its commands start' -r -f -a "(__fish_complete_directories)"
complete -c vetta -n "__fish_vetta_using_subcommand dev" -l step-timeout -d 'The most time for one answer or one grade [default: 10m]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand dev" -l system-file -d 'The system prompt of --model' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand dev" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand dev" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand dev" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand dev" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand dev" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand dev" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand dev" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand dev" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand dev" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand dev" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand dev" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand dev" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand dev" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand dev" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand dev" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vetta -n "__fish_vetta_using_subcommand login" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand login" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand login" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand login" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand login" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand login" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand login" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand login" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand login" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand login" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand login" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand login" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand login" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand login" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand login" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vetta -n "__fish_vetta_using_subcommand logout" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand logout" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand logout" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand logout" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand logout" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand logout" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand logout" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand logout" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand logout" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand logout" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand logout" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand logout" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand logout" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand logout" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand logout" -s h -l help -d 'Print help'
complete -c vetta -n "__fish_vetta_using_subcommand whoami" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand whoami" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand whoami" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand whoami" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand whoami" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand whoami" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand whoami" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand whoami" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand whoami" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand whoami" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand whoami" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand whoami" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand whoami" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand whoami" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand whoami" -s h -l help -d 'Print help'
complete -c vetta -n "__fish_vetta_using_subcommand auth; and not __fish_seen_subcommand_from login logout whoami help" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand auth; and not __fish_seen_subcommand_from login logout whoami help" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand auth; and not __fish_seen_subcommand_from login logout whoami help" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand auth; and not __fish_seen_subcommand_from login logout whoami help" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand auth; and not __fish_seen_subcommand_from login logout whoami help" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand auth; and not __fish_seen_subcommand_from login logout whoami help" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand auth; and not __fish_seen_subcommand_from login logout whoami help" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand auth; and not __fish_seen_subcommand_from login logout whoami help" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand auth; and not __fish_seen_subcommand_from login logout whoami help" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand auth; and not __fish_seen_subcommand_from login logout whoami help" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand auth; and not __fish_seen_subcommand_from login logout whoami help" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand auth; and not __fish_seen_subcommand_from login logout whoami help" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand auth; and not __fish_seen_subcommand_from login logout whoami help" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand auth; and not __fish_seen_subcommand_from login logout whoami help" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand auth; and not __fish_seen_subcommand_from login logout whoami help" -s h -l help -d 'Print help'
complete -c vetta -n "__fish_vetta_using_subcommand auth; and not __fish_seen_subcommand_from login logout whoami help" -f -a "login" -d 'Check a Vetta key and save it as a profile'
complete -c vetta -n "__fish_vetta_using_subcommand auth; and not __fish_seen_subcommand_from login logout whoami help" -f -a "logout" -d 'Forget a profile\'s key'
complete -c vetta -n "__fish_vetta_using_subcommand auth; and not __fish_seen_subcommand_from login logout whoami help" -f -a "whoami" -d 'Show whose Vetta key is in use, and its scopes'
complete -c vetta -n "__fish_vetta_using_subcommand auth; and not __fish_seen_subcommand_from login logout whoami help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from login" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from login" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from login" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from login" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from login" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from login" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from login" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from login" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from login" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from login" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from login" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from login" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from login" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from login" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from login" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from logout" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from logout" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from logout" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from logout" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from logout" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from logout" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from logout" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from logout" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from logout" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from logout" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from logout" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from logout" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from logout" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from logout" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from logout" -s h -l help -d 'Print help'
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from whoami" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from whoami" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from whoami" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from whoami" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from whoami" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from whoami" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from whoami" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from whoami" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from whoami" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from whoami" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from whoami" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from whoami" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from whoami" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from whoami" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from whoami" -s h -l help -d 'Print help'
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from help" -f -a "login" -d 'Check a Vetta key and save it as a profile'
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from help" -f -a "logout" -d 'Forget a profile\'s key'
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from help" -f -a "whoami" -d 'Show whose Vetta key is in use, and its scopes'
complete -c vetta -n "__fish_vetta_using_subcommand auth; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c vetta -n "__fish_vetta_using_subcommand completions" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand completions" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand completions" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand completions" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand completions" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand completions" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand completions" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand completions" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand completions" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand completions" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand completions" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand completions" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand completions" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand completions" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand completions" -s h -l help -d 'Print help'
complete -c vetta -n "__fish_vetta_using_subcommand help; and not __fish_seen_subcommand_from init run session outcome suite agent environment file dev login logout whoami auth completions help" -f -a "init" -d 'Write a small suite that runs as it is, with no account'
complete -c vetta -n "__fish_vetta_using_subcommand help; and not __fish_seen_subcommand_from init run session outcome suite agent environment file dev login logout whoami auth completions help" -f -a "run" -d 'Start a session, wait for its verdict, and exit 0 only if the rubric is satisfied'
complete -c vetta -n "__fish_vetta_using_subcommand help; and not __fish_seen_subcommand_from init run session outcome suite agent environment file dev login logout whoami auth completions help" -f -a "session" -d 'Start, watch and steer sessions'
complete -c vetta -n "__fish_vetta_using_subcommand help; and not __fish_seen_subcommand_from init run session outcome suite agent environment file dev login logout whoami auth completions help" -f -a "outcome" -d 'Store what "done" means, to use by name (Vetta)'
complete -c vetta -n "__fish_vetta_using_subcommand help; and not __fish_seen_subcommand_from init run session outcome suite agent environment file dev login logout whoami auth completions help" -f -a "suite" -d 'Run many graded trials, compare two agents, or test a grader'
complete -c vetta -n "__fish_vetta_using_subcommand help; and not __fish_seen_subcommand_from init run session outcome suite agent environment file dev login logout whoami auth completions help" -f -a "agent" -d 'Make agents, and see whether they can be graded'
complete -c vetta -n "__fish_vetta_using_subcommand help; and not __fish_seen_subcommand_from init run session outcome suite agent environment file dev login logout whoami auth completions help" -f -a "environment" -d 'Make the sandboxes that sessions run in (Claude)'
complete -c vetta -n "__fish_vetta_using_subcommand help; and not __fish_seen_subcommand_from init run session outcome suite agent environment file dev login logout whoami auth completions help" -f -a "file" -d 'Upload files, and fetch those that sessions made'
complete -c vetta -n "__fish_vetta_using_subcommand help; and not __fish_seen_subcommand_from init run session outcome suite agent environment file dev login logout whoami auth completions help" -f -a "dev" -d 'Serve Vetta\'s outcome and session routes on this machine, with no account'
complete -c vetta -n "__fish_vetta_using_subcommand help; and not __fish_seen_subcommand_from init run session outcome suite agent environment file dev login logout whoami auth completions help" -f -a "login" -d 'Check a Vetta key and save it as a profile'
complete -c vetta -n "__fish_vetta_using_subcommand help; and not __fish_seen_subcommand_from init run session outcome suite agent environment file dev login logout whoami auth completions help" -f -a "logout" -d 'Forget a profile\'s key'
complete -c vetta -n "__fish_vetta_using_subcommand help; and not __fish_seen_subcommand_from init run session outcome suite agent environment file dev login logout whoami auth completions help" -f -a "whoami" -d 'Show whose Vetta key is in use, and its scopes'
complete -c vetta -n "__fish_vetta_using_subcommand help; and not __fish_seen_subcommand_from init run session outcome suite agent environment file dev login logout whoami auth completions help" -f -a "auth" -d 'The same as `login`, `logout` and `whoami`'
complete -c vetta -n "__fish_vetta_using_subcommand help; and not __fish_seen_subcommand_from init run session outcome suite agent environment file dev login logout whoami auth completions help" -f -a "completions" -d 'Print a shell\'s completions'
complete -c vetta -n "__fish_vetta_using_subcommand help; and not __fish_seen_subcommand_from init run session outcome suite agent environment file dev login logout whoami auth completions help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from session" -f -a "run" -d 'Start a session, wait for its verdict, and exit 0 only if the rubric is satisfied'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from session" -f -a "create" -d 'Start a session and return at once'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from session" -f -a "wait" -d 'Wait for a session\'s verdict, and exit 0 only if the rubric is satisfied'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from session" -f -a "send" -d 'Send a message to a session, and with --wait get the verdict on the answer to it'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from session" -f -a "get" -d 'Show a session: its state, its outcomes, the task, the answer and each round'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from session" -f -a "list" -d 'List sessions, with their verdicts'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from session" -f -a "inbox" -d 'List the sessions that wait for a person, each with the command that lets it go on (Vetta)'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from session" -f -a "usage" -d 'Show what a session has spent, in money and tokens'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from session" -f -a "stats" -d 'Show how real sessions did: pass rate, rounds and cost by agent version, and the criteria most often unmet'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from session" -f -a "export" -d 'Print sessions as the cases of a suite, one JSON object a line'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from session" -f -a "events" -d 'List a session\'s events, with each grade\'s whole explanation'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from session" -f -a "stream" -d 'The same as `session events --follow`'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from session" -f -a "outcome" -d 'Change what a session is graded against'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from session" -f -a "interrupt" -d 'Stop the current turn; the session can take another message'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from session" -f -a "cancel" -d 'End a session for good (Vetta)'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from session" -f -a "confirm" -d 'Allow or deny a tool call that a session waits on'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from session" -f -a "budget" -d 'Change a session\'s budget, which lets a paused one go on'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from session" -f -a "answer" -d 'Answer a question that a session waits on (Vetta)'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from outcome" -f -a "create" -d 'Store a description and a rubric'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from outcome" -f -a "list" -d 'List outcomes'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from outcome" -f -a "show" -d 'Show an outcome and its rubric'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from suite" -f -a "run" -d 'Run each case of a suite several times, and exit 0 only if every pass rate is reached'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from suite" -f -a "show" -d 'Print a stored report again, or some of its cases whole'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from suite" -f -a "compare" -d 'Tell a regression from noise, given the JSON of two suite runs'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from suite" -f -a "ab" -d 'Run an old and a new agent side by side, until the evidence says whether the new one is worse'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from suite" -f -a "calibrate" -d 'Test a rubric and its grader on answers that are known to be good or bad'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from agent" -f -a "list" -d 'List agents, and whether each can be graded'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from agent" -f -a "show" -d 'Show an agent, and if it cannot be graded, why'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from agent" -f -a "create" -d 'Make an agent'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from agent" -f -a "update" -d 'Make a new version of an agent, which new sessions then get (Vetta)'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from environment" -f -a "create" -d 'Make a cloud environment, which by default has no network'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from environment" -f -a "list" -d 'List environments, and what each can reach'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from file" -f -a "upload" -d 'Upload a file, such as a rubric or an input'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from file" -f -a "list" -d 'List files'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from file" -f -a "show" -d 'Show a file\'s name, size and hash'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from file" -f -a "download" -d 'Download a file, checked against its size and hash'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from auth" -f -a "login" -d 'Check a Vetta key and save it as a profile'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from auth" -f -a "logout" -d 'Forget a profile\'s key'
complete -c vetta -n "__fish_vetta_using_subcommand help; and __fish_seen_subcommand_from auth" -f -a "whoami" -d 'Show whose Vetta key is in use, and its scopes'
complete -c vetta -n "__fish_vetta_using_subcommand session; and not __fish_seen_subcommand_from run create wait send get list inbox usage stats export events stream interrupt cancel confirm budget answer help outcome" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and not __fish_seen_subcommand_from run create wait send get list inbox usage stats export events stream interrupt cancel confirm budget answer help outcome" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and not __fish_seen_subcommand_from run create wait send get list inbox usage stats export events stream interrupt cancel confirm budget answer help outcome" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and not __fish_seen_subcommand_from run create wait send get list inbox usage stats export events stream interrupt cancel confirm budget answer help outcome" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and not __fish_seen_subcommand_from run create wait send get list inbox usage stats export events stream interrupt cancel confirm budget answer help outcome" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and not __fish_seen_subcommand_from run create wait send get list inbox usage stats export events stream interrupt cancel confirm budget answer help outcome" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and not __fish_seen_subcommand_from run create wait send get list inbox usage stats export events stream interrupt cancel confirm budget answer help outcome" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and not __fish_seen_subcommand_from run create wait send get list inbox usage stats export events stream interrupt cancel confirm budget answer help outcome" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and not __fish_seen_subcommand_from run create wait send get list inbox usage stats export events stream interrupt cancel confirm budget answer help outcome" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and not __fish_seen_subcommand_from run create wait send get list inbox usage stats export events stream interrupt cancel confirm budget answer help outcome" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and not __fish_seen_subcommand_from run create wait send get list inbox usage stats export events stream interrupt cancel confirm budget answer help outcome" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand session; and not __fish_seen_subcommand_from run create wait send get list inbox usage stats export events stream interrupt cancel confirm budget answer help outcome" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand session; and not __fish_seen_subcommand_from run create wait send get list inbox usage stats export events stream interrupt cancel confirm budget answer help outcome" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand session; and not __fish_seen_subcommand_from run create wait send get list inbox usage stats export events stream interrupt cancel confirm budget answer help outcome" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand session; and not __fish_seen_subcommand_from run create wait send get list inbox usage stats export events stream interrupt cancel confirm budget answer help outcome" -s h -l help -d 'Print help'
complete -c vetta -n "__fish_vetta_using_subcommand session; and not __fish_seen_subcommand_from run create wait send get list inbox usage stats export events stream interrupt cancel confirm budget answer help outcome" -f -a "run" -d 'Start a session, wait for its verdict, and exit 0 only if the rubric is satisfied'
complete -c vetta -n "__fish_vetta_using_subcommand session; and not __fish_seen_subcommand_from run create wait send get list inbox usage stats export events stream interrupt cancel confirm budget answer help outcome" -f -a "create" -d 'Start a session and return at once'
complete -c vetta -n "__fish_vetta_using_subcommand session; and not __fish_seen_subcommand_from run create wait send get list inbox usage stats export events stream interrupt cancel confirm budget answer help outcome" -f -a "wait" -d 'Wait for a session\'s verdict, and exit 0 only if the rubric is satisfied'
complete -c vetta -n "__fish_vetta_using_subcommand session; and not __fish_seen_subcommand_from run create wait send get list inbox usage stats export events stream interrupt cancel confirm budget answer help outcome" -f -a "send" -d 'Send a message to a session, and with --wait get the verdict on the answer to it'
complete -c vetta -n "__fish_vetta_using_subcommand session; and not __fish_seen_subcommand_from run create wait send get list inbox usage stats export events stream interrupt cancel confirm budget answer help outcome" -f -a "get" -d 'Show a session: its state, its outcomes, the task, the answer and each round'
complete -c vetta -n "__fish_vetta_using_subcommand session; and not __fish_seen_subcommand_from run create wait send get list inbox usage stats export events stream interrupt cancel confirm budget answer help outcome" -f -a "list" -d 'List sessions, with their verdicts'
complete -c vetta -n "__fish_vetta_using_subcommand session; and not __fish_seen_subcommand_from run create wait send get list inbox usage stats export events stream interrupt cancel confirm budget answer help outcome" -f -a "inbox" -d 'List the sessions that wait for a person, each with the command that lets it go on (Vetta)'
complete -c vetta -n "__fish_vetta_using_subcommand session; and not __fish_seen_subcommand_from run create wait send get list inbox usage stats export events stream interrupt cancel confirm budget answer help outcome" -f -a "usage" -d 'Show what a session has spent, in money and tokens'
complete -c vetta -n "__fish_vetta_using_subcommand session; and not __fish_seen_subcommand_from run create wait send get list inbox usage stats export events stream interrupt cancel confirm budget answer help outcome" -f -a "stats" -d 'Show how real sessions did: pass rate, rounds and cost by agent version, and the criteria most often unmet'
complete -c vetta -n "__fish_vetta_using_subcommand session; and not __fish_seen_subcommand_from run create wait send get list inbox usage stats export events stream interrupt cancel confirm budget answer help outcome" -f -a "export" -d 'Print sessions as the cases of a suite, one JSON object a line'
complete -c vetta -n "__fish_vetta_using_subcommand session; and not __fish_seen_subcommand_from run create wait send get list inbox usage stats export events stream interrupt cancel confirm budget answer help outcome" -f -a "events" -d 'List a session\'s events, with each grade\'s whole explanation'
complete -c vetta -n "__fish_vetta_using_subcommand session; and not __fish_seen_subcommand_from run create wait send get list inbox usage stats export events stream interrupt cancel confirm budget answer help outcome" -f -a "stream" -d 'The same as `session events --follow`'
complete -c vetta -n "__fish_vetta_using_subcommand session; and not __fish_seen_subcommand_from run create wait send get list inbox usage stats export events stream interrupt cancel confirm budget answer help outcome" -f -a "interrupt" -d 'Stop the current turn; the session can take another message'
complete -c vetta -n "__fish_vetta_using_subcommand session; and not __fish_seen_subcommand_from run create wait send get list inbox usage stats export events stream interrupt cancel confirm budget answer help outcome" -f -a "cancel" -d 'End a session for good (Vetta)'
complete -c vetta -n "__fish_vetta_using_subcommand session; and not __fish_seen_subcommand_from run create wait send get list inbox usage stats export events stream interrupt cancel confirm budget answer help outcome" -f -a "confirm" -d 'Allow or deny a tool call that a session waits on'
complete -c vetta -n "__fish_vetta_using_subcommand session; and not __fish_seen_subcommand_from run create wait send get list inbox usage stats export events stream interrupt cancel confirm budget answer help outcome" -f -a "budget" -d 'Change a session\'s budget, which lets a paused one go on'
complete -c vetta -n "__fish_vetta_using_subcommand session; and not __fish_seen_subcommand_from run create wait send get list inbox usage stats export events stream interrupt cancel confirm budget answer help outcome" -f -a "answer" -d 'Answer a question that a session waits on (Vetta)'
complete -c vetta -n "__fish_vetta_using_subcommand session; and not __fish_seen_subcommand_from run create wait send get list inbox usage stats export events stream interrupt cancel confirm budget answer help outcome" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c vetta -n "__fish_vetta_using_subcommand session; and not __fish_seen_subcommand_from run create wait send get list inbox usage stats export events stream interrupt cancel confirm budget answer help outcome" -f -a "outcome" -d 'Change what a session is graded against'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l agent -d 'The agent\'s name or id [default: VETTA_AGENT]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -s m -l message -d 'What to tell the agent' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l message-file -d 'The same, in a file; `-` reads stdin' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l budget-usd -d 'The most that the session may spend, in dollars' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l agent-version -d 'A version of the agent [default: the current one]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l metadata -d 'A label for the session; repeat it for more' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l window -d 'How soon the model must answer' -r -f -a "immediate\t''
priority\t''
loose\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l output-schema -d 'A JSON Schema for the structured output' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l identity -d 'The identity or persona to act as' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l environment -d 'The environment\'s name or id [default: VETTA_ENVIRONMENT]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l system-file -d 'A system prompt in place of the agent\'s, on Claude or for a local --model' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l mount -d 'Upload a file as an input, to /mnt/session/uploads/NAME; repeat it for more' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l title -d 'A title for the session' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l vault -d 'A vault of credentials for the agent\'s MCP servers; repeat it for more' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l repo -d 'Clone a repository to /workspace/NAME, at a branch or a whole commit' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l repo-token-env -d 'The environment variable that holds a private repository\'s token' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l outcome -d 'A stored outcome\'s id or name; NAME@latest is the newest of that name' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l rubric -d 'The criteria, as Markdown' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l rubric-file -d 'The criteria in a file; `-` reads stdin, and an uploaded file\'s id is sent as it is' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l description -d 'What "done" means, in a sentence' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l max-iterations -d 'The most rounds of grading, from 1 to 20 [default: 3]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l check-cmd -d 'A command that must exit 0, with a grader command\'s stdin; repeat it for more' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l timeout -d 'Give up after this long, as in 90s, 10m or 1h30m [default: never]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l junit -d 'Write a JUnit XML report, however the command ends' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l markdown -d 'Write a Markdown report, however the command ends' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l download -d 'Save the files that the session made in this folder' -r -f -a "(__fish_complete_directories)"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l run-key -d 'Reuse or rejoin what this command started with the same key, such as a CI run\'s id' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l agent-cmd -d 'The agent: a shell command that reads the task and prints the answer' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l grader-cmd -d 'The grader: a shell command that reads JSON and prints a verdict as JSON' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l model -d 'The agent: a model behind --model-url' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l grader-model -d 'The grader: a model behind --grader-url [default: the agent\'s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l model-url -d 'An OpenAI-compatible endpoint [default: http://127.0.0.1:11434/v1]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l grader-url -d 'The grader model\'s own endpoint, whose key is VETTA_GRADER_API_KEY [default: --model-url]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l model-param -d 'Add to the agent model\'s requests, as in temperature=0; repeat it for more' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l grader-param -d 'The same for the grader model' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l model-price -d 'The agent model\'s dollars for a million tokens, as in 0.30/1.20' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l grader-price -d 'The same for the grader model, if it is another' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l workdir -d 'Give each session a fresh copy of this folder, in which its commands start' -r -f -a "(__fish_complete_directories)"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l step-timeout -d 'The most time for one answer or one grade [default: 10m]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l require-output -d 'Stop with an error if the agent gives no output that fits --output-schema, or its own schema'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l keep-waiting -d 'Keep waiting through a pause for an approval, an answer or a budget'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l leave-running -d 'On a signal or timeout, let the session go on'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l local -d 'Run the agent and the grader on this machine, with no account or key'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from run" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -l agent -d 'The agent\'s name or id [default: VETTA_AGENT]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -s m -l message -d 'What to tell the agent' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -l message-file -d 'The same, in a file; `-` reads stdin' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -l budget-usd -d 'The most that the session may spend, in dollars' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -l agent-version -d 'A version of the agent [default: the current one]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -l metadata -d 'A label for the session; repeat it for more' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -l window -d 'How soon the model must answer' -r -f -a "immediate\t''
priority\t''
loose\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -l output-schema -d 'A JSON Schema for the structured output' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -l identity -d 'The identity or persona to act as' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -l environment -d 'The environment\'s name or id [default: VETTA_ENVIRONMENT]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -l system-file -d 'A system prompt in place of the agent\'s, on Claude or for a local --model' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -l mount -d 'Upload a file as an input, to /mnt/session/uploads/NAME; repeat it for more' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -l title -d 'A title for the session' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -l vault -d 'A vault of credentials for the agent\'s MCP servers; repeat it for more' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -l repo -d 'Clone a repository to /workspace/NAME, at a branch or a whole commit' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -l repo-token-env -d 'The environment variable that holds a private repository\'s token' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -l outcome -d 'A stored outcome\'s id or name; NAME@latest is the newest of that name' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -l rubric -d 'The criteria, as Markdown' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -l rubric-file -d 'The criteria in a file; `-` reads stdin, and an uploaded file\'s id is sent as it is' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -l description -d 'What "done" means, in a sentence' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -l max-iterations -d 'The most rounds of grading, from 1 to 20 [default: 3]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -l require-output -d 'Stop with an error if the agent gives no output that fits --output-schema, or its own schema'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from create" -s h -l help -d 'Print help'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from wait" -l session -d 'The same, as a flag' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from wait" -l after-seq -d 'Wait up to 10 s for events after this one, as after a send; the whole log is still judged' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from wait" -l timeout -d 'Give up after this long, as in 90s, 10m or 1h30m [default: never]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from wait" -l junit -d 'Write a JUnit XML report, however the command ends' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from wait" -l markdown -d 'Write a Markdown report, however the command ends' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from wait" -l download -d 'Save the files that the session made in this folder' -r -f -a "(__fish_complete_directories)"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from wait" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from wait" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from wait" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from wait" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from wait" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from wait" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from wait" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from wait" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from wait" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from wait" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from wait" -l keep-waiting -d 'Keep waiting through a pause for an approval, an answer or a budget'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from wait" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from wait" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from wait" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from wait" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from wait" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from send" -l session -d 'The same, as a flag' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from send" -s m -l message -d 'What to tell the agent' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from send" -l message-file -d 'The same, in a file; `-` reads stdin' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from send" -l timeout -d 'Give up after this long, as in 90s, 10m or 1h30m [default: never]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from send" -l junit -d 'Write a JUnit XML report, however the command ends' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from send" -l markdown -d 'Write a Markdown report, however the command ends' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from send" -l download -d 'Save the files that the session made in this folder' -r -f -a "(__fish_complete_directories)"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from send" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from send" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from send" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from send" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from send" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from send" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from send" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from send" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from send" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from send" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from send" -l interrupt -d 'If the agent is at work, cut its turn short'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from send" -l queue -d 'If the agent is at work, make this its next turn'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from send" -l wait -d 'Wait for the verdict, as `session wait` does'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from send" -l keep-waiting -d 'Keep waiting through a pause for an approval, an answer or a budget'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from send" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from send" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from send" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from send" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from send" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from get" -l session -d 'The same, as a flag' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from get" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from get" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from get" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from get" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from get" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from get" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from get" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from get" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from get" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from get" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from get" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from get" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from get" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from get" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from get" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from list" -l agent -d 'Only those of the agent with this name or id' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from list" -l agent-version -d 'Only those of this version of the agent' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from list" -l since -d 'Only those created within this time, as in 90m, 12h or 7d' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from list" -l metadata -d 'Only those with this tag; repeat it to require more' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from list" -l outcome -d 'Only those whose active outcome has this id or name (Vetta)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from list" -l verdict -d 'Only those with this result, by their active outcome' -r -f -a "passed\t''
failed\t''
open\t''
no-verdict\t''
ungraded\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from list" -l status -d 'Only those with this status, such as running or idle' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from list" -l stop-reason -d 'Only those that stopped for this reason, such as awaiting_approval (Vetta)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from list" -l deployment-id -d 'Only this deployment\'s' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from list" -l limit -d 'List at most this many, newest first [default: 20]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from list" -l after -d 'Go on from an earlier page\'s `next_cursor`' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from list" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from list" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from list" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from list" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from list" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from list" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from list" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from list" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from list" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from list" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from list" -l exclude-trials -d 'Leave out the trials of suites'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from list" -l all -d 'List every page'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from list" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from list" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from list" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from list" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from inbox" -l agent -d 'Only those of the agent with this name or id' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from inbox" -l agent-version -d 'Only those of this version of the agent' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from inbox" -l since -d 'Only those created within this time, as in 90m, 12h or 7d' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from inbox" -l metadata -d 'Only those with this tag; repeat it to require more' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from inbox" -l outcome -d 'Only those whose active outcome has this id or name (Vetta)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from inbox" -l verdict -d 'Only those with this result, by their active outcome' -r -f -a "passed\t''
failed\t''
open\t''
no-verdict\t''
ungraded\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from inbox" -l stop-reason -d 'Only those that wait for this' -r -f -a "awaiting_answer\t''
awaiting_approval\t''
budget_paused\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from inbox" -l limit -d 'List at most this many, newest first [default: all]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from inbox" -l after -d 'Go on from an earlier page\'s `next_cursor`' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from inbox" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from inbox" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from inbox" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from inbox" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from inbox" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from inbox" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from inbox" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from inbox" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from inbox" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from inbox" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from inbox" -l include-trials -d 'Keep the trials of suites, which are otherwise left out'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from inbox" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from inbox" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from inbox" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from inbox" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from inbox" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from usage" -l session -d 'The same, as a flag' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from usage" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from usage" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from usage" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from usage" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from usage" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from usage" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from usage" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from usage" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from usage" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from usage" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from usage" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from usage" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from usage" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from usage" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from usage" -s h -l help -d 'Print help'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stats" -l by -d 'Group them by version, day, week, outcome or metadata:KEY' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stats" -l min-pass-rate -d 'Exit 20 unless this share of the sessions passed, as in 0.9' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stats" -l agent -d 'Only those of the agent with this name or id' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stats" -l agent-version -d 'Only those of this version of the agent' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stats" -l metadata -d 'Only those with this tag; repeat it to require more' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stats" -l outcome -d 'Only those whose active outcome has this id or name (Vetta)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stats" -l verdict -d 'Only those with this result, by their active outcome' -r -f -a "passed\t''
failed\t''
open\t''
no-verdict\t''
ungraded\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stats" -l report -d 'Write the JSON report, however the command ends' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stats" -l junit -d 'Write a JUnit XML report, however the command ends' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stats" -l markdown -d 'Write a Markdown report, however the command ends' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stats" -l html -d 'Write one HTML page with plots, however the command ends' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stats" -l since -d 'Only those created within this time, as in 90m, 12h or 7d' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stats" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stats" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stats" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stats" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stats" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stats" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stats" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stats" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stats" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stats" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stats" -l fail-if-worse -d 'Exit 23 if the newest version of --agent does worse than the one before it'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stats" -l include-trials -d 'Keep the trials of suites, which are otherwise left out'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stats" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stats" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stats" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stats" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stats" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from export" -l session -d 'The same as a positional id' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from export" -l agent -d 'Only those of the agent with this name or id' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from export" -l agent-version -d 'Only those of this version of the agent' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from export" -l since -d 'Only those created within this time, as in 90m, 12h or 7d' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from export" -l metadata -d 'Only those with this tag; repeat it to require more' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from export" -l outcome -d 'Only those whose active outcome has this id or name (Vetta)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from export" -l verdict -d 'Only those with this result, by their active outcome' -r -f -a "passed\t''
failed\t''
open\t''
no-verdict\t''
ungraded\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from export" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from export" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from export" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from export" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from export" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from export" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from export" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from export" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from export" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from export" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from export" -l include-trials -d 'Keep the trials of suites, which are otherwise left out'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from export" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from export" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from export" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from export" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from export" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from events" -l session -d 'The same, as a flag' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from events" -l after-seq -d 'Begin after this event' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from events" -l type -d 'Only this type, opt-in or not; `*` stands for any text. Repeat it for more' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from events" -l timeout -d 'When following, give up after this long' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from events" -l limit -d 'List at most this many [default: all]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from events" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from events" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from events" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from events" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from events" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from events" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from events" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from events" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from events" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from events" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from events" -l include-accepted -d 'List the opt-in types too, such as the grades; a followed stream always has them'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from events" -l keep-waiting -d 'When following, go on through a pause for an approval, an answer or a budget'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from events" -s f -l follow -d 'Print events as they come, until the session is done; the exit code is 0 whatever the grade'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from events" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from events" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from events" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from events" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from events" -s h -l help -d 'Print help'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stream" -l session -d 'The same, as a flag' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stream" -l after-seq -d 'Begin after this event' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stream" -l type -d 'Only this type, opt-in or not; `*` stands for any text. Repeat it for more' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stream" -l timeout -d 'When following, give up after this long' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stream" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stream" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stream" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stream" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stream" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stream" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stream" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stream" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stream" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stream" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stream" -l include-accepted -d 'List the opt-in types too, such as the grades; a followed stream always has them'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stream" -l keep-waiting -d 'When following, go on through a pause for an approval, an answer or a budget'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stream" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stream" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stream" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stream" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from stream" -s h -l help -d 'Print help'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from interrupt" -l session -d 'The same, as a flag' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from interrupt" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from interrupt" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from interrupt" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from interrupt" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from interrupt" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from interrupt" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from interrupt" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from interrupt" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from interrupt" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from interrupt" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from interrupt" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from interrupt" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from interrupt" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from interrupt" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from interrupt" -s h -l help -d 'Print help'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from cancel" -l session -d 'The same, as a flag' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from cancel" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from cancel" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from cancel" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from cancel" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from cancel" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from cancel" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from cancel" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from cancel" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from cancel" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from cancel" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from cancel" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from cancel" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from cancel" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from cancel" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from cancel" -s h -l help -d 'Print help'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from confirm" -l session -d 'The same, as a flag' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from confirm" -l tool-call -d 'Which call, if several wait' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from confirm" -l reason -d 'Tell the agent why' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from confirm" -l timeout -d 'Give up after this long, as in 90s, 10m or 1h30m [default: never]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from confirm" -l junit -d 'Write a JUnit XML report, however the command ends' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from confirm" -l markdown -d 'Write a Markdown report, however the command ends' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from confirm" -l download -d 'Save the files that the session made in this folder' -r -f -a "(__fish_complete_directories)"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from confirm" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from confirm" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from confirm" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from confirm" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from confirm" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from confirm" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from confirm" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from confirm" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from confirm" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from confirm" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from confirm" -l allow -d 'Let the call go ahead'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from confirm" -l deny -d 'Refuse the call'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from confirm" -l for-session -d 'Allow this tool for the rest of the session (Vetta)'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from confirm" -l wait -d 'Wait for the verdict, as `session wait` does'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from confirm" -l keep-waiting -d 'Keep waiting through a pause for an approval, an answer or a budget'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from confirm" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from confirm" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from confirm" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from confirm" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from confirm" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from budget" -l session -d 'The same, as a flag' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from budget" -l usd -d 'The new budget in dollars, what is spent included' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from budget" -l timeout -d 'Give up after this long, as in 90s, 10m or 1h30m [default: never]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from budget" -l junit -d 'Write a JUnit XML report, however the command ends' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from budget" -l markdown -d 'Write a Markdown report, however the command ends' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from budget" -l download -d 'Save the files that the session made in this folder' -r -f -a "(__fish_complete_directories)"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from budget" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from budget" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from budget" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from budget" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from budget" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from budget" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from budget" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from budget" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from budget" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from budget" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from budget" -l wait -d 'Wait for the verdict, as `session wait` does'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from budget" -l keep-waiting -d 'Keep waiting through a pause for an approval, an answer or a budget'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from budget" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from budget" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from budget" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from budget" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from budget" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from answer" -l session -d 'The same, as a flag' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from answer" -l answer -d 'A field\'s answer; repeat a key to choose several' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from answer" -l tool-call -d 'Which question, if several wait' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from answer" -l timeout -d 'Give up after this long, as in 90s, 10m or 1h30m [default: never]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from answer" -l junit -d 'Write a JUnit XML report, however the command ends' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from answer" -l markdown -d 'Write a Markdown report, however the command ends' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from answer" -l download -d 'Save the files that the session made in this folder' -r -f -a "(__fish_complete_directories)"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from answer" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from answer" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from answer" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from answer" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from answer" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from answer" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from answer" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from answer" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from answer" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from answer" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from answer" -l wait -d 'Wait for the verdict, as `session wait` does'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from answer" -l keep-waiting -d 'Keep waiting through a pause for an approval, an answer or a budget'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from answer" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from answer" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from answer" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from answer" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from answer" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from help" -f -a "run" -d 'Start a session, wait for its verdict, and exit 0 only if the rubric is satisfied'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from help" -f -a "create" -d 'Start a session and return at once'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from help" -f -a "wait" -d 'Wait for a session\'s verdict, and exit 0 only if the rubric is satisfied'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from help" -f -a "send" -d 'Send a message to a session, and with --wait get the verdict on the answer to it'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from help" -f -a "get" -d 'Show a session: its state, its outcomes, the task, the answer and each round'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from help" -f -a "list" -d 'List sessions, with their verdicts'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from help" -f -a "inbox" -d 'List the sessions that wait for a person, each with the command that lets it go on (Vetta)'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from help" -f -a "usage" -d 'Show what a session has spent, in money and tokens'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from help" -f -a "stats" -d 'Show how real sessions did: pass rate, rounds and cost by agent version, and the criteria most often unmet'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from help" -f -a "export" -d 'Print sessions as the cases of a suite, one JSON object a line'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from help" -f -a "events" -d 'List a session\'s events, with each grade\'s whole explanation'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from help" -f -a "stream" -d 'The same as `session events --follow`'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from help" -f -a "outcome" -d 'Change what a session is graded against'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from help" -f -a "interrupt" -d 'Stop the current turn; the session can take another message'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from help" -f -a "cancel" -d 'End a session for good (Vetta)'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from help" -f -a "confirm" -d 'Allow or deny a tool call that a session waits on'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from help" -f -a "budget" -d 'Change a session\'s budget, which lets a paused one go on'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from help" -f -a "answer" -d 'Answer a question that a session waits on (Vetta)'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from outcome" -l color -d 'When to use colour [default: auto]' -r -f -a "auto\t''
always\t''
never\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from outcome" -l provider -d 'The service to speak to [default: vetta]' -r -f -a "vetta\t''
claude\t''"
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from outcome" -l api-key -d 'The API key; the environment keeps it out of the process list' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from outcome" -l api-base-url -d 'The API\'s address' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from outcome" -l profile -d 'A profile that `vetta login` saved' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from outcome" -l org -d 'Refuse a key of any other organization' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from outcome" -l workspace -d 'The workspace to act in, for a key that has several (Claude)' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from outcome" -l max-retries -d 'The most retries in a row [default: 8]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from outcome" -l stall-timeout -d 'Reopen a stream, or retry a request, that is silent this long [default: 60s]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from outcome" -l ca-cert -d 'Trust the authorities in this PEM file too' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from outcome" -l session -d 'The same, as a flag' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from outcome" -l outcome -d 'A stored outcome\'s id or name; NAME@latest is the newest of that name' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from outcome" -l rubric -d 'The criteria, as Markdown' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from outcome" -l rubric-file -d 'The criteria in a file; `-` reads stdin, and an uploaded file\'s id is sent as it is' -r -F
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from outcome" -l description -d 'What "done" means, in a sentence' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from outcome" -l max-iterations -d 'The most rounds of grading, from 1 to 20 [default: 3]' -r -f
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from outcome" -l json -d 'Print JSON, as in a pipe'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from outcome" -l human -d 'Print tables, as on a terminal'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from outcome" -s q -l quiet -d 'Leave out progress'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from outcome" -s v -l verbose -d 'Show each request, and timing events'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from outcome" -s h -l help -d 'Print help'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from outcome" -f -a "set" -d 'Attach an outcome to a session, in place of its active one'
complete -c vetta -n "__fish_vetta_using_subcommand session; and __fish_seen_subcommand_from outcome" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c vetta -f
complete -c vetta -n "__fish_vetta_using_subcommand init" -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from run" -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from show" -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from compare" -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from ab" -F
complete -c vetta -n "__fish_vetta_using_subcommand suite; and __fish_seen_subcommand_from calibrate" -F
complete -c vetta -n "__fish_vetta_using_subcommand file; and __fish_seen_subcommand_from upload" -F
