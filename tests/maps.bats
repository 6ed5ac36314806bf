#!/usr/bin/env bats
# Reading Text Mapper maps.

load helper

# What a party finds in hex 0102, given these words.
finds() {
	printf '0101 grass\n0102 %s\n' "$1" >map.txt
	rm -f party.log
	trek init party.log --world map.txt --at 0101 --party 1 --rations 9 >/dev/null 2>&1
	trek order party.log --go s,explore --press-on --mounted -m -20 >/dev/null
	trek day party.log | grep event=explore | recap -p terrain,view,place,castle,feature | tr -s '\t' ' ' | sed 's/ $//'
}

@test "the words on a hex" {
	while IFS='|' read -r words expected; do
		gives "$expected" finds "$words"
	done <<-EOF
		light-green fir-mountains cliff1|mountains obscured
		Hill-Tree|hills obscured
		grass_w|grasslands open
		water_7 island|clear open
		dead-lands|barren open
		mud-flats|swamp open
		sand|desert open
		large-town|inhabited open town
		city|city open city
		city hill castle "Sedan" 20|hills open castle yes
		grass city|grasslands open city
		ruined-castle|clear open ruined-castle
		grass ruins tower "Tomb"|grasslands open Tomb (ruins tower)
		town ruin|inhabited open town ruin
		tower|clear open tower
		forest beartrap|forest obscured beartrap
		jungle “aircar”|jungle obscured aircar
		volcanoes|mountains far
		grass large town|grasslands open town
		mountain cave "Deep"|mountains far Deep (cave)
		dark-green|clear open
		green "Old Wood" forest|forest obscured Old Wood
		grass "Brill" 20 village|grasslands open village
		forest owner="Baron Grim" name="Mirk"|forest obscured Mirk
		light-grey mountain dry|mountains far
		soil town port "Quay"|inhabited open town
		port|inhabited open port
		clear fort "Fort Umber"|clear open fort
		clear metropolis "Great Ostry"|clear open metropolis
		metropolis|city open metropolis
		grass hamlet "Wick"|grasslands open hamlet
		clear farmland|inhabited open
		grey fen|swamp open
		white glacier|barren open
		dust wasteland|barren open
		empty|clear open
		green2 hills red-dragon|hills open red-dragon
		forest # the "old" swamp|forest obscured
		forest "Camp #2" # by the swamp|forest obscured Camp #2
	EOF
}

@test "hexes with no terrain are listed" {
	printf '0101 grass\n0102 shrine\n0103 grey\n' >map.txt
	has 'count as clear: 0102 0103' "$(hexmap map.txt 2>&1 >/dev/null)"
	has 'count as clear: 0102 0103' "$(trek init j --world map.txt --at 0101 --party 1 --rations 1 2>&1 >/dev/null)"
}

@test "labels, loose words, and all faults at once" {
	"$BUILD/tests/unit/map_builder"
}

@test "lines that are no part of the map are listed, and drawing is not" {
	cat >map.txt <<-EOF
		The Marches, 1999
		0101 grass
		swamp
		010101 forest
		0101-0102 highway
		option sepia
		# 0102 forest
		0101-0102 border "The Marches" left 30%
		option coordinates-format {X}.{Y}
		grass attributes fill="green"
		road path attributes stroke="black"
		other <text x="1000">forest</text>
		<g id="forest" x="1000"/>
		include gnomeyland.txt
	EOF
	same "hexmap: note: these lines of the map's file are skipped: 1 3 4 6 5" "$(hexmap map.txt 2>&1 >/dev/null)"
}

@test "a broken line gets its file and number" {
	while IFS='|' read -r line message; do
		printf '0101 grass\n%s\n' "$line" >map.txt
		fails 1 'map.txt:2: ' hexmap map.txt
		has "$message" "$(cat stderr)"
	done <<-EOF
		0102 lava|terrain.lava like=
		0102 green forrest|terrain.forrest like=forest
		012 forest|expected a hex
		O102 forest|expected a hex
		0102|no terrain
		0102 forest "open|closing quote
		0101-03 road|expected a path
		0101-0303|no kind
		0101-0303 raod|did you mean road?
		0101-0303 old road|one kind and one label
		0101-0303 road "Old Road" river|one kind and one label
		0101-0303 road "Old Road|closing quote
		0101 forrest|did you mean forest?
		0102 forest with a ruined village below the hills|with: this reads as a sentence
		0102 plains where a hermit from the swamp sells maps of the city|reads as a sentence
		0102 forest. Goblins raid swamp villages|reads as a sentence
		0102 forest "Mirk" is no swamp|reads as a sentence
		0102: forest|reads as a sentence
		0102 grass 'Dark Wood'|reads as a sentence
		0102 "Tollen" village "Lair" cave|which label is this for?
		- 0102 forest|expected a hex
		Hex 0102: forest|expected a hex
		* 0101-0102 road|expected a hex
		option horizontl|did you mean horizontal?
		option horizontal false|takes no value
	EOF
	echo 'terrain.glacier like=hills' >house
	echo '0101 glacier' >map.txt
	has 'glaci glacier' "$(hexmap map.txt --rules house)"
}

