#!/bin/bash
# Times the tools beside their peers: run.sh BUILD [SECTION ...]
# Every figure is a ratio of two medians from this one run.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
build=$(cd "$1" && pwd)
shift
empty=$build/tests/bench/empty
PATH=$build/bin:$PATH:/usr/games
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp "$here"/../../man/examples/* "$here"/*.awk "$work"
cd "$work"
unset OVERLAND_RULES

for peer in hyperfine mawk shuf rolldice dicelab; do
	command -v $peer >/dev/null || {
		echo "bench: $peer is not installed" >&2
		exit 1
	}
done

# median RUNS [HYPERFINE OPTION ...] COMMAND: in seconds
median() {
	local runs=$1
	shift
	hyperfine --style none --warmup $((runs > 20 ? 10 : 1)) --runs "$runs" --export-csv times.csv "$@" 2>/dev/null
	mawk -F, 'NR == 2 { print $(NF - 4) }' times.csv
}

# A short command drifts with the machine, so it and its yardstick take turns.
# paired COMMAND YARDSTICK: prints the best median of each.
paired() {
	for _ in 1 2 3; do
		echo "$(median 100 -N "$1") $(median 100 -N "$2")"
	done | mawk 'NR == 1 || $1 < a { a = $1 } NR == 1 || $2 < b { b = $2 } END { print a, b }'
}

row() {
	mawk -v name="$1" -v time="$2" -v top="$3" -v bottom="$4" -v than="$5" \
		'BEGIN { printf "%-42s %9.2f ms %7.2f x %s\n", name, time * 1000, top / bottom, than }'
}

beside_empty() {
	local ours theirs
	read -r ours theirs < <(paired "$1" "$empty")
	row "${2:-$1}" "$ours" "$ours" "$theirs" "an empty program"
}

# faster NAME COMMAND PEER PEER_COMMAND
faster() {
	local ours
	ours=$(median 5 "$2")
	row "$1" "$ours" "$(median 3 "$4")" "$ours" "as fast as $3"
}

# A million records of mixed terrain, weather and tags, before and after the encounter die.
make_records() {
	[ -f walk.log ] && return
	local weather
	for weather in fair bad; do
		mawk 'BEGIN {
			srand(7)
			split("clear grasslands forest hills swamp mountains desert jungle barren", terrain)
			for (i = 0; i < 100000; i++)
				print terrain[1 + int(9 * rand())] (rand() < 0.15 ? "+road" : "") (rand() < 0.1 ? "+castle" : "")
		}' | hexday - -n 3 --weather $weather
	done >all.log
	{ head -n 500000 all.log && tail -n 500000 all.log; } >walk.log
	encdie <walk.log >met.log
}

# make_map SIZE: a square of mixed terrain with a road across it
make_map() {
	mawk -v size="$1" 'BEGIN {
		srand(3)
		split("grass forest hills bushes swamp mountain fields grass", terrain)
		for (x = 1; x <= size; x++)
			for (y = 1; y <= size; y++)
				printf "%02d.%02d light-green %s\n", x, y, terrain[1 + int(8 * rand())]
		printf "01.01-%d.%d road\n", size, size
	}' >"map$1.txt"
}

# make_tables COUNT: about a kilobyte each
make_tables() {
	mawk -v count="$1" 'BEGIN {
		for (t = 1; t <= count; t++) {
			printf "## Table %d\n\n| d30 | Entry |\n|---|---|\n", t
			for (i = 1; i <= 30; i++) printf "| %d | 2d6 of kind %d in table %d |\n", i, i, t
		}
	}' >"tables$1.md"
}

# make_journal NAME MAP DAYS: a year is played, and repeated with its days renumbered
make_journal() {
	trek init "$1" --world "$2" --at 5050 --party 4 --rations 900000 --tables wilds.md -s bench >/dev/null
	trek order "$1" --press-on --go "$(mawk 'BEGIN { for (i = 0; i < 160; i++) printf "n,ne,se,s,sw,nw,"; print "n" }')" -m -20 >/dev/null
	for _ in $(seq 365); do trek day "$1" >/dev/null; done
	mawk -v years=$(($3 / 365)) '
		NR <= 2 { print; next }
		{ line[++count] = $0 }
		END {
			for (year = 0; year < years; year++)
				for (i = 1; i <= count; i++) {
					text = line[i]
					if (match(text, / day=[0-9]+/))
						text = substr(text, 1, RSTART + 4) (substr(text, RSTART + 5, RLENGTH - 5) + 365 * year) substr(text, RSTART + RLENGTH)
					print text
				}
		}' "$1" >long.log
	mv long.log "$1"
	trek order "$1" --to 9090 --stop modifier >/dev/null
}

make_campaign() {
	[ -f party.log ] && return
	trek init party.log --world marches.txt --at 0204 --party 4 --rations 400 --tables wilds.md -s bench >/dev/null
	trek order party.log --to 0705 --press-on >/dev/null
	trek day party.log >/dev/null
	make_map 100
}

section_start() {
	local command ours theirs
	make_campaign
	for command in 'hexday forest' 'lostroll forest' 'encdie forest' 'encdist forest' 'reaction -n 1' 'castle -n 1' \
		'journey -n 1' 'loadout --days 6' 'roll 3d6' 'enctable wilds.md forest' 'recap party.log' 'trek status party.log' 'hexmap marches.txt'; do
		beside_empty "$command"
	done
	if [ -x "$build/static/bin/roll" ]; then
		read -r ours theirs < <(paired "$build/static/bin/roll 3d6" 'rolldice 3d6')
		row 'roll 3d6, from make static' "$ours" "$theirs" "$ours" 'as fast as rolldice'
	fi
}

section_filters() {
	local command input
	make_records
	for command in lostroll encdie encdist reaction castle 'enctable wilds.md'; do
		case $command in lostroll | encdie) input=walk.log ;; *) input=met.log ;; esac
		faster "$command, a million records" "$command <$input" mawk "mawk -v tool=${command% *} -f filters.awk <$input"
	done
}

section_roll() {
	local dice
	for dice in 3d6 4d6kh3 d20+5 2d6x10 d8+d12; do
		faster "roll -n 10000000 $dice" "roll -n 10000000 $dice" mawk "mawk -v n=10000000 -v dice=$dice -f dice.awk"
	done
	faster 'roll -n 2000000 10d10!' 'roll -n 2000000 10d10!' mawk 'mawk -v n=2000000 -v dice=10d10! -f dice.awk'
	faster 'roll -n 10000000 d6' 'roll -n 10000000 d6' shuf 'shuf -r -i 1-6 -n 10000000'
	faster 'roll -n 10000000 d1000000' 'roll -n 10000000 d1000000' shuf 'shuf -r -i 1-1000000 -n 10000000'
}

section_odds() {
	local command
	echo 'sum(100#d100)' >100d100.lab
	faster 'roll --odds 100d100' 'roll --odds 100d100' dicelab 'dicelab -c <100d100.lab'
	for command in 'roll 50d20kh10' 'lostroll forest' 'encdie forest' 'encdist forest --surprise roll' 'reaction -n 1' 'castle -n 1' 'journey -n 1 -m 11'; do
		beside_empty "$command --odds"
	done
}

section_tables() {
	local small large
	make_tables 56
	make_tables 5600
	make_tables 56000
	beside_empty "enctable tables56.md 'table 30'" "enctable, one draw from $(($(wc -c <tables56.md) / 1000)) KB"
	small=$(median 5 "enctable tables5600.md 'table 30'")
	large=$(median 5 "enctable tables56000.md 'table 30'")
	row "enctable, one draw from $(($(wc -c <tables56000.md) / 1000000)) MB" "$large" "$large" "$small" 'a tenth of the file'
}

# day_of JOURNAL: the time of one trek day, from the same state each run
day_of() {
	median 30 -N --prepare "sh -c 'cp $1 today.log && sync today.log'" 'trek day today.log'
}

section_trek() {
	local usual time days forecast pipeline
	make_campaign
	make_map 316
	make_journal decade.log map100.txt 3650
	make_journal century.log map100.txt 36500
	sed '1s/map100/map316/' decade.log >wide.log
	usual=$(day_of decade.log)
	row 'trek day, ten years, 100 by 100' "$usual" "$usual" "$(median 200 -N "$empty")" 'an empty program'
	time=$(day_of century.log)
	row 'trek day, ten times the journal' "$time" "$time" "$usual" that
	time=$(day_of wide.log)
	row 'trek day, ten times the map' "$time" "$time" "$usual" that
	forecast='trek forecast --world map100.txt --at 2040 --to 3545 --party 4 --rations 99 -s bench'
	days=$($forecast -p played)
	time=$(median 5 "$forecast")
	pipeline=$(median 5 "hexday -s bench -t forest --days $days | lostroll | encdie | encdist | reaction")
	row "trek forecast, $days days" "$time" "$pipeline" "$time" 'as fast as the pipeline'
}

# in_formats SIZE COMMAND FORMAT ...: each beside the first
in_formats() {
	local size=$1 command=$2 format first='' time
	shift 2
	for format in "$@"; do
		if [ "$size" = small ]; then
			time=$(median 100 -N "$command -f $format")
		else
			time=$(median 3 "$command -f $format")
		fi
		row "${command%% [-<]*}, $size, as $format" "$time" "$time" "${first:=$time}" "as $1"
	done
}

section_formats() {
	local command
	make_records
	make_campaign
	for command in hexday lostroll encdie encdist reaction castle journey loadout 'roll 3d6' 'enctable wilds.md forest'; do
		in_formats small "$command -n 1" records json text
	done
	in_formats small 'recap party.log' records json text markdown
	in_formats small 'trek day party.log --dry-run' records json text markdown
	in_formats small 'hexmap marches.txt' text svg
	for command in 'hexday -t forest --days 250000' 'lostroll <walk.log' 'encdie <walk.log' 'encdist <met.log' 'reaction <met.log' 'castle <met.log' \
		'enctable wilds.md <met.log' 'journey -n 1000000' 'loadout -n 1000000' 'roll 3d6 -n 1000000' 'trek forecast party.log -n 100000'; do
		in_formats large "$command" records json text
	done
	in_formats large 'recap <met.log' records json text markdown
	make_map 1000
	in_formats large 'hexmap map1000.txt' text svg
}

[ $# -gt 0 ] || set -- start filters roll odds tables trek formats
for section in "$@"; do
	printf '\n%s\n' "$section"
	"section_$section"
done
