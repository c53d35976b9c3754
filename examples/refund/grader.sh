#!/bin/sh
# Checks an answer against orders.csv. It reads one line of JSON on stdin, and prints a verdict.
set -eu
request=$(cat)
field() { printf '%s\n' "$request" | sed -E 's/.*"'"$1"'":"(([^"\\]|\\.)*)".*/\1/'; }
answer=$(field answer)
order=$(printf '%s\n' "$answer" | sed -n 's/.*order \([0-9][0-9]*\).*/\1/p')
price=$(awk -F, -v order="$order" '$1 == order { print $3 }' "$(dirname "$0")/orders.csv")
bullets=$(field rubric | awk '{ gsub(/\\n/, "\n"); print }' | sed -n 's/^- //p')

criteria='' notes='' result=satisfied
while IFS= read -r criterion; do
    note=''
    case $criterion in
    'Names the order') [ -n "$price" ] || note='Name an order that exists.' ;;
    'Refunds the price'*)
        case $answer in
        *"\$${price:-none} "*) ;;
        *) note="The refund should be ${price:+\$}${price:-the price}, without shipping." ;;
        esac
        ;;
    'Apologises') printf '%s\n' "$answer" | grep -qiE 'sorry|apolog' || note='Add an apology.' ;;
    *)
        printf '{"result": "failed", "explanation": "This grader cannot check: %s"}\n' "$criterion"
        exit
        ;;
    esac
    met=true
    if [ -n "$note" ]; then met=false result=needs_revision notes="${notes:+$notes }$note"; fi
    criteria="${criteria:+$criteria, }{\"criterion\": \"$criterion\", \"met\": $met}"
done <<END
$bullets
END

printf '{"result": "%s", "explanation": "%s", "criteria": [%s]}\n' \
    "$result" "${notes:-Every criterion is met.}" "$criteria"
