#!/bin/sh
# Stands in for users: 24 sessions with one version of the agent. Usage: traffic.sh VERSION
set -eu
for _ in 1 2 3 4 5 6 7 8; do
    for order in 4821 5007 5130; do
        # Exit 20 is a failed grade, which is the agent's fault and not this script's.
        vetta run --agent agt_local --agent-version "$1" --message "Refund order $order" \
            --rubric-file "$(dirname "$0")/../refund/rubric.md" --max-iterations 2 >/dev/null 2>&1 ||
            [ $? = 20 ] || { echo "cannot run a session; is \`vetta dev\` serving?" >&2; exit 1; }
    done
done
