#!/usr/bin/env bats
# Each limit, on both sides, under a cap on memory and time.

load helper

@test "a line of 64 KiB, read" {
	{ printf 'event=x a=' && repeat 65526 x && echo; } >line
	capped 16 encdie <line | cmp - line
	sed 's/a=/ab=/' line | fails 1 'stdin:1: the line is longer than the limit of 64 KiB' capped 16 encdie
	{ yes || :; } | { tr -d '\n' || :; } | fails 1 '64 KiB' capped 16 encdie
}

@test "a line of 64 KiB, written" {
	{ printf 'event=enter step=1 terrain=clear a=' && repeat 65478 x && echo; } >line
	has 65537 "$(capped 16 encdie -r 3 <line | wc -c)"
	sed 's/a=/ab=/' line | fails 1 '64 KiB' capped 16 encdie -r 3
}

@test "255 keys in a record, and 32 KiB or 1,000 items in an option" {
	seq -f 'k%g=1' 254 | tr '\n' ' ' | sed 's/^/event=x /' >line
	has k254=1 "$(encdie <line)"
	sed 's/$/k=1/' line | fails 1 '255 keys' encdie
	gives friendly reaction --creature "$(repeat 32768 x)" -r 12 -p reaction
	fails 2 '32 KiB' reaction --creature "$(repeat 32769 x)"
	gives 1000 roll 1000d2ro2 -r "$(repeat 1000 1,)"
	fails 2 'up to 1000 values' roll d2 -r "$(repeat 1001 1,)"
}

@test "filters run in constant memory" {
	hexday -s 1 -t forest --days 100000 | capped 16 lostroll | capped 16 encdie | capped 16 enctable wilds.md | capped 16 encdist |
		capped 16 reaction | capped 16 castle | capped 16 recap | tail -n 2 >end
	has '100000 days and 1200000 miles' "$(cat end)"
}

@test "a route of 100,000 hexes" {
	repeat 50000 $'forest\nhills+castle\n' >route
	capped 32 hexday - --days 1 <route >log
	capped 32 hexday --after log -p hexes,day | gives '2 50000' tail -n 1
	echo clear | cat route - | fails 1 '100,000 hexes' capped 32 hexday
	fails 2 '100,000' capped 16 encdie forest:100000 hills
}

@test "a map of a million hexes" {
	awk 'BEGIN { for (i = 0; i < 1000000; i++) printf "%02d.%02d grass\n", i / 1000, i % 1000 }' >map.txt
	gives 250 capped 400 trek forecast --world map.txt --at 0000 --to 00.999 -m -20 -n 1 -p best
	echo '1000.00 grass' >>map.txt
	fails 1 'map.txt:1000001: more than the limit of a million hexes' capped 256 hexmap map.txt
}

@test "ten million steps of path" {
	{ echo '0000 grass' && repeat 1000 $'00.00-00.10000 road\n'; } >map.txt
	has '= road' "$(capped 16 hexmap map.txt)"
	echo '0000-0001 road' >>map.txt
	fails 1 'ten million' capped 16 hexmap map.txt
}

@test "a file of tables of 64 MiB, and 256 columns" {
	repeat 65536 "$(repeat 1023 x)"$'\n' >t.txt
	gives d65536 capped 400 enctable t.txt -p dice
	echo >>t.txt
	fails 1 '64 MiB' capped 16 enctable t.txt
	echo "1$(repeat 255 ,x)" >t.csv
	gives d1 enctable t.csv -p dice
	echo "1$(repeat 256 ,x)" >t.csv
	fails 1 '256 columns' enctable t.csv
}

@test "64 terrains" {
	seq -f 'terrain.t%g cost=1' 50 >house
	gives t50 encdie t50 --rules house -p terrain
	echo 'terrain.t51 cost=1' >>house
	fails 1 '64 terrains' encdie --rules house
}

# chain DEPTH ENTRY: tables that each call the next, with N for its number
chain() {
	awk -v depth="$1" -v entry="$2" 'BEGIN { for (i = 0; i < depth; i++) { text = entry; gsub(/N/, i + 1, text); print "# t" i "\n" text }; print "# t" depth "\nend" }' >t.md
}

@test "nesting 64 deep" {
	gives 65 capped 16 roll "$(repeat 64 '1+1*(')d1$(repeat 64 ')')"
	gives 1/1 capped 16 roll --odds "$(repeat 64 '1+1*(')d1$(repeat 64 ')')" -p chance
	fails 2 '64 deep' capped 16 roll "$(repeat 65 '(')d1$(repeat 65 ')')"
	chain 64 '[tN]'
	gives end capped 16 enctable t.md t0 -p result
	chain 65 '[tN]'
	fails 1 '64 deep' capped 16 enctable t.md t0
	chain 60 '[tN] [tN]'
	fails 1 'one draw would pass the limit' capped 16 enctable t.md t0
}

@test "100,000 dice, and a billion sides" {
	gives 50000 capped 16 roll 100000d1kh50000
	fails 2 '100,000 dice' capped 16 roll 50000d6+50001d6
	gives 1000000000 roll d1000000000 -r 1000000000
	fails 2 '1,000,000,000 sides' roll d1000000001
}

@test "the work of odds" {
	capped 256 roll --odds d1000000 -p chance | gives 1/1000000 uniq
	fails 2 'past the limit' capped 16 roll --odds d1000001
	capped 16 roll --odds 1000d6 -p value | gives 6000 tail -n 1
	fails 2 'past the limit' capped 16 roll --odds 5000d6
	fails 2 'past the limit' capped 32 roll --odds 'd10000*d10000'
	capped 16 roll --odds 1000d2kh1 -p percent | gives '9.332636e-300|100.000000' cat
	fails 2 'past the limit' capped 16 roll --odds 1001d2kh1
}
