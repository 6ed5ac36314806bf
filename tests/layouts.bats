#!/usr/bin/env bats
# Tables as other people and programs write them: each is read rightly, or refused with its line.
# shellcheck disable=SC2016

load helper

# odds EXPECTED FILE [TABLE]
odds() {
	gives "$1" enctable "$ROOT/tests/data/tables/$2" "${@:3}" --odds -p value,chance
}

# rolls EXPECTED FILE TABLE DICE
rolls() {
	gives "$1" enctable "$ROOT/tests/data/tables/$2" "$3" -r "$4" -p result
}

# reads EXPECTED NAME TEXT [TABLE]
reads() {
	printf '%b' "$3" >"$2"
	gives "$1" enctable "$2" "${@:4}" --odds -p value,chance
}

# refuses LINE MESSAGE NAME TEXT [TABLE]
refuses() {
	printf '%b' "$4" >"$3"
	fails 1 "$2" enctable "$3" "${@:5}" && has "$3:$1: " "$(cat stderr)"
}

@test "lists pasted from books" {
	odds 'A line of deep hoofmarks 1/2|Cold ashes 1/2' book-paste-wrapped.txt tracks
	odds 'mist 1/2|sleet 1/2' ranges-on-own-lines.txt
	fails 1 'counts-in-a-list.txt:3: ' enctable "$ROOT/tests/data/tables/counts-in-a-list.txt"
	refuses 2 'indent it if it runs on' t.txt '1-3 wolves in\na pack\n4-6 bats\n'
	reads 'a bear 1/2|4 wolves in a pack 1/2' t.txt 'd2\n1 a bear\n2 4 wolves\nin a pack\n'
	refuses 2 'has no number' t.txt '1 ogre\ngoblins\n2 trolls\n'
	refuses 3 'has no number' t.txt '1-3 wolves in\n  a pack\nNight\n4-6 bats\n'
	odds 'Who left this boot here? 1/1' ends-with-question.txt
}

@test "columns of ranges, and ranges inside cells" {
	odds 'Otters 2/3|Newts 1/3' range-per-terrain.md swamp
	odds 'Stags 5/6|Newts 1/6' range-per-terrain.md forest
	encdie swamp -r 6 | gives Newts enctable "$ROOT/tests/data/tables/range-per-terrain.md" -r 5 -p creature
	fails 1 'several columns of numbers' enctable "$ROOT/tests/data/tables/range-per-terrain.md"
	rolls Amber two-dice-columns.md high 3
	rolls Flint two-dice-columns.md low 3
	odds 'calm 5/6|furious 1/6' ranges-inside-cells.md
	odds 'calm 1/3|wary 1/3|furious 1/3' pipe-rows-no-header.md
	reads 'newt 1/4|eel 3/4' t.md '|Forest|Swamp|\n|-|-|\n|1-5 elf|1 newt|\n|6 ent|2-4 eel|\n' swamp
	odds 'flint 1/2|tin 1/3|amber 1/6' comma-keys.md
	reads 'odd 1/2|even 1/2' t.txt '1, 3, 5. odd\n2,4,6 even\n'
	odds 'It reeks of bats. 1/3| 2/3' blank-row.md
}

@test "a second header starts a second table" {
	odds 'newt 1/2|eel 1/2' repeated-header.md swamp
	odds 'stag 1/2|boar 1/2' repeated-header.md forest
	refuses 2 'no row for 3' t.csv 'd4,Result\n1-2,a\nd4,Result\n3-4,b\n' 'line 2'
	reads 'b 1/1' t.md '|Looks|\n|-|\n|a|\n|Wants|\n|-|\n|b|\n' wants
	reads 'c 1/2|d 1/2' t.csv 'Forest\nCreature,Omen\na,x\nb,y\n\nHills\nCreature,Omen\nc,x\nd,y\n' hills
}