# roads PATH FROM MOVES: whether each move is by road, on a field of grass
roads() {
	awk -v path="$1" 'BEGIN { for (x = -2; x < 5; x++) for (y = 0; y < 5; y++) printf "%s%02d%02d grass\n", (x < 0 ? "-" : ""), (x < 0 ? -x : x), y; print path }' >map.txt
	rm -f party.log
	trek init party.log --world map.txt --at "$2" --party 1 --rations 9 >/dev/null
	trek order party.log --go "$3" --press-on -m -20 >/dev/null
	trek day party.log -p aimed,road
}

@test "gaps in a path are filled as Text Mapper fills them" {
	gives '0201 yes|0302 yes|0303 yes' roads '0101-0303 road' 0101 se,se,s
	gives '0202 yes|0102 yes|0101 yes' roads '0303-0101 ROAD "King'"'"'s"' 0303 nw,nw,n
	gives '-0102 yes|-0202 ' roads '-0101--0102 road' -0101 s,sw
	gives '0201 |0202 ' roads '0101-0102-0202-0302-0201 road' 0101 se,s
	gives '0102 ' roads '0101-0102 border' 0101 s
}

# joined OPTIONS PATH: the hexes that a path crosses, in a field of 3 by 3
joined() {
	{ printf '%s grass\n' 0{1,2,3}0{1,2,3} && printf '%s road\n%b\n' "$2" "$1"; } >map.txt
	hexmap map.txt -f svg | sed -n "/^<rect.*rx=/{n;s/.*>\(.*\)<.*/\1/p;}" | sort
}

@test "gaps are filled in each layout, with ties going clockwise from north-west" {
	gives '0101|0202|0302|0303' joined 'option swap-even-odd' 0101-0303
	gives '0101|0102|0203|0303' joined 'option swap-even-odd' 0303-0101
	gives '0101|0201|0202|0303' joined 'option horizontal' 0101-0303
	gives '0101|0202|0302|0303' joined 'option horizontal\noption swap-even-odd' 0101-0303
}

@test "other line ends, spacing, case and wrapping draw the same map" {
	hexmap marches.txt >clean
	sed 's/$/\r/; s/ /  /' marches.txt | hexmap /dev/stdin | diff - clean
	tr '\n' '\r' <marches.txt | hexmap /dev/stdin | diff - clean
	sed 's/^/	/; s/\([0-9]\)-\([0-9]\)/\1 - \2/g; s/forest/FOREST/' marches.txt | hexmap /dev/stdin | diff - clean
	sed 's/^[0-9][0-9][0-9][0-9] /&\n&/' marches.txt | sed 's/^\([0-9]\{4\}\) /\100 /' | hexmap /dev/stdin | diff - clean
	{ printf '1. A note\n```text-mapper\n' && cat marches.txt && printf '```\n2. More\n'; } | hexmap /dev/stdin | diff - clean
}

@test "a place that is called hidden, secret or abandoned is found only by exploring" {
	for words in 'hidden village' 'secret tower' 'abandoned-town' 'castle secret' underwater_city lost-city; do
		printf '0101 grass\n0102 grass %s "Elfhame"\n' "$words" >map.txt
		rm -f party.log
		trek init party.log --world map.txt --at 0101 >/dev/null
		lacks Elfhame "$(trek go party.log s -m -20 -r 3 --players)"
		gives Elfhame trek go party.log explore --players -p feature
	done
}

@test "words that mean nothing to the game are listed" {
	printf '%s\n' '0101 grass large-town' '0102 sea-dragon' '0103 forest beartrap' '0104 evil-tree' >map.txt
	has 'mean nothing to the game: 0102 (dragon) 0104 (evil)' "$(hexmap map.txt 2>&1 >/dev/null)"
	printf '%s\n' Hex,Terrain '0101,"Plains, Imperial Highway"' 0102,Hills >key.csv
	has 'mean nothing to the game: 0101 (Imperial Highway)' "$(trek init j --world key.csv --at 0101 2>&1 >/dev/null)"
	gives 'Terrain: Plains, Imperial Highway' trek look j 0101 -p text
	gives '' trek look j 0102 -p text
}

@test "a fork's fenced block is a map too, and only the first is read" {
	printf '%s\n' 'The castle in 0101 is old.' '```crawl-mapper' '0101 forest' '```' '```crawl-mapper' '0101 swamp town' '```' >map.md
	has 'skipped: 5' "$(trek init j --world map.md --at 0101 2>&1 >/dev/null)"
	gives 'forest ' trek look j -p terrain,place
}
