#!/usr/bin/env bats
# Exact odds, and house rules.

load helper

@test "reaction's odds are those of the rule book" {
	gives 'event=odds field=reaction value=attack percent=42.524005 chance=310/729' sh -c 'reaction --odds | head -n 1'
	gives '310/729|109/729|310/729' reaction --odds -p chance
	gives '785/2592|715/5184|2899/5184' reaction --cha 13 --odds -p chance
	gives '253/1296|17/162|907/1296' reaction +2 --odds -p chance
	gives '907/1296|17/162|253/1296' reaction -2 --odds -p chance
	reaction --step -r 9 | gives '25/324|10/81|259/324' reaction --odds -p chance
	gives '25/324|10/81|259/324' reaction --odds -r 9 -p chance
}

@test "castle, encounter and distance odds" {
	gives '1/2|1/6|1/6|1/18|1/18|1/18|1/6|1/2|1/3|13/36|4/9|7/36' castle --odds -p chance
	gives 'omen 1/6|forage 1/6|nothing 1/6|encounter 1/2' encdie swamp --odds -p value,chance
	encdist --odds -p value,chance | gives '40 1/1296|140 73/648' grep -E '^1?40'
	encdist --surprise roll --odds -p value,chance | gives '10 5/36' grep '^10[^0]'
	gives '300 1/1' encdist --ship --odds -p value,chance
}

@test "journey's odds, up to the largest pool" {
	gives '3/4|2/9|1/36' journey -1 --odds -p chance
	gives '1/4|4/9|5/18|1/36' journey +1 --odds -p chance
	gives '1/8|49/108|25/72|2/27' journey +2 --odds -p chance
	gives '1/16|34/81|125/324|19/144' journey +3 --odds -p chance
	journey +11 --odds -p chance | gives "1/4096|$((5 ** 11))/$((6 ** 12 / 12))" sed -n '1p;3p'
	journey +15 --bold --friends --weak-spot --tier lower --odds -p chance | gives 1/1048576 sed -n 1p
}

whole() {
	"$@" --odds -p field,value,chance | sed -n 's/^any_[a-z]*.no.//p'
}

@test "odds over a whole route" {
	gives 1/81 whole lostroll clear:4
	hexday clear:4 | gives 1/16 whole lostroll --good-map
	hexday clear:4 | gives 1/1 whole lostroll -m -4
	hexday clear+road:9 | gives "$((5 ** 11))/$((6 ** 11))" whole encdie
	hexday swamp:2 forest | gives 1/18 whole encdie
	hexday swamp:2 forest | gives 1/54 whole lostroll
	gives 'strayed 2/3|little-left 2/9|far-left 1/9' sh -c 'lostroll --odds -p value,chance | sed -n 2,4p'
}

@test "a party that starts lost may be found by a night's check" {
	# Found on 1 to 2 of 6, and then 4 in 6; or else 2 in 6.
	printf 'event=rest terrain=clear lost=yes\nevent=enter terrain=clear\n' | gives 4/9 whole lostroll --path
}

@test "a fraction is left out only when it overflows" {
	hexday clear:60 | encdie --odds | tail -n 1 | gives 'event=odds field=any_encounter value=no percent=0.000115 moves=60 nights=15' cat
	has 'chance=1/9223372036854775808' "$(roll --odds 63d2 | head -n 1)"
}

@test "other filters refuse odds on a stream" {
	encdie swamp:3 -r 6 -r 6 -r 6 | fails 1 'not a stream' reaction --odds
	fails 2 'leave out -n' encdie --odds -n 2
}

@test "odds are drawn as bars, with the mean and at-least chances" {
	roll --odds 2d6 -f text >text
	has '   7  16.67%   58.33% ##############################' "$(cat text)"
	has 'The mean is 7.00.' "$(cat text)"
	has 'leave     14.95% ###########' "$(reaction --odds -f text)"
	roll --odds 100d100 'd6!' d1000*999999999 -f text | gives '' awk 'length > 80 || NR > 130'
}

