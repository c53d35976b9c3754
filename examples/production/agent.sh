#!/bin/sh
# Three versions of a support agent, for `vetta dev`. It reads the task on stdin.
set -eu
order=$(sed -n '1s/^[^0-9]*\([0-9]*\).*/\1/p')
IFS=, read -r _ _ price shipping <<END
$(grep "^$order," "$(dirname "$0")/../refund/orders.csv")
END

apology='We are sorry. '
case $VETTA_AGENT_VERSION in
# Version 1 apologises only once the grader has asked.
1) [ "$VETTA_ITERATION" -gt 0 ] || apology='' ;;
# Version 2 mends that, but refunds the shipping too. Version 3 has neither fault.
2) price=$(awk "BEGIN { printf \"%.2f\", $price + $shipping }") ;;
esac
echo "${apology}We have refunded \$$price for order $order."
