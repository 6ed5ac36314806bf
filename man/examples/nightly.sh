#!/bin/sh
# One day of a crawl with no map, for cron: nightly.sh FOLDER TERRAIN
# FOLDER holds wilds.md. The day is added to its party.log only once it is whole.
set -eu
cd "$1"
hexday --terrain "$2" --after party.log | lostroll | encdie | enctable wilds.md | encdist | reaction >tonight.log
tail -n 1 tonight.log | grep -q '^event=rest'
cat tonight.log >>party.log
recap tonight.log
rm tonight.log