@test "every house rule changes what it names" {
	while read -r rule value expected command; do
		echo "$rule $value" >house
		gives "$expected" sh -c "$command -n 1 --rules house"
	done <<-EOF
		day.budget 7 7 hexday -p budget
		day.scout -3 1 hexday --scout -p budget
		day.hunt -1 3 hexday --hunt -p budget
		day.hunt_sparse -3 1 hexday --hunt -t desert -p budget
		day.bad_weather -2 2 hexday --weather bad -p budget
		day.murderous_weather -3 1 hexday --weather murderous -p budget
		day.cautious -1 3 hexday --cautious -p budget
		day.road +2 6 hexday --road -p budget
		day.mounted 4 8 hexday --mounted -p budget
		day.forced_march 2 6 hexday --forced-march -p budget
		fatigue.recovery 1 3|2 hexday --fatigue 3 -p fatigue
		navigation.target 4 on-course lostroll -r 4 -p nav
		navigation.lost 5 5 lostroll --lost -p nav_mod
		navigation.bad_weather 5 5 lostroll --weather bad -p nav_mod
		navigation.no_map 5 5 lostroll --no-map -p nav_mod
		navigation.obscured 5 5 lostroll forest -p nav_mod
		navigation.good_map -5 -5 lostroll --good-map -p nav_mod
		navigation.knowledge -5 -5 lostroll --knowledge -p nav_mod
		navigation.visited -5 -5 lostroll --visited -p nav_mod
		navigation.path -5 -5 lostroll --path -p nav_mod
		navigation.landmark -5 -5 lostroll --landmark -p nav_mod
		navigation.wander flank nw lostroll --heading n -r 6,3 -p went
		terrain.forest cost=4 4 hexday forest -p cost
	EOF
}

@test "house rules add terrain, and change odds as they change rolls" {
	printf '\357\273\277# ours\r\nTerrain.Glacier cost=3 danger=dangerous plants=no\r\n\r\nterrain.moor view=far like=hills # high\r\nNavigation.Target = 3' >house
	export OVERLAND_RULES=house
	gives '3 glacier open|2 moor far' hexday --mounted glaciers moor -p cost,terrain,view
	gives 'omen 1/6|nothing 1/2|encounter 1/3' encdie glacier --odds -p value,chance
	gives 1/16 whole lostroll clear:4
	encdie moor -r 6 | gives Hills enctable wilds.md -p table
}

@test "--show-rules round-trips, and the standard rules leave no mark" {
	printf 'terrain.moor like=hills cost=5\nterrain.ice cost=2\nterrain.river like=swamp\nfatigue.recovery 2\n' >house
	hexday --rules house --show-rules >shown
	encdie --rules shown --show-rules | diff - shown
	hexday --rules house | gives 1 sh -c 'encdie --rules shown -p rules | sort -u | grep -c .'
	hexday --show-rules >standard
	lacks rules= "$(hexday --rules standard)"
}

@test "rules that reach only part of a pipeline are an error" {
	hexday clear --rules gentle.rules | grep enter | fails 1 OVERLAND_RULES lostroll
	hexday clear | grep enter | fails 1 OVERLAND_RULES lostroll --rules gentle.rules
	hexday --rules gentle.rules >log
	fails 1 OVERLAND_RULES hexday --after log
	gives '4 2' hexday --after log --rules /dev/null -p budget,day
}

@test "a wrong house rule names its line" {
	while IFS='|' read -r line message; do
		printf '# ours\n%s\n' "$line" >house
		fails 1 "house:2: " hexday --rules house
		has "$message" "$(cat stderr)"
	done <<-EOF
		navigation.targt 3|did you mean navigation.target?
		day.scout 1|from -100 to 0
		day.budget|expected a whole number
		terrain.ice danger=normal|needs cost= or like=
		terrain.forrest cost=3|did you mean terrain.forest?
		terrain.woods cost=1|did you mean terrain.forest?
		terrain.ice cost=0|from 1 to 100
		terrain.ice like=hills colour=blue|expected like, cost
		terrain.a+b cost=1|a terrain's name
	EOF
	fails 1 'missing: No such file' hexday --rules missing
}