@test "CSV has no headings" {
	odds 'a pedlar 1/2|a monk 1/2' header-with-colon.csv
	odds 'Ogre camp Loot: 3 rings 1/2|bears 1/2' cell-of-three-lines.csv
	odds 'wolves 1/4|bandits 1/4|bears 1/4|owls 1/4' row-with-colon.csv
	reads 'eels 3/4|a troll 1/4' t.txt 'Swamp\nCreature,Weight\neels,3\na troll,1\n'
	reads 'wolves 1/2|bears 1/2' t.csv '1 wolves\n2 bears\n'
	reads 'a 1/2|b 1/2' t.txt 'Forest, Hills\na\nb\n\nSwamp\nc\nd\n' hills
}

@test "what a spreadsheet adds to weights" {
	reads 'a 3/4|b 1/4' t.csv '```csv\nCreature,Weight\na,3.0\nb,1.0\n```\n'
	refuses 1 'may be a row' t.csv 'wolves,howls\nmonster,roars\nowls,hoots\n'
	refuses 4 'the sum of the weights' t.csv 'Creature,Weight\na,3\nb,1\nTotal,4\n'
}

@test "Obsidian's callouts, tags and rollers" {
	odds 'wolves 1/2|bears 1/2' callout.md forest
	odds 'wolves 1/2|bears 1/2' tag-line.md forest
	odds 'goats 1/2|ogres 1/2' tag-line.md hills
	rolls heron bare-dice-link.md main 1
	rolls heron markdown-link-roller.md main 1
	rolls 'heron, heron, heron' counted-roller.md main 1,3
	rolls 'Orla; smith' obsidian-forms.md main 1
	rolls Orla obsidian-forms.md main 2
	rolls '2 boars' obsidian-forms.md main 3
	rolls '2 bears' obsidian-forms.md main 4
	refuses 2 'has no column "Age"' t.md '# a\n- `dice: [[t^b]]|Age`\n# b\n|Name|Job|\n|-|-|\n|x|y|\n^b\n' a
	reads 'a 1/1' t.md '- a\n%%\n- a draft\n%%\n<!--\n- another\n-->\n'
}

@test "a link is followed in the file's folder or below it, and nowhere else" {
	rolls stag other-file.md forest 1
	mkdir -p vault/sub
	printf -- '- stag\n^b\n' | tee 'vault/sub/wild beasts.md' >outside.md
	printf -- '- `dice: [](sub/wild%%20beasts.md#^b)`\n' >vault/t.md
	gives stag enctable vault/t.md -p result
	ln -s ../outside.md vault/link.md
	for note in ../outside sub/../../outside link "$PWD/outside" missing; do
		refuses 1 "no file in this one's folder or below it" vault/t.md "- \`dice: [[$note#^b]]\`\n"
	done
	printf -- '- [b#^b]\n- end\n^a\n' >vault/a.md
	printf -- '- [./a#^a]\n^b\n' >vault/b.md
	gives end enctable vault/a.md -r 1,1,2 -p result
}

@test "Hex Describe" {
	odds 'an adder 1/6|a hare 1/3|a grouse 1/2' hex-describe-weights.txt moor
	printf ';moor\n1,[1d1] [red|[colour]|] deer, grazing\n;colour\n1,white\n;old\n1,[same colour]\n' >t.txt
	gives '1 red deer, grazing|1 white deer, grazing' enctable t.txt moor -n 2 -r 1,1,1 -r 1,1,2 -p result
	fails 1 "t.txt:6: table \"old\": Hex Describe's [same ...] is not read" enctable t.txt old
	refuses 3 'expected a whole weight' t.txt ';moor\n1,a\nb\n'
}

@test "dice of two digits, and dice that we don't know" {
	odds 'ebb 1/2|flood 1/2' sixty-six-sides.md
	odds "$(seq -f 'event %g 1/8' 8 | paste -s -d '|' -)" d88.txt
	fails 2 'impossible on d88' enctable "$ROOT/tests/data/tables/d88.txt" -r 19
	odds 'Hail (bad) 1/2|Gale (bad) 1/2' weather-with-die-in-title.md weather
	for dice in 1d6r d6q 1d6+1d6r; do
		refuses 3 "$dice: " t.md "|$dice|x|\n|-|-|\n|1-6|a|\n"
	done
	refuses 2 'its dice are 2d2, but its 3 rows have no numbers' t.txt '2d2\na\nb\nc\n'
	reads 'a 1/2|b 1/2' t.txt 'd2 Things\na\nb\n'
	reads 'a 1/2|b 1/2' t.md 'Roll d6 on entering\n- a\n- b\n'
	reads 'a 1/4|b 3/4' t.md '# d4—Things\n1 a\n2+ b\n'
}

