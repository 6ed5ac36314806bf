#!/usr/bin/env bats
# What the tools share: input, records, seeds, formats and failures.

load helper

crawl() {
	hexday "$@" --weather bad --scout clear forest:2 hills+castle swamp | lostroll | encdie | encdist | reaction | castle
}

@test "one seed fixes a whole pipeline, and no seed fixes nothing" {
	crawl -s a >first
	crawl -s a | diff - first
	[ "$(crawl -s b | sed 's/seed=b/seed=a/')" != "$(cat first)" ]
	for _ in $(seq 20); do roll d1000000000; done | sort -u | gives 20 grep -c .
}

@test "a seed given to lostroll reaches resumed hexes too" {
	hexday swamp:20 | lostroll -s 1 | encdie >first
	hexday swamp:20 | lostroll -s 1 | encdie | diff - first
}

@test "changing day 3 leaves day 2 alone" {
	hexday -s 1 forest:4 swamp | lostroll | encdie | grep 'day=[12] ' >first
	hexday -s 1 forest:4 clear:3 | lostroll | encdie | grep 'day=[12] ' | diff - first
}

@test "without a seed, like records get unlike rolls" {
	repeat 3000 $'event=enter day=1 step=1 terrain=clear\n' | encdie -p enc_roll | fair 1=1/6 2=1/6 3=1/6 4=1/6 5=1/6 6=1/6
}

@test "seeded output is the same on every platform" {
	{
		crawl -s golden -n 2 | enctable wilds.md
		loadout -s golden --days 3 | journey --bold --eat 1
		roll -s golden -n 3 3d6 4d6kh3 'd6!' d66 4dF d1000000000 -f json
		roll --odds 3d4kh2 '30d6' | sed -n '1,9p'
	} | diff - "$ROOT/tests/data/golden.log"
}

@test "six nights of cron roll what one run of six days rolls" {
	rolls='lostroll | encdie | encdist | reaction'
	for _ in 1 2 3 4 5 6; do
		cron "hexday -s 7 -t swamp --scout --mounted --laden 3 --forced-march --after party.log | $rolls >>party.log"
	done
	cron "hexday -s 7 -t swamp --scout --mounted --laden 3 --forced-march --days 6 | $rolls >whole.log"
	grep -q died=yes whole.log
	diff <(sed '/event=day/s/ lost=[a-z]* astray=[a-z]*//' party.log) whole.log
}

@test "--after inherits the seed" {
	hexday -s 7 >log
	hexday --after log -p seed | gives 7 sort -u
}

@test "the example cron script adds a day each night" {
	cron './nightly.sh . forest' >mail
	cron './nightly.sh . hills' >mail
	has 'Day 2' "$(cat mail)"
	gives 2 grep -c event=rest party.log
}

@test "an empty pipe rolls nothing and fails, unless it was asked for" {
	for tool in hexday lostroll encdie encdist reaction castle journey roll 'enctable wilds.md'; do
		fails 1 '-n 1 rolls once' cron "$tool"
		gives '' cron "${tool/journey/encdie} -"
	done
	gives 'status 1' on_terminal ': | encdie || echo status $?'
	has event=enter "$(cron 'encdie -n 1')"
	fails 1 'standard input is empty' cron 'hexday frest | lostroll | encdie'
}

@test "with operands or -n, standard input is left alone" {
	echo kept | gives kept sh -c 'encdie forest >/dev/null; reaction -n 1 >/dev/null; hexday -t hills >/dev/null; loadout >/dev/null; cat'
}

@test "what a filter doesn't know passes through, and a second run changes nothing" {
	printf '# a note\n\nevent=song  title="a b"\nevent=enter step=1 terrain=forest level=high mine="x y"\n' >in
	encdie -r 3 <in | diff - <(sed '$s/$/ enc=nothing enc_roll=3/' in)
	crawl -s 1 | enctable wilds.md >once
	lostroll <once | encdie -s 2 | enctable wilds.md | encdist | reaction | castle | diff - once
}

@test "plain lines, and records typed by hand" {
	printf '\357\273\277forest\r\nSwamp\rhills' | gives 'forest 1|swamp 2|hills 3' encdie -p terrain,step
	printf 'Terrain=Woods\tWeather=BAD\n' | gives 'enter 2' lostroll -p event,nav_mod
	echo 'creature=wolves' | gives 'encounter friendly' reaction -r 12 -p event,reaction
	echo wolves | fails 1 'stdin:1: wolves: expected a record' reaction
}

