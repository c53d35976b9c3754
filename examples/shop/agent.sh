#!/bin/sh
# Stands in for a coding agent. It starts in its own copy of repo/, and mends one fault at a time.
set -eu
case $(cat) in
*'FAIL free shipping'*) edit='s/-gt 50/-ge 50/' said='Shipping is now free at exactly 50.' ;;
*) edit='s/1 + /1 * /' said='The price is now multiplied by the count.' ;;
esac
fixed=$(sed "$edit" total.sh)
echo "$fixed" > total.sh
echo "$said"
