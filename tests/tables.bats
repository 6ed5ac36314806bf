#!/usr/bin/env bats
# The referee's own tables.

load helper

# Whatever its form, the table in the file is 1-3 Wolves, 4-5 "Bears, hungry", 6 Elves.
is_the_usual() {
	printf '%b' "$2" >"$1"
	gives 'Wolves 1/2|Bears, hungry 1/3|Elves 1/6' enctable "$1" --odds -p value,chance || {
		echo "in $1: $2"
		return 1
	}
}

# refused TEXT MESSAGE [TABLE]
refused() {
	printf '%b' "$1" >t.md
	fails 1 "$2" enctable t.md "${@:3}"
}

@test "Markdown, as people write it" {
	is_the_usual t.md '| d6 | Creature |\n|---|---|\n| 1-3 | Wolves |\n| 4-5 | Bears, hungry |\n| 6 | Elves |'
	is_the_usual t.md '---\ntitle: x\n---\n# Wilds\n\nSome prose, 2 lines\nlong.\n\n**D6** | What\n:-:|---\n1–3 | **Wolves**\n\n04 - 05 | [Bears](http://x.y), hungry\n6. | [[Folk\\|Elves]]\n\nMore prose.\n'
	is_the_usual t.md '| 1-3 | Wolves |\n|-|-|\n| 4-5 | Bears, hungry |\n| 6 | Elves |\n'
	is_the_usual t.md '| | |\n|-|-|\n| **d6+Terrain modifier** | **Met** |\n| <=3 | Wolves |\n| 4 to 5 | Bears, hungry |\n| 6+ | _Elves_ |\n\n| Height | Sight |\n|-|-|\n| tree | far |\n'
	is_the_usual t.md '\0357\0273\0277| Creature | dice: 1d6 |\r\n|-|-|\r\n| Wolves | 3 or less |\r\n| Bears, hungry | 4-5 |\r\n| Elves | 6 or more |\r\n^id\r\n'
}

@test "CSV and TSV, as spreadsheets save them" {
	is_the_usual t.csv '\0357\0273\0277d6,Creature\r\n1-3,Wolves\r\n4-5,"Bears, hungry"\r\n6,Elves'
	is_the_usual t.csv 'sep=;\nMy table;;\n;;\nRoll;Creature;\n1-3;Wolves;\n;;\n4-5;Bears, hungry;\n6;Elves;\n;;\n'
	is_the_usual t.csv '"d6","Creature"\n"1-3","Wolves"\n"4-5","Bears,\nhungry"\n"6","Elves"\n'
	is_the_usual t.csv ',,\n,d6,Creature\n,1-3,Wolves\n,4-5,"Bears, hungry"\n,6,Elves\n'
	is_the_usual t.txt '1-3,Wolves\n4-5,Bears, hungry\n6,Elves\n'
	is_the_usual t.tsv 'd6\tCreature\r1-3\tWolves\r4-5\tBears, hungry\r6\tElves\r'
	is_the_usual t.csv 'Min,Max,Result\n1,3,Wolves\n4,5,"Bears, hungry"\n6,,Elves\n'
	is_the_usual t.csv 'Max,Result,Min\n3,Wolves,1\n5,"Bears, hungry",4\n6,Elves,6\n'
	is_the_usual t.csv 'Creature,Weight\nWolves,3\n"Bears, hungry",2\nElves,1\n'
	is_the_usual t.csv 'Creature\nWolves\nWolves\nWolves\n"Bears, hungry"\n"Bears, hungry"\nElves\n'
}

@test "numbered and plain lists" {
	is_the_usual t.txt 'Things met\n\n1-3 Wolves\n4-5: Bears,\n    hungry\n\n6) Elves\n'
	is_the_usual t.txt '1-3 Wolves\n4-5\n  Bears,\n  hungry\n6 Elves\n'
	is_the_usual t.txt '- 1-3. Wolves\n- 4-5 - Bears, hungry\n- **6** Elves'
	is_the_usual t.txt 'Wolves\nWolves\nBears, hungry\n\nWolves\nElves\nBears, hungry'
	is_the_usual t.txt 'Forest encounters\nWolves\nWolves\nWolves\nBears, hungry\nBears, hungry\nElves\n'
	is_the_usual t.md 'Roll for each hex.\n\n* Wolves\n* Wolves\n* Wolves\n* Bears, hungry\n* Bears, hungry\n* Elves\n\nThen roll distance.\n'
	printf 'a bear\n2 wolves\n3 ogres\na troll\nelves\n' >t.txt
	gives '2 wolves' enctable t.txt -r 2 -p result
}

