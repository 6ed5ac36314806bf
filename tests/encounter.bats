#!/usr/bin/env bats
# The encounter die, distance, reactions and castles.

load helper

every_face() {
	"$@" -n 6 -r 1 -r 2 -r 3 -r 4 -r 5 -r 6
}

@test "encdie: every face in every terrain" {
	for terrain in clear grasslands inhabited; do
		gives 'omen|forage|nothing|nothing|nothing|encounter' every_face encdie $terrain -p enc
	done
	for terrain in river forest hills; do
		gives 'omen|forage|nothing|nothing|encounter|encounter' every_face encdie $terrain -p enc
	done
	for terrain in barren aerial desert; do
		gives 'omen|nothing|nothing|nothing|encounter|encounter' every_face encdie $terrain -p enc
	done
	for terrain in swamp jungle; do
		gives 'omen|forage|nothing|encounter|encounter|encounter' every_face encdie $terrain -p enc
	done
	gives 'omen|nothing|nothing|nothing|nothing|encounter' every_face encdie city -p enc
	gives 'omen|nothing|nothing|nothing|land-encounter|encounter' every_face encdie ocean -p enc
	gives 'omen|nothing|nothing|encounter|encounter|encounter' every_face encdie mountains -p enc
}

@test "encdie: options and tags override the terrain, in place" {
	gives 'omen|nothing|nothing|encounter|encounter|encounter' every_face encdie --danger very-dangerous --plants no -p enc
	gives 'omen|forage|nothing|nothing|nothing|encounter' every_face encdie mountains+normal --plants yes -p enc
	echo 'event=enter danger=normal terrain=swamp step=1' |
		gives 'event=enter danger=dangerous terrain=swamp step=1 enc=encounter enc_roll=5' encdie --danger dangerous -r 5
}

@test "encdie: omens, forage, caution, flyers and the night" {
	gives 'mark 6|mark 5|scent 4|scent 3|sound 2|sound 1' encdie -n 6 -r 1,1,6 -r 1,2,5 -r 1,3,4 -r 1,4,3 -r 1,5,2 -r 1,6,1 -p omen,omen_turns
	gives 4 encdie -r 2,4 -p forage
	fails 2 'impossible on a d4' encdie -r 2,5
	gives 'encounter scent' encdie --cautious -r 6,3 -p enc,omen
	gives flyer encdie air -r 5 -p table
	gives rest encdie --rest -p event
	hexday forest swamp | encdie -p enc,event | gives 'enter|rest|enter|rest' cut -f 2
}

@test "encdie: in bulk" {
	encdie forest -n 20000 -s 1 -p enc | fair omen=1/6 forage=1/6 nothing=1/3 encounter=1/3
}

@test "encdist: every cell of the chart" {
	for setting in indoors:ft dungeon:ft wilderness:yd ocean:yd city:yd air:yd; do
		gives "240 ${setting#*:}" encdist "${setting%:*}" -r 24 -p distance,unit
		gives '120 2d6' encdist "${setting%:*}" --light dim -r 12 -p distance,distance_dice
		gives '40 1d4' encdist "${setting%:*}" --light none -r 4 -p distance,distance_dice
		gives '10 1d4' encdist "${setting%:*}" --surprise party -r 1 -p distance,distance_dice
	done
	for cell in good:300 dim:120 none:40; do
		gives "${cell#*:}" encdist ocean --ship --light "${cell%:*}" -p distance
		gives '60 1d6' encdist undersea --light "${cell%:*}" -r 6 -p distance,distance_dice
	done
	gives 40 encdist --ship --surprise other -p distance
	fails 2 'only on the ocean' encdist forest --ship
	fails 2 'impossible on 4d6' encdist -r 3
}

@test "encdist: weather, night and scouts set light and surprise" {
	hexday clear --weather murderous | encdie -r 6 -r 6 | gives 'dim none|none none' encdist -p light,surprise
	hexday clear --scout | encdie -r 6 -r 6 | gives 'good other|none none' encdist -p light,surprise
	encdie ocean -r 5 | gives '140 4d6' encdist --ship -r 14 -p distance,distance_dice
}

@test "encdist: surprise is 1 or 2, for the party and then the other side" {
	gives 'both|party|other|none' encdist --surprise roll -n 4 -r 2,2 -r 1,3 -r 3,1 -r 3,3 -p surprise
}

@test "encdist: in bulk, and misplaced words" {
	encdist --light none -n 8000 -s 1 -p distance | fair 10=1/4 20=1/4 30=1/4 40=1/4
	fails 2 'did you mean --light dim?' encdist dim
	fails 2 'did you mean indoors?' encdist indors
}