@test "entries that call for more" {
	rolls owl named-subtable.md wilds 1,2
	rolls 'grouse and adder and hare' roll-twice.md moor 4,1,4,2,3
	printf '1 a\n2 b\n3 Roll twice.\n' >t.txt
	gives 'b and a' enctable t.txt -r 3,2,1 -p result
	printf '# a\n- [b]\n- end\n# b\n- [a]\n' >t.md
	gives end enctable t.md b -r 1,1,1,2 -p result
	refuses 1 'without end' t.txt 'Roll twice\n'
	rolls '2 Goblins' counts-after-names.md forest 1
	rolls '3 Wolves' counts-after-names.md forest 2
	rolls 'A snare (1d6 damage)' counts-after-names.md forest 3
}

@test "other formats are refused by name" {
	cd "$ROOT/tests/data/tables"
	cp rolltable-pretty.json weights.yaml upper-bounds.psv "$BATS_TEST_TMPDIR"
	cd "$BATS_TEST_TMPDIR"
	fails 1 'rolltable-pretty.json:1: this is JSON' enctable rolltable-pretty.json
	fails 1 'weights.yaml:2: table "moor": this is an outline of names and values, such as YAML' enctable weights.yaml
	fails 1 'if each number is the top of a range, write the ranges, as 1-10' enctable upper-bounds.psv
	refuses 1 JSON t '["wolves", "bears"]\n'
	reads 'wolves 3/4|bears 1/4' t '<Woods>\n1-3: wolves\n4: bears\n' woods
	refuses 1 HTML t '<sgtable>\n;sky\n1,snow\n2,rain\n'
	refuses 1 HTML t '<table>\n<tr><td>1</td><td>wolves</td></tr>\n</table>\n'
	refuses 2 markup t '# Wilds\n<ul><li>wolves</li>\n<li>bears</li></ul>\n'
	refuses 1 'wiki markup' t '{| class="wikitable"\n|-\n| 1 || wolves\n|-\n| 2 || bears\n|}\n'
	refuses 1 BBCode t '[list]\n[*]wolves\n[*]bears\n[/list]\n'
	refuses 2 LaTeX t '% mine\n\\begin{tabular}{ll}\n1 & wolves \\\\\n2 & bears\n\\end{tabular}\n'
	refuses 2 AsciiDoc t '.Wilds\n|===\n|1 |wolves\n|2 |bears\n|===\n'
}

@test "percents before the entries, and rows side by side" {
	refuses 1 'starts with a percent' t '30% wolves\n70% bears\n'
	refuses 1 'starts with a percent' t '- 30% wolves\n- 70% bears\n'
	refuses 1 'more than one row' t '01-50 wolves 51-00 bears\n'
	refuses 1 'more than one row' t '1 wolves   3 elk\n2 bears    4 owls\n'
	printf '1 a pack of 3 wolves\n2 a bear\n' >t
	gives 'a pack of 3 wolves 1/2|a bear 1/2' enctable t --odds -p value,chance
}

@test "settings files, and other generators' lists" {
	refuses 2 'names and values' t.toml '[moor]\nwolves = 3\nbears = 1\n'
	refuses 1 'names and values' t.ini 'name=Moor\n1=wolves\n2=bears\n'
	refuses 2 'is indented' t 'animal\n  wolf\n  bear\n'
	refuses 2 markup t 'wolf\nbear^3\nelk\n'
	refuses 1 markup t '{wolf|bear} cubs\nelk\n'
	refuses 2 'out of order' t 'Table: Moor\n3:wolves\n2:bears\n1:elves\n'
	refuses 3 'is numbered, and others are not' t 'wolves\nbears\n3:elves\nelk\n'
	reads 'wolves 1/2|bears 1/2' t.yaml 'moor:\n  - wolves\n  - bears\nfen:\n  - eels\n' moor
	reads 'wolves 3/4|bears 1/4' t.yaml 'moor:\n  1-3: wolves\n  4: bears\n'
	reads 'wolves 3/4|bears 1/4' t.rst '+-----+--------+\n| d4  | Result |\n+=====+========+\n| 1-3 | wolves |\n+-----+--------+\n| 4   | bears  |\n+-----+--------+\n'
}

