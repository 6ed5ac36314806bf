#!/bin/bash
# Times the tools beside their peers: run.sh BUILD [SECTION ...]
# Every figure is a ratio of two times from this one run.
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
export LC_ALL=C

for peer in hyperfine mawk shuf rolldice dicelab; do
	command -v $peer >/dev/null || {
		echo "bench: $peer is not installed" >&2
		exit 1
	}
done

middle() {
	sort -g | mawk '{ value[NR] = $1 } END { print value[int((NR + 1) / 2)] }'
}

# compare SIZE NAME COMMAND RELATION YARDSTICK [HYPERFINE OPTION ...]
# A machine's speed drifts, so the two take turns, and the figure is the middle round's ratio.
compare() {
	local size=$1 name=$2 command=$3 relation=$4 yardstick=$5 rounds options ratio
	shift 5
	case $size in
	small) rounds=31 options=(-N --warmup 2 --runs 15) ;;
	large) rounds=5 options=(--runs 1) ;;
	esac
	for _ in $(seq $rounds); do
		hyperfine --style none "${options[@]}" "$@" --export-csv times.csv "$command" "$yardstick" 2>errors ||
			{ cat errors >&2 && exit 1; }
		mawk -F, -v relation="$relation" 'NR > 1 { time[NR] = $(NF - 4) }
			END { print 1000 * time[2], relation ~ /^as fast/ ? time[3] / time[2] : time[2] / time[3] }' times.csv
	done >rounds
	ratio=$(cut -d ' ' -f 2 rounds | middle)
	printf '%-42s %9.2f ms %7.2f x %s\n' "$name" "$(middle <rounds)" "$ratio" "$relation"
}

beside_empty() {
	compare small "${2:-$1}" "$1" 'an empty program' "$empty"
}

# faster NAME COMMAND PEER PEER_COMMAND
faster() {
	compare large "$1" "$2" "as fast as $3" "$4"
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
	local command
	make_campaign
	for command in 'hexday forest' 'lostroll forest' 'encdie forest' 'encdist forest' 'reaction -n 1' 'castle -n 1' \
		'journey -n 1' 'loadout --days 6' 'roll 3d6' 'enctable wilds.md forest' 'recap party.log' 'trek status party.log' 'hexmap marches.txt'; do
		beside_empty "$command"
	done
	if [ -x "$build/static/bin/roll" ]; then
		compare small 'roll 3d6, from make static' "$build/static/bin/roll 3d6" 'as fast as rolldice' 'rolldice 3d6'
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
	local dice sides
	for dice in 3d6 4d6kh3 d20+5 2d6x10 d8+d12; do
		faster "roll -n 10000000 $dice" "roll -n 10000000 $dice" mawk "mawk -v n=10000000 -v dice=$dice -f dice.awk"
	done
	faster 'roll -n 2000000 10d10!' 'roll -n 2000000 10d10!' mawk 'mawk -v n=2000000 -v dice=10d10! -f dice.awk'
	for sides in 6 20 100 1000000; do
		faster "roll -n 10000000 d$sides" "roll -n 10000000 d$sides" shuf "shuf -r -i 1-$sides -n 10000000"
	done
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
	make_tables 56
	make_tables 5600
	make_tables 56000
	beside_empty "enctable tables56.md 'table 30'" "enctable, one draw from $(($(wc -c <tables56.md) / 1000)) KB"
	compare large "enctable, one draw from $(($(wc -c <tables56000.md) / 1000000)) MB" \
		"enctable tables56000.md 'table 30'" 'a tenth of the file' "enctable tables5600.md 'table 30'"
}

# fresh JOURNAL: a command that makes today.log the same before each run
fresh() {
	echo "sh -c 'cp $1 today.log && sync today.log'"
}

section_trek() {
	local day='trek day today.log' days forecast
	make_campaign
	make_map 316
	make_journal decade.log map100.txt 3650
	make_journal century.log map100.txt 36500
	sed '1s/map100/map316/' decade.log >wide.log
	compare small 'trek day, ten years, 100 by 100' "$day" 'an empty program' "$empty" --prepare "$(fresh decade.log)" --prepare true
	compare large 'trek day, ten times the journal' "$day" that "$day" --prepare "$(fresh century.log)" --prepare "$(fresh decade.log)"
	compare large 'trek day, ten times the map' "$day" that "$day" --prepare "$(fresh wide.log)" --prepare "$(fresh decade.log)"
	forecast='trek forecast --world map100.txt --at 2040 --to 3545 --party 4 --rations 99 -s bench'
	days=$($forecast -p played)
	faster "trek forecast, $days days" "$forecast" 'the pipeline' \
		"hexday -s bench -t forest --days $days | lostroll | encdie | encdist | reaction"
}

# in_formats SIZE COMMAND FORMAT ...: each beside the first
in_formats() {
	local size=$1 command=$2 first=$3 format
	shift 3
	for format in "$@"; do
		compare "$size" "${command%% [-<]*}, $size, as $format" "$command -f $format" "as $first" "$command -f $first"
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