@test "a bad line names its place and cause, after the good ones" {
	while IFS='|' read -r line message; do
		printf '%b\n' "$line" | fails 1 "encdie: stdin:1: $message" encdie
	done <<-'EOF'
		terrain=frest|terrain=frest: unknown terrain; did you mean forest?
		event=enter|the record has no terrain
		terrain=forest danger=high|danger=high: expected normal, dangerous or very-dangerous
		terrain=forest step=x|step=x: expected a whole number
		terrain=forest terrain=hills|terrain: the key is repeated
		a=1 a=2|a: the key is repeated
		terrain=forest oops|oops: expected key=value
		terrain="forest|terrain: the closing quote is missing
		a="x"y|a: quotes must go around the whole value
		a="\\q"|a: a bad escape
		a="\\ud800"|a: a bad escape
		a=\0033[31m|binary data or a control character
		f\0000o\0000|binary data or UTF-16
		name=caf\0351|not UTF-8
		{"event":"enter"}|this is JSON
	EOF
	run sh -c 'printf "forest\nfrest\nhills\n" | encdie -p terrain'
	same $'forest\nencdie: stdin:2: frest: unknown terrain; did you mean forest?' "$output"
}

@test "a filter that needs the encounter die says so" {
	for tool in encdist reaction 'enctable wilds.md'; do
		echo event=enter terrain=forest | fails 1 'put encdie before' sh -c "$tool"
	done
}

@test "a wrong call prints nothing, and says what was meant" {
	fails 2 'did you mean --cautious?' encdie --cautius
	fails 2 '--danger needs a value' encdie --danger
	fails 2 '-z: unknown option' encdie -z
	fails 2 'did you mean dangerous?' encdie --danger dangerus
	fails 2 'frest' encdie forest:90000 frest
	fails 2 'impossible on a d6' encdie -n 2 -r 3 -r 7
	fails 2 'did you mean reaction?' reaction -p reacton
	fails 2 '--seed : expected a value' encdie -s ''
	fails 2 "-n can't repeat" encdie -n 2 -
}

@test "a spare result gets a note, and succeeds" {
	gives 'encdie: note: 2 results given with --rolled went unused; each record takes a -r of its own' sh -c 'encdie -r 3,4 -r 5 2>&1 >/dev/null'
}

@test "a full disk fails, and a closed pipe is quiet" {
	[ -w /dev/full ] || skip 'no /dev/full'
	for tool in hexday lostroll encdie encdist reaction castle journey loadout roll 'enctable wilds.md forest' 'hexmap marches.txt' 'roll --help'; do
		fails 1 'No space left' sh -c "$tool >/dev/full"
	done
	gives '' sh -c '(trap "" PIPE; roll -n 9000000 d6 | head -n 1 >/dev/null) 2>&1'
}

@test "a tool won't write into its own input" {
	hexday >log
	cp log before
	fails 1 'the input is also the output' sh -c 'encdie <log >>log'
	diff log before
}

@test "output is flushed before a tool waits" {
	mkfifo in out
	encdie -r 6 -p enc <in >out 3>&- &
	exec 7>in 8<out
	echo forest >&7
	read -r -t 20 answer <&8
	exec 7>&-
	same encounter "$answer"
}

@test "JSON has types, and users' text stays text" {
	gives '{"event":"encounter","step":1,"creature":"007","enc":"encounter","reaction":"friendly","reaction_rolls":[7,9],"reaction_via":["uncertain"]}' \
		reaction --creature 007 -r 7,9 --format json
	printf '%s\n' 'event=x hex=0809 day=08 lost=yes n=1 text="\u001b\"\ud83d\udc3a" step=z' |
		gives '{"event":"x","hex":"0809","day":8,"lost":true,"n":"1","text":"\u001b\"🐺","step":"z"}' castle -f json
	gives 'a b ?[0m' reaction --creature $'a\tb\n\033[0m' --print creature
}

@test "each tool has every format, --help and --version" {
	for tool in hexday lostroll encdie encdist reaction castle journey loadout roll; do
		has '{"event":' "$($tool -f json)"
		has 'event=' "$($tool -f records)"
		lacks 'event=' "$($tool -f text)"
		has "usage: $tool" "$($tool --help)"
		has "$tool (Overland) " "$($tool --version)"
	done
}

@test "a terminal gets sentences within 80 columns, in colour unless NO_COLOR" {
	command='hexday -s 1 --days 40 --scout --cautious --laden 1 --weather bad forest:9 ocean:9 hills+castle:9 |
		lostroll --no-map -m 1 --heading n | encdie | enctable wilds.md | encdist --surprise roll | reaction --cha 3 | castle +1'
	has $'\033[' "$(on_terminal "$command")"
	NO_COLOR=1 on_terminal "$command" >text
	has 'Day 1: 2 points (4, bad weather -1, scouting -1)' "$(cat text)"
	gives '' awk 'length > 80 || /\033|event=| $/' text
	gives 'Forest. They forage 3 rations (d6 2).' encdie forest -r 2,3 -f text
}
