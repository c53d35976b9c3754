echo "$VETTA_CASE" >>calls
echo "$1"