@test "numbers after the entry" {
	refuses 1 'ends with a number' t 'Wolves (1-3)\nBears (4-5)\nElves (6)\n'
	refuses 1 'ends with a number' t '- Wolves: 50%\n- Bears: 30%\n- Elves: 20%\n'
	refuses 1 'ends with a number' t 'Wolves ..... 01–60\nBears ...... 61–00\n'
	refuses 1 'ends with a number' t.csv 'wolves;3\nbears;1\n'
	refuses 1 'may be a header or an entry' t.csv 'wolves,1-3\nbears,4-6\n'
	reads 'Wolves 3/4|Bears 1/4' t.md '|Who|When|\n|-|-|\n|Wolves|1-3|\n|Bears|4|\n'
	reads 'Room 1 1/2|Room 2 1/2' t 'Room 1\nRoom 2\n'
	refuses 3 '"wolves" is not a number' t.md '| 1 | 2 |\n|-|-|\n| wolves | bears |\n'
}

@test "memory follows the size of the file" {
	repeat 3000000 $'a\n' >t.txt
	fails 1 'past the limit of 250,000 rows' capped 115 enctable t.txt
	repeat 250000 $'a\n' >t.txt
	gives d250000 capped 64 enctable t.txt -p dice
	repeat 100001 $'# a\nb\n' >t.md
	fails 1 'limit of 30,000 tables' capped 64 enctable t.md
}

# briskly COMMAND ...: it is killed after 20 seconds of work
briskly() (
	ulimit -t 20
	"$@"
)

@test "time follows the size of the file" {
	repeat 200000 $'| |\n|-|\n' >t.md
	fails 1 'no table found' briskly enctable t.md
	repeat 200000 $',|\n' >t.md
	fails 1 'no table found' briskly enctable t.md
	{ echo "$(seq -s , 9000) a" && repeat 200000 $'  b\n'; } >t.txt
	gives d9000 briskly enctable t.txt --list -p dice
	{ printf '# a\nb\nc\n' && repeat 400000 $'\n'; } >t.md
	gives d2 briskly enctable t.md -p dice
}

@test "the manual's jq line converts Foundry's JSON" {
	command -v jq >/dev/null || skip 'needs jq'
	sed -n '/^jq -r/,/table.csv$/p' "$ROOT/man/overland.5" >convert.sh
	cp "$ROOT/tests/data/tables/rolltable-pretty.json" table.json
	sh convert.sh
	gives 'Moor Grouse 1/2|Moor Adder 1/2' enctable table.csv --odds -p table,value,chance
}

@test "dice in the prose above a table count only if they are the only ones, and fit it" {
	reads 'a 1/4|b 1/2|c 1/4' t.md '# Ruins\nRoll 2d2 and read on.\n\n2. a\n3. b\n4. c\n'
	reads 'a 1/2|b 1/2' t.md '# Ruins\nRoll a d2 at dusk.\n1. a\n2. b\n'
	reads 'a 1/3|b 1/3|c 1/3' t.md '# Ruins (d3)\nThey lie 1d2 miles apart.\n1. a\n2. b\n3. c\n'
	for prose in 'They lie 1d2 miles apart.' 'd2 by day, d3 at night' 'Roll d3 by night and d2 by day' \
		'They lie 2d3kl1 miles apart' 'Each hour, roll 1d2.'; do
		refuses 3 'which may not be its dice' t.md "# Ruins\n$prose\n1. a\n2. b\n3. c\n"
	done
	reads 'x 1/3|y 1/3|z 1/3' t.md '# Types\nRoll 1d2:\n\n1. rat\n2. bat\n\nOther\n\n1. x\n2. y\n3. z\n' other
	refuses 5 'which may not be its dice' t.md '# Rain\nRoll 1d2 and add the clouds.\nSkip this in May.\n\n1. a\n2. b\n3. c\n'
	refuses 3 'which may not be its dice' t.md '# Rain\nAdd 1 to the d2 in May.\n1. a\n1. b\n1. c\n'
	reads 'none 3/4|wolves 1/4' t.md '# Moor\n- **Each watch**: Roll d4\n  - 1-3: none\n  - 4: wolves\n' moor
	for name in woods 'Woods (Roll 1d2)'; do
		reads 'a 1/2|b 1/2' t.md '# Woods (Roll 1d2)\n1. a\n2. b\n# Fen\n1. c\n' "$name"
	done
	reads 'a 1/2|b 1/2' t.md '# Rain (d2)\n1. a\n1. b\n'
	refuses 2 'seems to be a row' t.txt 'Swamp:\n1 gas, 1d2+1\n2\tflies\n3\tmud\n'
}