@test "the header's dice win, and otherwise the rows give them" {
	printf '2d6,x\n2-6,low\n7,seven\n8-12,high\n' >t.csv
	gives '5/12|1/6|5/12' enctable t.csv --odds -p chance
	printf '2-6 low\n7 seven\n8-12 high\n' >t.txt
	fails 1 'with --die' enctable t.txt
	gives '5/12|1/6|5/12' enctable t.txt --die 2d6 --odds -p chance
	printf '01-95 calm\n96-00 storm\n' >t.txt
	gives 'storm|storm|calm' enctable t.txt -n 3 -r 100 -r 96 -r 95 -p result
	printf '11-15 a\n16-21 b\n22-66 c\n' >t.txt
	gives '5/36|1/18|29/36' enctable t.txt --odds -p chance
	gives c enctable t.txt +2 -r 21 -p result
	gives b enctable t.txt +1 -r 16 -p result
	fails 2 'impossible on d66' enctable t.txt -r 17
	printf 'd100,x\n00-09,a\n10-99,b\n' >t.csv
	gives '1/10|9/10' enctable t.csv --odds -p chance
	seq 66 | sed 's/^/n/' >t.txt
	gives n7 enctable t.txt -r 7 -p result
}

@test "a modifier reads past the ends" {
	printf 'd4,x\n-1,worse\n0,bad\n1-4,plain\n5,good\n' >t.csv
	gives 'worse|bad' enctable t.csv --modifier -3 -n 2 -r 1 -r 3 -p result
	same 'enctable: t.csv:2: note: d4 reaches this row only with a modifier' "$(enctable t.csv --check 2>&1)"
	gives 'plain 1/2|good 1/2' enctable t.csv +2 --odds -p value,chance
}

@test "tables go by heading, path, column or id" {
	printf '# Spring\n## Weather\n- rain\n# Winter\n## Weather\n- snow\n# Folk\n|d1|Looks|Wants|\n|-|-|-|\n|1|tall|gold \\| fame|\n^npc\n' >t.md
	gives snow enctable t.md winter/weather -p result
	fails 1 '"Spring/Weather" and "Winter/Weather"' enctable t.md weather
	gives 'tall; gold | fame' enctable t.md npc -p result
	gives tall enctable t.md LOOKS -p result
	gives 'Spring/Weather|Winter/Weather|Folk' enctable t.md --list -p table
	printf '# Looks\n- a bullet of prose\n' >>t.md
	gives tall enctable t.md looks -p result
	fails 1 'did you mean Folk?' enctable t.md flok
	fails 1 'name one; the tables are: Spring/Weather' enctable t.md
}

@test "entries roll dice and other tables" {
	# shellcheck disable=SC2016
	printf '%s\n' '# top' '- 2d1 wolves, [3d1+1] elves, [a] and [b], `dice: [[t#^c]]` \[sic\] 2d6' '# a' '- d1gp' '# b' '- B' '# other' '- C' '^c' >t.md
	gives '2 wolves, 4 elves, 1gp and B, C [sic] 2d6' enctable t.md top -p result
	printf 'Creature,Number,Omen\nwolves,3d1,howls\n' >t.csv
	gives '3 wolves howls' enctable t.csv -p result,omen_text
}

@test "a fault in a table is named before any roll" {
	refused '# low\n1-2 a\n4-6 b\n' 't.md:3: table "low": no row for 3'
	refused '|d8|x|\n|-|-|\n|1-6|a|\n' 'no row for 7'
	refused '1-3 a\n3-6 b\n' 't.md:2: table "t": this row overlaps the one on line 1'
	refused '# a\n[b]\n# b\n[a]\n' 't.md:4: table "b": every entry calls for a table, and so on without end' a
	refused '1-99 a\n100 [nothing]\n' 't.md:2: table "t": [nothing] calls for a table'
	refused '1 [2d0]\n' 'number of sides'
	refused 'd6,x\n02-Jan,a\n05-Mar,b\n6,c\n' 't.md:2: table "x": "02-Jan" is not a number or a range such as 1-3; if a spreadsheet'
	refused '2 wolves\n3 bandits\n1 ogre\n' 'out of order'
	refused 'wolves\nbears\n\nRemember to roll surprise.\n' 't.md:4: table "t": this sentence stands apart'
	refused '1 a\n2\n' 't.md:2: table "t": this row has no entry'
	refused '1-3 a\n4-5 b\nsix c\n' 't.md:3: table "t": this row has no number'
	refused 'd2,x\n1,a, b\n2,c\n' 'more cells than the header'
	refused 'Things\n\nwolves\nbears\n' 'a title or an entry'
	# shellcheck disable=SC2016
	refused '# a\n- `dice: [[Other#^b]]`\n# b\n- x\n^b\n' 'the link is to Other.md, which is no file' a
	refused '|Roll|x|Roll|x|\n|-|-|-|-|\n|1|a|2|b|\n' 'two columns of rolls'
	refused 'd2,x\n1-2,a\n4+,b\n' 'no row for 3, which a modifier can reach'
	refused '' 'no table found'
	refused '\0377\03761\0000' 'UTF-16'
	printf '# good\n1 a\n# bad\n1 a\n3 b\n' >t.md
	gives a enctable t.md good -p result
}

