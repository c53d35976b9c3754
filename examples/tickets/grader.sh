#!/bin/sh
# Checks the answer against the row's `team`. It reads one line of JSON on stdin, and prints a verdict.
set -eu
request=$(cat)
field() { printf '%s\n' "$request" | sed -E 's/.*"'"$1"'":"(([^"\\]|\\.)*)".*/\1/'; }
answer=$(field answer) team=$(field team)

is_routed=true has_priority=true notes=''
case $answer in
"Team: $team."*) ;;
*) is_routed=false notes="This ticket is for $team." ;;
esac
case $answer in
*Priority:*) ;;
*) has_priority=false notes="${notes:+$notes }Add a priority." ;;
esac

result=satisfied
if [ -n "$notes" ]; then result=needs_revision; fi
cat <<END
{"result": "$result", "explanation": "${notes:-Both criteria are met.}", "criteria": [
  {"criterion": "Goes to $team", "met": $is_routed},
  {"criterion": "Gives a priority", "met": $has_priority}]}
END