@test "a line that introduces a table is neither a table nor its name" {
	table='|d2|Encounter|\n|-|-|\n|1|eel|\n|2|hag|\n'
	reads 'eel 1/2|hag 1/2' t.md "# Swamp\n*Source: a book, p. 2*\n\n**Level 1**\n\n\`dice: [[t#^a]]\`\n\n$table^a\n"
	refuses 2 'may introduce the table below' t.md "# Swamp\nFrom a book\nPage 2\n## Deep\n$table" swamp
	reads 'eel 1/2|hag 1/2' t.md "# Swamp\nCheck each hour.\nThen 1d2:\n\n$table# Hills\n- goat\n" swamp
	reads 'eel 1/2|hag 1/2' t.md '# Swamp\nRoll on this:\n- eel\n- hag\n# Hills\n- goat\n' swamp
	reads 'rat 1/2|bat 1/2' t.md '# Dungeon\n**Upper**\n1:rat\n2:bat\n**Lower**\n1:orc\n2:elf\n' upper
	reads 'eel 1/2|hag 1/2' t.md '**Hills**\nRoll 1d2:\n1. goat\n2. roc\n\n**Swamp**\nRoll 1d2:\n1. eel\n2. hag\n' swamp
	for first in "$table" '- eel\n- hag\n'; do
		printf '%b' "# Swamp\n$first\nRoll for treasure:\n1. tin\n2. gold\n" >t.md
		encdie swamp -r 6 | gives hag enctable t.md -r 2 -p creature
	done
	reads 'eel 1/2|hag 1/2' t.md "#plans #tools\nSee [[Road]]\n# Swamp\nWho knows\nwhat is here?\n## Deep\n$table"
	reads 'a 1/3|b 1/3|c 1/3' t.md '**a**\n**b**\n**c**\n'
}

@test "lists that other programs keep" {
	refuses 1 reStructuredText t.rst '.. list-table::\n\n   * - 1-3\n     - wolves\n'
	refuses 1 'a Roll20 script' t '!import-table --W --show\n!import-table-item --W --wolves --3 --\n'
	refuses 1 'Inspiration Pad' t.ipt 'Table: Sky\n1:snow\n2:rain\n3:sun\n'
	refuses 5 'indented differently' t 'creature\n  wolves\n  bear\n\nplace\n  brook\n'
	refuses 2 'more than one row' t '# Wilds\nMoor:1:adder 2-3:hare\nFen:1-2:eel 3:newt\n'
	for line in ':min: 1' '@weight 3' '// a remark' '= Moor =' '$beast' '\033[1mowls'; do
		refuses 2 markup t "wolves\n$line\nbears\n"
	done
	reads 'wolves 1/2|bears 1/2' t.org '* Forest\n- wolves\n- bears\n* Swamp\n- eels\n' forest
	reads 'wolves 3/4|bears 1/4' t.org '| 1--3 | wolves |\n| 4 | bears |\n'
	reads 'camel 3/4|roc 1/4' t '| Score | Monster |\n| 1->3 | camel |\n| 4->4 | roc |\n'
	reads 'a {.5 gp coin 1/3|Mr. Bones waits 1/3|a {.5} b 1/3' t.md '- a {.5 gp coin\n- ![[Mr. Bones]] ![[b.JPG|300]] waits\n- a {.5} b\n'
	reads 'a glade 1/2|a map, Ford 1/2' t.md '# Sites {.wide}\n1. ![[a.png]] a glade\n2. ![a map](b.png), ![[Ford]]\n' sites
}

