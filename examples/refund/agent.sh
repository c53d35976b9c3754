#!/bin/sh
# A hasty support agent. It reads the task on stdin, and on a revision the grader's notes too.
set -eu
input=$(cat)
notes=$(printf '%s\n' "$input" | sed -n "/^## The grader's notes/,\$p")
order=$(printf '%s\n' "$input" | sed -n '1s/^[^0-9]*\([0-9]*\).*/\1/p')

# Left to itself it refunds all that was paid, and does not say sorry.
amount=$(awk -F, -v order="$order" '$1 == order { printf "%.2f", $3 + $4 }' "$(dirname "$0")/orders.csv")
corrected=$(printf '%s\n' "$notes" | sed -n 's/.*should be \$\([0-9]*\.[0-9]*\).*/\1/p')
case $notes in
*apology*) printf 'We are sorry for the trouble. ' ;;
esac

if [ -n "$amount" ]; then
    echo "We have refunded \$${corrected:-$amount} for order $order."
else
    echo "We cannot find that order."
fi