every_total() {
	reaction --step -n 11 -r 2 -r 3 -r 4 -r 5 -r 6 -r 7 -r 8 -r 9 -r 10 -r 11 -r 12 -p reaction "$@" | uniq -c | awk '{ print $1, $2 }'
}

@test "reaction: every total at every stage" {
	gives '1 attack|3 possible-attack|3 uncertain|3 possibly-friendly|1 friendly' every_total
	gives '7 attack|4 negotiate' every_total --from possible-attack
	gives '4 attack|3 negotiate|4 friendly' every_total --from uncertain
	gives '4 negotiate|7 friendly' every_total --from possibly-friendly
	gives '4 attack|3 leave|4 friendly' every_total --from negotiate
}

@test "reaction: the modifier waits for the second roll" {
	gives '1 attack|3 possible-attack|3 uncertain|3 possibly-friendly|1 friendly' every_total --cha 18 -m 5
	gives '2 attack|3 leave|6 friendly' every_total --from negotiate +2
	gives 'friendly 7,8' reaction --modifier 1 -r 7,8 -p reaction,reaction_rolls
}

@test "reaction: each Charisma" {
	for pair in 3:-2 4:-1 8:-1 9:0 12:0 13:1 17:1 18:2; do
		gives "0,$((${pair#*:} + 10))" reaction --cha "${pair%:*}" +10 -r 7,7 -p reaction_mods
	done
	fails 2 '--cha 19: expected a whole number from 3 to 18' reaction --cha 19
	fails 2 '--cha 16' reaction 16
	fails 2 'the talk is over' reaction --from attack
}

@test "reaction: in bulk" {
	reaction -n 40000 -s 1 -p reaction | fair attack=19840/46656 leave=6976/46656 friendly=19840/46656
	reaction +1 -n 40000 -s 1 -p reaction | fair attack=14130/46656 leave=6435/46656 friendly=26091/46656
	reaction -2 -n 40000 -s 1 -p reaction | fair friendly=9108/46656 leave=4896/46656 attack=32652/46656
}

@test "reaction: three steps roll what one run rolls" {
	reaction --creature elves --cha 16 -n 2000 -s 1 -p reaction,reaction_rolls,creature >whole
	reaction elves --cha 16 -n 2000 -s 1 --step | reaction --step | reaction --step -p reaction,reaction_rolls,creature | diff - whole
}

@test "castle: every owner, level and alignment" {
	gives 'cleric 9|magic-user 28|dwarf 12|dwarf 12|elf 10|elf 10|halfling 8|halfling 8|fighter 18|fighter 18|fighter 18' \
		castle -n 11 -r 1,1 -r 2,20 -r 3,1 -r 3,2 -r 3,3 -r 3,4 -r 3,5 -r 3,6 -r 4,10 -r 5,10 -r 6,10 -p owner,level
	gives 'chaotic|neutral|neutral|neutral|lawful|lawful' every_face castle --owner elf -p alignment
}

@test "castle: every patrol and stance" {
	while read -r owner troops stances; do
		gives "12 $troops" castle -n 1 --owner "$owner" --level 9 --alignment lawful -r 12 -p patrol,troops
		castle --owner "$owner" --level 9 --alignment lawful -n 6 -r 2,1 -r 2,2 -r 2,3 -r 2,4 -r 2,5 -r 2,6 -p stance | cut -c 1 | gives "$stances" tr -d '\n'
	done <<-EOF
		fighter heavy-horse pppiif
		magic-user heavy-horse piiiif
		cleric medium-horse ppiiff
		dwarf dwarves piiiif
		elf elves piiiif
		halfling halflings piiiif
	EOF
	gives friendly castle --modifier 9 -p stance
	gives pursue castle -9 -p stance
}

@test "castle: in bulk" {
	castle -n 30000 -s 1 -p stance | fair pursue=13/36 ignore=16/36 friendly=7/36
}

@test "castle: a name or a hex keeps its lord, and not its stance" {
	for place in name=Sedan hex=0809; do
		for day in $(seq 40); do echo "event=enter day=$day castle=yes $place"; done | castle -s 1 >visits
		gives 1 sh -c 'castle -p owner,level,alignment <visits | sort -u | grep -c .'
		gives 3 sh -c 'castle -p stance <visits | sort -u | grep -c .'
	done
}

@test "castle: rolls only on entering a castle's hex" {
	hexday clear hills+castle explore | castle -p stance,event | gives enter cut -f 2
	fails 2 'write -n 3' castle 3
	fails 2 'did you mean --owner dwarf?' castle dwarf
}
