#!/bin/sh
expect() {
    got=$(sh total.sh "$1" "$2")
    [ "$got" = "$3" ] || { echo "FAIL $4: $2 at $1 came to $got, not $3"; exit 1; }
}
expect 10 3 35 'several items'
expect 25 2 50 'free shipping from 50'
echo ok
