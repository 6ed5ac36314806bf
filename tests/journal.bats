#!/usr/bin/env bats
# Nothing in a journal is lost.

load helper

start_walking() {
	start_party -s 1 --tables wilds.md
	trek order party.log --to 0705 --press-on >/dev/null
}

# every_fault COMMAND ...: fails each write, sync and rename in turn, and then dies at each
every_fault() {
	local kills at status
	cp party.log before
	trek "$@" >/dev/null
	cp party.log after
	for kills in FAULT_FAILS FAULT_KILLS; do
		for at in $(seq 20); do
			cp before party.log
			rm -f faulted
			status=0
			env $kills=1 FAULT_AT="$at" "$BUILD/tests/helpers/faulty_trek" "$@" >printed 2>stderr || status=$?
			[ -e faulted ] || break
			[ "$status" -ne 0 ]
			[ ! -s printed ] || cmp party.log after
			if grep -q 'nothing was changed' stderr; then cmp party.log before; else cmp -s party.log before || cmp party.log after; fi
			cp before party.log
			trek "$@" >/dev/null
			cmp party.log after
		done
		[ "$at" -gt 4 ]
		same 0 "$status"
	done
}

@test "each write, sync and rename can fail or be fatal" {
	start_walking
	every_fault day party.log
	every_fault note party.log hello
	every_fault undo party.log
	gives '' find . -name '.party*'
}

@test "a change syncs the file, renames it, and then syncs the folder" {
	start_party
	"$BUILD/tests/helpers/faulty_trek" note party.log hello >/dev/null
	gives 'sync-file|rename|sync-folder' uniq calls
}

@test "what an editor saves during a change is not overwritten" {
	start_party
	FAULT_RUNS='echo "# by hand" >>party.log' fails 1 'something else has changed the file' \
		"$BUILD/tests/helpers/faulty_trek" note party.log hello
	gives '# by hand' tail -n 1 party.log
	lacks hello "$(cat party.log)"
}

@test "a journal is created whole or not at all" {
	for at in 1 2 3 4; do
		FAULT_AT=$at fails 1 party.log "$BUILD/tests/helpers/faulty_trek" init party.log --world marches.txt --at 0204 --party 1 --rations 1
		gives '' find . -name '*party.log*'
	done
}

@test "it is private, keeps its mode, and is never overwritten" {
	start_party
	gives ./party.log find . -name party.log -perm 600
	has 32 "$(sed -n 's/.*seed=\([0-9a-f]*\) .*/\1/p' party.log | tr -d '\n' | wc -c)"
	cp party.log before
	fails 1 'never replaces' trek init party.log --world marches.txt --at 0204 --party 1 --rations 1
	fails 1 'also the output' sh -c 'trek status party.log >>party.log'
	cmp party.log before
	chmod 640 party.log
	trek note party.log x >/dev/null
	gives ./party.log find . -name party.log -perm 640
	lacks seed "$(recap party.log -f records)"
}

@test "a kill at any moment leaves a whole journal" {
	start_party -s 1
	trek order party.log --camp --press-on >/dev/null
	for spin in $(seq 0 20 1200); do
		trek day party.log >/dev/null 3>&- &
		for ((i = 0; i < spin; i++)); do :; done
		kill -9 $! 2>/dev/null || :
		wait $! 2>/dev/null || :
		same "$(grep -c event=rest party.log)" "$(trek status party.log -p day)"
	done
}

@test "a full disk changes nothing" {
	start_walking
	trek note party.log "$(repeat 1500 x)" >/dev/null
	cp party.log before
	for blocks in 1 4; do
		fails 1 'nothing was changed' sh -c "ulimit -f $blocks; trek day party.log"
		cmp party.log before
	done
}

@test "twelve runs at once play a date once, and lose no note" {
	start_walking
	for i in $(seq 12); do
		trek day party.log --daily --players --date 2027-01-01 >"out$i" 3>&- &
		trek note party.log "note $i" >/dev/null 3>&- &
	done
	wait
	cat out* | gives 1 grep -c event=day
	gives 1 grep -c event=day party.log
	gives 12 grep -c event=note party.log
}

@test "a hand-edited journal reads right" {
	start_walking
	trek day party.log >/dev/null
	{ printf '\357\273\277# our game\n\n' && sed 's/food=[0-9]*/food=77/; s/ /  /' party.log && echo 'event=note text="by hand"'; } | sed 's/$/\r/' >edited.log
	gives '1 77' trek status edited.log -p day,food
	trek day edited.log >/dev/null
	trek undo edited.log >/dev/null
	gives '1 77' trek status edited.log -p day,food
}

