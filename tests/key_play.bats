#!/usr/bin/env bats
# The hex key in play: its fields, look, notes on hexes, and parties that share a world.

load helper
load campaigns

# keyed_party INIT-OPTION ...: at the top of line.txt, with key.md
keyed_party() {
	never_lost
	new_party --world line.txt --key key.md --at 0101 --rules sure.rules --rations 400 -s 1 "$@"
}

write_vale() {
	column_map 'grass town "Ashby"' grass forest 'hills castle "Hold"' swamp swamp
	printf '# %s\n- %s\n\n' Grasslands hares Forest boars Hills goats Swamp newts Haunted wights >tables.md
	write_keys <<-'END'
		0102|The Crooked Inn|Kept by a wererat.|An inn, with a lamp lit.|Eleven saddles.||||Do they stop?|grass
		0103|Old Wood|The trees walk at night.||||very dangerous|||forest
		0104|The Hold|Its lord is afraid.|||||chaotic fighter 14||hills castle
		0105, 0106|The Fens|Eels and fever.|Reeds close in.||Haunted|normal|||swamp
		0106|Sunken Mill|The crown is here.|A wheel turns.||||||
		0101|Ashby|A market town.|||||||grass town
	END
}

@test "one key gives the same game as a file, a folder and a spreadsheet" {
	write_vale
	for seed in $(seeds 2); do
		for key in key.md key key.csv; do
			new_party --world line.txt --key $key --tables tables.md --at 0101 --rations 400 -s "$seed"
			quietly trek order --go s,explore,s,explore,s,s,s,explore -m -20
			while [ -n "$(state go)" ]; do quietly trek day; done
			{ sed 1d party.log && trek look --all && trek look --all --players; } >"$key.game"
		done
		for text in 'Kept by a wererat' 'Eleven saddles' 'Do they stop' 'level=14' 'Reeds close in' 'A wheel turns'; do
			has "$text" "$(cat key.md.game)"
		done
		diff key.md.game key.game
		diff key.md.game key.csv.game
	done
}

@test "a key that was written for no program loads, shows the referee its entries, and tells the players nothing" {
	column_map grass grass grass
	cat >key.md <<-'END'
		# My valley

		Rumours: see the other notebook.

		### Hex 0102
		A *wererat* keeps the inn.

		Treasure: 300 gold under the hearth.

		#### The cellar
		| d2 | What is down there |
		|---|---|
		| 1-2 | rats |
	END
	printf 'Notes from the autumn\n\nhex_key,What is here\n102,A wererat keeps the inn.\n102,300 gold under the hearth.\n' >key.csv
	new_party --world line.txt --at 0101 -s 1
	trek go s -m -20 -r 3 --players >unkeyed
	for key in key.md key.csv; do
		new_party --world line.txt --key $key --at 0101 -s 1
		trek go s -m -20 -r 3 --players | diff - unkeyed
		says 'wererat keeps the inn' recap party.log
		says '300 gold' trek look
		gives '' trek check --players
	done
}

@test "on entering, the referee is shown the title, the opening and what is hidden" {
	column_map grass 'grass cave "Den"'
	printf '## 0102 The Ford\nA troll takes tolls.\n\nHe can be bribed.\n\nSeen: A rope bridge.\n' >key.md
	keyed_party
	trek go s -r 3 -f text | unwrapped >told
	for text in 'A rope bridge.' 'Secret: The Ford. A troll takes tolls.' 'Hidden here: Den'; do
		has "$text" "$(cat told)"
	done
	lacks bribed "$(cat told)"
	says bribed trek look
	gives 'A rope bridge.' recap party.log --players -p seen
	gives none state halt
}

@test "exploring tells Found, and halts where an entry has none" {
	write_vale
	keyed_party
	lacks saddles "$(trek go s -r 3 --players)"
	gives 'Eleven saddles.' trek go explore --players -p found
	gives none state halt
	quietly trek go s -r 3
	quietly trek camp -r 3
	lacks 'nothing hidden' "$(trek go explore --players -f text)"
	gives key state halt
	quietly trek set --at 0105 --believed 0105
	quietly trek camp -r 3
	says 'nothing hidden' trek go explore
	gives none state halt
}

