#!/bin/sh
# Usage: total.sh PRICE COUNT. Shipping is 5, and free from 50.
goods=$(($1 + $2))
if [ "$goods" -gt 50 ]; then shipping=0; else shipping=5; fi
echo $((goods + shipping))
