#!/bin/sh
# Routes by keyword, and so sends some billing tickets elsewhere. It reads the task on stdin.
set -eu
ticket=$(sed -n 1p | tr '[:upper:]' '[:lower:]')
case $ticket in
*deliver* | *parcel* | *courier* | *tracking* | *ship*) team=shipping ;;
*return* | *exchange* | *broken* | *back*) team=returns ;;
*charge* | *invoice* | *payment*) team=billing ;;
*) team=account ;;
esac

case $ticket in
*urgent*) echo "Team: $team. Priority: high." ;;
*) echo "Team: $team. Priority: normal." ;;
esac