@test "columns that say when, where and how many" {
	for corner in Weather 'Roll (1d100)'; do
		table="|$corner|Spring|Winter|\n|-|-|-|\n|Dry|01-60|-|\n|Snow|61-00|01-00|\n"
		reads 'Dry 3/5|Snow 2/5' t.md "$table" spring
		reads 'Snow 1/1' t.md "$table" winter
	done
	reads '1d3 trolls; 5 1/1' t.csv 'd1,CR,Monster,Number\n1,5,trolls,1d3\n'
	printf 'Terrain,Encounter\nForest,wolves\nSwamp,eels\n' >t.csv
	encdie forest -r 6 | fails 1 't.csv:2: table "t": rows are not picked by a column of terrains' enctable t.csv
}

@test "a column that stops short is refused, unless the dice are named" {
	for cell in - ''; do
		refuses 2 'may be shorter than the columns beside it' t.csv "Die,Clear,City\n1,orc,thief\n2,elf,$cell\n" city
	done
	reads 'orc 1/2|elf 1/2' t.csv 'Die,Clear,City\n1,orc,thief\n2,elf,-\n' clear
	reads 'thief 1/2|- 1/2' t.csv 'd2,Clear,City\n1,orc,thief\n2,elf,-\n' city
	printf 'Roll,Name,Description\n1,ravens,\n2,a giant,\n' >t.csv
	gives '' enctable t.csv --check
}

@test "notes that only look like a file's one table are not drawn from" {
	printf '# Forest (d2)\n## 1. Wolves\nThey are hungry.\n## 2. Fairy\n- she sings\n- she bites\n' >t.md
	encdie forest -r 6 | fails 1 't.md:5: table "2. Fairy": its heading is numbered' enctable t.md
	gives 'she bites' enctable t.md '2. Fairy' -r 2 -p result
	reads 'eel 1/2|hag 1/2' t.md '## 2. Swamp encounters\n- eel\n- hag\n'
	for text in https://example.org/tables '[my tables](https://example.org)' 'These are my tables.'; do
		printf '# Forest\n\n%s\n' "$text" >t.md
		fails 1 'no table found' enctable t.md
	done
	printf '# Road\n1. wolves\n2. bear\n\nCity:\n\nd1. A thief runs by.\nd2. A cat crosses.\n' >t.md
	encdie city -r 6 | fails 1 'no table for city' enctable t.md
	printf '# Forest\nIt is dark.\n## Band I\n1. wolves\n' >t.md
	encdie forest -r 6 | gives wolves enctable t.md -p creature
	printf '# Spring weather\n1. sun\n2. rain\n' >t.md
	encdie forest -r 6 | fails 1 'no table for forest' enctable t.md
	printf 'Creature,Hex\ngolem,Mountain\nboar,"Forest, Hills"\n' >t.csv
	encdie forest -r 6 | fails 1 'a column of terrains' enctable t.csv
}

@test "a link that the file defines is its words, and a bold line is a name" {
	printf '# Moor\n1. 2d1 [Wolves]\n2. [#Relics]\n\n[Wolves]: ./wolf.png\n[Relics]: #relics\n# Relics\n- a cup\n' >t.md
	gives '2 Wolves|a cup' enctable t.md moor -n 2 -r 1,2 -r 2 -p result
	refuses 2 'both a table and a link' t.md '# Moor\n- Roll on [Relics]\n# Relics\n- a cup\n\n[Relics]: #relics\n' moor
	reads 'Bandits 3/4|Satyr 1/4' t.md '|Encounter (d4)|Plains|Forest|\n|-|-|-|\n|[[Bandits]]|1-3|-|\n|[[Satyr]]|4|1-4|\n' plains
	reads 'Footsteps - A ghost follows. 1/2|Rats and mice 1/2' t.md '1. **Footsteps**\n   A ghost follows.\n2. **Rats**\n   and mice\n'
}