@test "as a filter, it goes by terrain" {
	printf '|d1|Barren, Hills|Woods|Flyer|Clear|\n|-|-|-|-|-|\n|1|goat|elf|roc|cow|\n' >t.md
	encdie hills forest air ocean barren clear -r 6 -r 1 -r 6 -r 5 -r 6 -r 3 | gives 'goat|elf|roc|cow|goat' enctable t.md -p creature
	encdie swamp -r 6 | fails 1 'no table for swamp; the tables are: t, Barren, Hills, Woods' enctable t.md
	echo ghost >only.txt
	encdie swamp -r 6 | gives ghost enctable only.txt - -p creature
}

@test "the example tables serve every terrain, with omens" {
	for terrain in $(hexday --show-rules | sed -n 's/^terrain\.\([a-z]*\).*/\1/p'); do
		encdie "$terrain" -n 100 -s 1 | enctable wilds.md >met
		gives '' awk '/enc=(omen|encounter|land)/ && !(/creature=/ && /omen_text=/) || /creature="[0-9]*d[0-9]/' met
	done
	enctable wilds.md weather -n 9000 -s 1 -p roll | fair 2=1/36 3=2/36 4=3/36 5=4/36 6=5/36 7=6/36 8=5/36 9=4/36 10=3/36 11=2/36 12=1/36
}

@test "--unique draws no entry twice" {
	printf 'a\na\na\nb\nc\n' >t.txt
	enctable t.txt --unique -n 3 -p result | gives 'a|b|c' sort
	fails 1 'only 3 different entries' enctable t.txt --unique -n 4
}

@test "text from a table stays text" {
	printf 'x\033[31m\302\233y\n' >t.txt
	gives 't (d1 1): x?[31m?y' enctable t.txt -f text
	has 'result="x\u001b[31m\u009by"' "$(enctable t.txt)"
	printf 'Creature\n12\n' >t.csv
	has '"value":"12"' "$(enctable t.csv --odds | castle -f json)"
}

@test "a broken first row is not taken for the header" {
	printf 'd2,Forest,Hills\n(roll),a,b\n1,c,d\n2,e,f\n' >t.csv
	fails 1 't.csv:2: table "Forest": "(roll)" is not a number' enctable t.csv forest
}

@test "the referee's notes beside a creature are no part of it" {
	printf 'd1,Number,Creature,Notes,Omen\n1,2d1,grey\302\240wolves,spies,howls\n' >t.csv
	encdie -r 6 | gives '2 grey wolves howls' enctable t.csv -p creature,omen_text
	gives '2 grey wolves' enctable t.csv -p result
	printf '|d1|Who|GM notes|\n|-|-|-|\n|1|a <!-- bad --> pedlar %%%%spy%%%%|a ghoul|\n' >t.md
	encdie -r 6 | gives 'a pedlar' enctable t.md -p creature
}

@test "numbers that say how many stay in the entry" {
	printf -- '- 1 hag\n- 2 trolls\n- leeches (1d6)\n- 3 eels\n' >t.md
	gives '1 hag|2 trolls|leeches (1d6)|3 eels' enctable t.md --odds -p value
	printf '1. Ogre\n1. 2d1 orcs\n1. Griffon\n' >t.md
	gives '2 orcs' enctable t.md -r 2 -p result
	printf 'Monster,Qty\nwolves,2d1\nbear,1\n' >t.csv
	gives '2 wolves|1 bear' enctable t.csv -n 2 -r 1 -r 2 -p result
}

@test "plain lists under terrains' names, and tables for day and night" {
	printf 'Forest\nwolves\nbear\n\nHills\norcs\nogre\n' >t.txt
	gives 'orcs|ogre' enctable t.txt hills --odds -p value
	printf '# Forest\n## Day\n- deer\n## Night\n- owls\n# Hills\n|d1|Day|Night|\n|-|-|-|\n|1|goats|wights|\n' >t.md
	hexday forest:2 hills | encdie -r 6 -r 6 -r 6 -r 6 -r 6 | gives 'deer|deer|owls|goats|wights' enctable t.md -p creature
}

@test "--list tells each table's dice, rows and columns" {
	printf '%s\n' '# Loot' '| d4 | Coin | Gem |' '|-|-|-|' '| 1-3 | tin | jet |' '| 4 | gold | opal |' >t.md
	gives 'Loot: d4, 2 rows from line 4|  Columns: Coin; Gem' enctable t.md --list -f text
}