@test "or it gets an error with the line, and is left untouched" {
	start_walking
	trek day party.log >/dev/null
	while IFS='|' read -r edit message; do
		sed "$edit" party.log >edited.log
		cp edited.log before
		fails 1 "edited.log:$message" trek day edited.log
		cmp edited.log before
	done <<-'EOF'
		1s/format=1/format=2/|1: format=2 is newer
		1d|1: not a journal
		2d|2: event=start must be the second record
		2s/food=400/food=lots/|2: food=lots: expected a whole number
		2s/food=/fod=/|2: event=start needs food=
		4s/press_on/pres_on/|4: pres_on: unknown key
		4s/to=0705/to=75/|4: to=75: expected a hex
		4s/=order/=odrer/|4: event=odrer has no place
		6d|6: day=1 where day 0 was due
		6{p;s/day=1/day=2/;}|7: day 1 has not ended
		7d|7: step 1 was due
		7p|8: step 2 was due
		7s/.*/we met wolves/|7: we met wolves: expected a record
	EOF
	printf 'event=set food=1' >>party.log
	fails 1 'the last line has no end' trek day party.log
	sed -i.old 1s/format=1/format=2/ party.log
	fails 1 newer recap party.log
}

@test "a journal of format 1 opens, whole, and plays on" {
	cp "$ROOT/tests/data/format1.log" party.log
	trek status party.log | sed 's/ met=.* mood=[a-z]*//' | diff - "$ROOT/tests/data/format1.status"
	has 'The wolves slink off.' "$(recap party.log --players)"
	has '@ the party' "$(hexmap marches.txt party.log)"
	trek day party.log >/dev/null
	head -n "$(grep -c '' "$ROOT/tests/data/format1.log")" party.log | cmp - "$ROOT/tests/data/format1.log"
}

@test "a message never lands in the journal, even with standard error closed" {
	start_party
	cp party.log before
	trek day party.log 2>&- || :
	cmp party.log before
}

@test "the longest note can be undone" {
	start_party
	for text in x é; do
		trek note party.log "x$(repeat $((65502 / ${#text})) $text)" >/dev/null
		trek undo party.log >/dev/null
		gives start recap party.log -p event
		gives 0 trek status party.log -p day
	done
}

@test "a hex or a ration changed by hand counts, on any record" {
	start_party
	trek order party.log --camp --press-on >/dev/null
	trek day party.log >/dev/null
	sed '$s/ hex=0204/ hex=0303/' party.log >edited.log
	gives '0303 0204 yes' trek status edited.log -p hex,believed,astray
	echo 'event=note text=gift food=7' >>edited.log
	gives 7 trek status edited.log -p food
}

@test "a route misspelt by hand stops the next move, and new orders replace it" {
	trek init paper.log --tables builtin -s 1 >/dev/null
	trek order paper.log --go forest:2 >/dev/null
	sed 's/route=forest/route=hills,frest/' paper.log >edited.log
	cp edited.log before
	for command in status day go; do
		fails 1 "route on line $(grep -n frest before | cut -d: -f1) of the journal" trek $command edited.log
		has 'frest:2: unknown terrain; did you mean forest?' "$(cat stderr)"
	done
	cmp edited.log before
	trek order edited.log --go hills >/dev/null
	gives hills trek status edited.log -p route
}

@test "a route that can't be read, but is behind the party, does no harm" {
	trek init paper.log --tables builtin -s 1 >/dev/null
	trek order paper.log --go clear+road --press-on >/dev/null
	trek day paper.log >/dev/null
	sed 's/route=clear/route=tundar/' paper.log >edited.log
	grep -q tundar edited.log
	gives 1 trek status edited.log -p day
}

@test "a journal needs no hard links, and its owner need not be in its group" {
	export FAULT_NO_LINKS=1
	"$BUILD/tests/helpers/faulty_trek" init party.log --world marches.txt --at 0204 >/dev/null
	fails 1 'never replaces' "$BUILD/tests/helpers/faulty_trek" init party.log --world marches.txt --at 0204
	chmod 660 party.log
	"$BUILD/tests/helpers/faulty_trek" note party.log hello >/dev/null
	gives hello recap party.log -p text
	gives ./party.log find . -name '*party.log*' -perm 600
}