@test "Halt stops play, even under --press-on, and only the referee is told why" {
	write_vale
	for manner in --press-on --press-on=no; do
		keyed_party
		quietly trek order --to 0106 $manner
		trek day --daily --date 2027-03-01 --players -f text >post
		gives '0102 3' state hex,left
		has 'Play waits for the referee' "$(cat post)"
		lacks 'Do they stop' "$(cat post)"
		says 'Do they stop?' recap party.log
		gives '' trek day --daily --date 2027-03-02 --players
		quietly trek undo
		gives key trek go s -r 3 -p halt
		says 'Do they stop?' trek status --halted
		quietly trek resume
		gives 0103 trek day --step -p aimed
	done
}

@test "Danger sets the encounter die, by day and by night, and nothing else" {
	write_vale
	keyed_party
	quietly trek set --at 0102 --believed 0102
	gives 'encounter 2' trek go s -r 4 -p enc,cost
	gives encounter trek camp -r 4 -p enc
	quietly trek set --at 0104 --believed 0104
	gives 'nothing 3' trek go s -r 5 -p enc,cost
	gives nothing trek camp -r 5 -p enc
}

@test "Owner sets a castle's lord, in whole or in part" {
	column_map grass 'grass castle'
	while IFS='|' read -r owner keys expected; do
		printf '## 0102 Hold\nOwner: %s\n' "$owner" >key.md
		for seed in 1 2 3; do
			new_party --world line.txt --key key.md --at 0101 -s $seed
			gives "$expected" trek go s -m -20 -r 3 -p "$keys"
		done
	done <<-'END'
		chaotic fighter 14|owner,level,alignment,troops|fighter 14 chaotic heavy-horse
		cleric|owner,troops|cleric medium-horse
		lawful|alignment|lawful
		Lady Ysolde, elf|owner,level|elf 10
	END
}

@test "the table is the key's, then the hex's or its label's, then Road, then the terrain's" {
	column_map grass 'grass tower "Spire"'
	echo '0101-0102 road' >>line.txt
	printf '## 0102 Spire\nTable: Haunted\n' >key.md
	printf '# %s\n- %s\n\n' Haunted wights 0102 crows Spire bats Road pedlars Grasslands hares >tables.md
	keyed_party --tables tables.md
	meets() {
		gives "$1" trek go s -r 6 -p creature
		gives "$2" trek camp -r 6 -p creature
		quietly trek undo
		quietly trek undo
	}
	meets wights wights
	echo '## 0102 Spire' >key.md
	for creatures in 'crows crows' 'bats bats' 'pedlars hares' 'hares hares'; do
		sed 1,3d tables.md >fewer.md && mv fewer.md tables.md
		meets "${creatures% *}" "${creatures#* }"
	done
}

@test "with no map, a move by road rolls the Road table" {
	printf '# %s\n- %s\n\n' Road pedlars Forest boars >tables.md
	new_party --tables tables.md --at forest
	gives pedlars trek go forest+road -m -20 -r 6 -p creature
	gives boars trek go forest -r 6 -p creature
}

@test "a region serves each of its hexes, and a hex's own field wins" {
	write_vale
	keyed_party --tables tables.md
	quietly trek set --at 0104 --believed 0104
	gives 'Reeds close in. wights' trek go s -r 6 -p seen,creature
	quietly trek camp -r 3
	gives 'A wheel turns. wights' trek go s -r 6 -p seen,creature
	says 'Eels and fever.' trek look 0105
}

@test "the key follows the hex that the party is really in" {
	printf '%s grass\n' 0202 0201 0302 >line.txt
	printf '## 0201 Aim\nSeen: A mill.\n\n## 0302 Truth\nSeen: A gibbet.\nFound: A ring.\nDanger: very dangerous\n' >key.md
	new_party --world line.txt --key key.md --at 0202
	gives 'A gibbet. 0201 encounter' trek go n -m 20 -r 4 --players -p seen,hex,enc
	gives 'A ring. 0201' trek go explore --players -p found,hex
	says 'A ring.' trek look 0201 --players
	gives 0302 sh -c 'trek look -p hex | uniq'
}

@test "init and check report an entry off the map, a field that can't be read and a missing table" {
	column_map grass grass
	printf '# Grasslands\n- hares\n' >tables.md
	echo '## 0102 Well' >key.md
	keyed_party --tables tables.md
	printf 'Danger: mild\nOwner: a big figter\nTable: Hauntd\n\n## 0909 Far off\n' >>key.md
	refused 1 '' trek check
	mv stderr checked
	fails 1 '' trek init new.log --world line.txt --key key.md --tables tables.md --at 0101
	for line in 2 3 4 6; do
		has "key.md:$line:" "$(cat checked)"
		has "key.md:$line:" "$(cat stderr)"
	done
	fails 2 '--key needs a map' trek init new.log --key key.md
}