@test "--check reports every fault at once, and each only once" {
	printf '%s\n' '# Forest' '|d6|Creature|Mood|' '|-|-|-|' '|1|[Folk]|a|' '|two|b|b|' '|3-6|[Fokl]|c|' \
		'# Folk' '1-2 a' '2-3 b' '5-6 a snare (1d6 damage)' '# Loop' '- [Loop]' '# Fine' '- a pit, 2d6 deep' >t.md
	fails 1 t.md enctable t.md --check
	gives '5 two|6 Fokl|9 overlaps|10 no row for 4|12 without end|14 note: 2d6' \
		sed -E 's/^enctable: t.md:([0-9]+):.*(two|Fokl|overlaps|no row for 4|without end|note: 2d6).*/\1 \2/' stderr
	gives '' enctable wilds.md --check
	printf -- '- a pit, 2d6 deep\n' >t.md
	gives '' enctable t.md --check
}

@test "with no file, the tables are the example ones" {
	enctable forest -n 50 -s 1 | diff - <(enctable wilds.md forest -n 50 -s 1)
	encdie ocean -n 200 -s 1 >met
	enctable <met | diff - <(enctable wilds.md <met)
	enctable - <met | diff - <(enctable wilds.md <met)
	gives 'a dragon' enctable flyer -r 6 -p result
	echo mine >forest
	gives mine enctable forest -p result
	fails 1 'frest: No such file' enctable frest
	fails 1 'builtin has more than one table, so name one' enctable
}

# met FILE TERRAIN: the keys of an encounter there that are about its creature
met() {
	encdie "$2" -r 6 | enctable "$1" | grep -oE '(creature|shown|secret|omen_text)=("[^"]*"|[^ ]*)'
}

@test "what players are shown is set apart from what is secret" {
	cp "$ROOT"/tests/data/tables/* .
	gives 'creature="a pedlar (sells cursed combs) - really a doppelganger"' met secrets-in-entries.md forest
	gives 'creature="a wererat"|shown="a thin pilgrim"|secret="carries the mill key"' met secrets-in-entries.md grasslands
	gives 'a wererat' enctable secrets-in-entries.md grasslands -p result
	lacks 'mill key' "$(enctable secrets-in-entries.md grasslands)"
	encdie -r 6 | gives 'a pedlar really the lich' enctable header-with-colon.csv -r 1 -p creature,secret
	printf 'Creature,Seen\nan invisible stalker,\n' >t.csv
	gives 'creature="an invisible stalker"|shown=""' met t.csv forest
	printf '1,a monk,poisoner\n' >t.csv
	gives 'creature="a monk, poisoner"|shown="a monk"' met t.csv forest
	printf 'd1,Who,Why\n1,,a spy\n' >t.csv
	gives 'creature="a spy"|shown=""' met t.csv forest
	printf 'd1,Forest,Seen,Hills,Seen\n1,a hag,a crone,a troll,a rock\n' >t.csv
	gives 'creature="a troll"|shown="a rock"' met t.csv hills
}

@test "no secret comes in through a call" {
	printf '%s\n' '# Forest' '|d1|Creature|Omen|' '|-|-|-|' '|1|[Folk] and [Beast]|tracks of [Beast], [Folk]|' \
		'# Folk' '|d1|Who|Truth|GM|' '|-|-|-|-|' '|1|a monk (mad)|a spy|owes money|' \
		'# Beast' '|d1|What|Seen|' '|-|-|-|' '|1|a werewolf|a dog|' >t.md
	encdie forest -r 6 | enctable t.md >found
	gives 'a monk (mad); a spy and a werewolf' recap found -p creature
	gives 'a monk and a dog' recap found -p shown
	gives 'tracks of a dog, a monk' recap found -p omen_text
	has 'owes money' "$(recap found -p secret)"
	has 'tracks of a werewolf, a monk (mad); a spy' "$(recap found -p secret)"
}

@test "the columns beside a creature are the referee's, unless they are other tables" {
	printf 'd1,Mood,Creature,Motive,Notes\n1,sly,a pedlar,spying,owes money\n' >t.csv
	gives 'creature="a pedlar"|secret="sly; spying; owes money"' met t.csv hills
	gives 'a pedlar' enctable t.csv creature -p result
	printf 'd1,Creature,Swamp\n1,a pedlar,eels\n' >t.csv
	encdie -r 6 | sed 's/$/ table=Creature/' | enctable t.csv >found
	has 'a pedlar' "$(cat found)"
	lacks eels "$(cat found)"
}

@test "--log keeps the draws" {
	gives '7 wolves' enctable forest -r 1,7 --log kept.log -p result
	encdie forest -r 6 | gives '3 wolves' enctable -r 1,3 --log kept.log -p creature
	gives 'result="7 wolves"|creature="3 wolves"' grep -oE '(result|creature)="[^"]*"' kept.log
}
