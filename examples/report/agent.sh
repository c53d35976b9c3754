#!/bin/sh
# Delivers two files. Each session has a folder of its own for them, in $VETTA_OUTPUTS.
set -eu
totals=$(awk -F, 'NR > 1 { sum[$1] += $2 } END { for (region in sum) print region "," sum[region] }' sales.csv | sort)
best=$(echo "$totals" | sort -t, -k2 -n | tail -n 1)

printf 'region,total\n%s\n' "$totals" > "$VETTA_OUTPUTS/totals.csv"
cat > "$VETTA_OUTPUTS/report.md" <<END
# Sales by region

The ${best%,*} sold the most, with a total of ${best#*,}. totals.csv has every region.
END
echo 'I wrote report.md and totals.csv.'