@test "editing the key changes only the days to come" {
	write_vale
	keyed_party
	for move in s s; do quietly trek go $move -r 3; done
	past() { recap party.log -f text && trek look --all --players && trek status; }
	past >before
	sed 's/An inn, with a lamp lit/A burnt shell/' key.md >edited && mv edited key.md
	past | diff - before
	quietly trek camp -r 3
	gives 'A burnt shell.' trek go n -r 3 -p seen
}

@test "a key with terrain can be the world, in each form" {
	write_vale
	for key in key.md key key.csv; do
		new_party --world $key --tables tables.md --at 0101 -s 1
		gives 'An inn, with a lamp lit. grasslands' trek go s -m -20 -r 3 -p seen,terrain
		gives '2 boars' trek go s -r 4 -p cost,creature
		quietly trek camp -r 3
		gives 'fighter 14' trek go s -r 3 -p owner,level
		has /0106 "$(hexmap $key party.log)"
		lacks Crooked "$(hexmap $key party.log --players && trek look --all --players)"
	done
	printf '## 0107 Nowhere\nTerrain: eerie\n\n## 0108 Wood\nTerrain: eerie forest\n' >>key.md
	has 0107 "$(trek init new.log --world key.md --at 0108 2>&1 >/dev/null)"
	gives forest trek look new.log -p terrain
	fails 2 'not on the map' trek look new.log 0107
}

@test "look tells the referee all about a hex" {
	write_vale
	printf '0102 cave "Den"\n0101-0103 road\n' >>line.txt
	keyed_party --tables tables.md
	quietly trek go s -r 6,1,8,12
	quietly trek note --at 0102 'They owe 5 silver.'
	for text in 0102 grasslands 'road north and south' Den 'The Crooked Inn' 'Kept by a wererat.' 'a lamp lit' \
		'Eleven saddles.' 'Do they stop?' 'They owe 5 silver.' 'Day 1' hares friendly; do
		says "$text" trek look
	done
	trek look 0102 | diff - <(trek look)
	trek look hold | diff - <(trek look 0104)
	says 'fighter' trek look Hold
	sed 's/chaotic fighter/Lady Ysolde, &/' key.md >named.md && mv named.md key.md
	says 'Owner: Lady Ysolde, chaotic fighter 14' trek look Hold
	refused 2 'not on the map' trek look 0909
	refused 2 'not both' trek look 0102 --all
}

@test "look --all lists each hex that has more than terrain" {
	column_map grass grass 'grass tower' grass 'grass cave' grass grass grass
	echo '## 0104 Well' >key.md
	keyed_party
	quietly trek note --at 0107 'Dig here.'
	quietly trek go s -r 6
	gives '0102|0103|0104|0105|0107' sh -c 'trek look --all -p hex | uniq'
	gives 0102 sh -c 'trek look --all --players -p hex | uniq'
}

@test "look --players gives only what the party knows, fit to post" {
	write_vale
	keyed_party --tables tables.md
	says Ashby trek status --players
	quietly trek go s -r 6,1,8,12
	trek look --all --players -f markdown | unwrapped >known
	for text in Ashby 'a lamp lit' hares; do has "$text" "$(cat known)"; done
	for text in Crooked wererat saddles friendly market Hold 0103; do lacks "$text" "$(cat known)"; done
	quietly trek go explore
	says 'Eleven saddles.' trek look --players
	lacks hills "$(trek look 0104 --players)"
	refused 2 'knows of no such place' trek look Hold --players
	quietly trek undo
	lacks saddles "$(trek look --all --players)"
}

@test "a note belongs to its hex, and a public one is a rumour on the players' map" {
	write_vale
	keyed_party
	hexmap line.txt party.log --players >before
	quietly trek note --at Hold 'The lord is a ghoul.'
	hexmap line.txt party.log --players | diff - before
	quietly trek note --at 0106 --public 'Lights in the fen.'
	says ghoul trek look 0104
	gives 'Lights in the fen. 0106' trek look --all --players -p text,hex
	lacks swamp "$(trek look 0106 --players)"
	for format in text svg; do
		hexmap line.txt party.log --players -f $format >drawn
		has 0106 "$(cat drawn)"
		has rumour "$(cat drawn)"
		lacks swamp "$(cat drawn)"
	done
	refused 2 'not on the map' trek note --at 0909 'Far away.'
}

# visit JOURNAL: a castle a day
visit() {
	quietly trek order "$1" --go s,s,s,s,s -m -20 --press-on
	for _ in 1 2 3 4 5; do
		quietly trek go "$1"
		quietly trek camp "$1"
	done
}

@test "parties started with --with find the same lords and weather, and roll their own dice" {
	column_map grass 'grass castle' 'grass castle' 'grass castle' 'grass castle' 'grass castle'
	printf '## 0101 Gate\nSeen: A gate.\n' >key.md
	mkdir away
	new_party --world line.txt --key key.md --tables wilds.md --rules gentle.rules --at 0101 -s 1
	gives 'A gate. 0101 2' trek init away/second.log --with party.log --party 2 -p seen,hex,party
	quietly trek init third.log --with away/second.log -s 3
	for journal in party.log away/second.log third.log; do visit $journal; done
	recap party.log -p owner,hex,level,alignment >lords
	gives 5 grep -c . lords
	for journal in away/second.log third.log; do
		recap $journal -p owner,hex,level,alignment | diff - lords
		recap $journal -p sky,day | diff - <(recap party.log -p sky,day)
		gives 4 sh -c "recap $journal -p nav_target | uniq"
		[ "$(recap $journal -p nav_roll,enc_roll,patrol)" != "$(recap party.log -p nav_roll,enc_roll,patrol)" ]
	done
	fails 2 'dice of its own' trek init fourth.log --with party.log -s 1
	fails 1 'No such file' trek init fourth.log --with missing.log
}

@test "a day that is rerolled keeps the lords and the weather that parties share" {
	column_map grass 'grass castle'
	for seed in 1 2 3; do
		new_party --world line.txt --tables builtin --at 0101 -s $seed
		rm -f second.log
		quietly trek init second.log --with party.log
		for journal in party.log second.log; do quietly trek order $journal --go s -m -20 --press-on; done
		quietly trek day
		quietly trek day second.log --reroll
		diff <(recap party.log -p owner,level,alignment) <(recap second.log -p owner,level,alignment)
		diff <(recap party.log -p sky) <(recap second.log -p sky)
	done
}

@test "hexmap draws both parties, and with --players what they know together" {
	grass_map
	printf '%s\n' '0202 village "North"' '0808 village "South"' '0505 village "Unseen"' >>plain.txt
	new_party --world plain.txt --at North
	quietly trek init second.log --with party.log --at South
	for format in text svg; do
		hexmap plain.txt party.log second.log --players -f $format >drawn
		has North "$(cat drawn)"
		has South "$(cat drawn)"
		lacks Unseen "$(cat drawn)"
		hexmap plain.txt party.log second.log -f $format >drawn
		has second "$(cat drawn)"
		has Unseen "$(cat drawn)"
	done
	lacks South "$(hexmap plain.txt party.log --players)"
}

@test "the example key is sound, and has a region" {
	new_party --world marches.txt --key marches-key.md --tables wilds.md --at Alderford
	says 'no faults' trek check
	says 'Reeds close in' trek look 0506
}

@test "what is written under someone in a hex is no field of the hex" {
	column_map grass grass grass
	mkdir notes
	printf -- '---\nnpcs:\n  - name: Zara\n    seen: robbing the shrine\n    hex: 0103\nseen: A shrine.\ntitle: Shrine\n---\n' >'notes/0102 Hill.md'
	printf -- '---\nrival:\n  hex: 0103\nseen: A spy.\n---\n' >notes/Zara.md
	new_party --world line.txt --key notes --at 0101
	gives 'A shrine.' trek check --players -p text
	for text in Zara 'robbing the shrine' 'title: Shrine'; do
		says "$text" trek look 0102
	done
	for item in '- Zara' 'Zara:'; do
		printf '## 0102\n%s\n  - Wants: gold\n  - Seen: robbing the shrine\n' "$item" >key.md
		fails 1 'key.md:4: this seen may be about the item on line 2' trek init new.log --world line.txt --key key.md --at 0101
	done
	printf '## 0102\n- Zara\n  - Wants: gold\n- Seen: A shrine.\n' >key.md
	keyed_party
	gives 'A shrine.' trek check --players -p text
}

@test "a serial number is not taken for a hex" {
	printf '%s grass\n' 0011 0012 >map.txt
	mkdir notes
	printf -- '---\nhex_id: "012"\n---\n' >notes/lake.md
	echo 'A well.' >notes/0011.md
	fails 1 'notes/lake.md:2: "012" is not a hex' trek init new.log --world map.txt --key notes --at 0011
}
