/* Hex keys. The operand is the folder of examples. */
#include <sys/stat.h>
#include <unistd.h>

#include "files.h"
#include "map/hex_entry.h"
#include "map/world.h"

static struct rules rules;
static struct hex_key key;

static void load(const char *path)
{
	hex_key_free(&key);
	CHECK(hex_key_load(&key, path), "%s", fault_message());
}

static struct hex_entry entry_at(int x, int y)
{
	struct hex_entry entry;

	CHECK(hex_key_entry(&key, (struct hex){ x, y }, &entry), "%02d%02d in %s: %s", x, y,
	    key.document.path, fault_message());
	return entry;
}

static void check_hexes(const char *expected)
{
	struct buffer list = { 0 };
	char text[HEX_TEXT_SIZE];
	struct hex hex;

	for (size_t at = 0; hex_key_next(&key, &at, &hex);)
		buffer_printf(
		    &list, "%s%.*s", list.used > 0 ? " " : "", SPAN(hex_format(hex, text)));
	CHECK_TEXT(buffer_span(&list), expected);
	buffer_free(&list);
}

static void check_the_usual(const char *path)
{
	load(path);
	check_hexes("0101 0102 0305 1012");
	struct hex_entry entry = entry_at(3, 5);

	CHECK_TEXT(entry.title, "The Inn");
	CHECK_TEXT(entry.opening, "Kept by \"Marl\", a wererat.");
	CHECK_TEXT(entry.text, "Kept by \"Marl\", a wererat.\nBeds are cheap.\nWolves roam here.");
	CHECK_TEXT(entry.seen, "Smoke, and a sign.");
	CHECK_TEXT(entry.found, "Saddles.");
	CHECK_TEXT(entry.halt, "Do they stop?");
	CHECK_TEXT(entry.table, "Wolves");
	CHECK_TEXT(entry.region, "The Wood");
	CHECK_TEXT(entry.terrain, "hills");
	CHECK(entry.own && entry.halts && entry.has_danger && entry.danger == DANGER_NORMAL &&
	        !entry.has_owner,
	    "%s", path);
	entry = entry_at(1, 2);
	CHECK_TEXT(entry.title, "The Wood");
	CHECK_TEXT(entry.seen, "Dark trees.");
	CHECK_TEXT(entry.terrain, "forest");
	CHECK(!entry.own && !entry.halts && entry.danger == DANGER_VERY && entry.found.length == 0,
	    "%s", path);
	entry = entry_at(10, 12);
	CHECK(entry.has_owner && entry.owner == OWNER_MAGIC_USER && entry.level == 14 &&
	        entry.has_alignment && entry.alignment == ALIGNMENT_CHAOTIC && !entry.has_danger,
	    "%s", path);
	CHECK(!hex_key_entry(&key, (struct hex){ 2, 2 }, &entry) && !faulted, "%s", path);
}

static void three_forms_agree(void)
{
	check_the_usual(write_file("key.md",
	    "---\ntitle: Key\n---\n# The war of 1066\nSeen: by nobody\n"
	    "## The Wood (0101-0102, 0305)\nWolves roam here.\n\nSeen: Dark trees.\nTable: Wolves\nDanger: very dangerous\nTerrain: forest\n"
	    "### Hex 0305: The Inn\nKept by \"Marl\",\na *wererat*.\n\n- **Seen:** Smoke,\n  and a sign.\n- **Found**: Saddles.\n\nBeds are cheap.\n"
	    "> Halt: Do they stop?\n\nDanger:: Normal\nTerrain: hills\n<!--\nSeen: a draft\n-->\n"
	    "## 1012\nOwner: Chaotic magic-user 14\n## 2024-01-05 session\nFound: a bug\n"));
	mkdir("notes", 0777);
	write_file("notes/0305 The Inn.md",
	    "---\nseen: \"Smoke, and a sign.\"\nfound: >\n  Saddles.\ndanger: normal\nterrain:\n  - hills\n---\n# 0305 The Inn\n\n"
	    "Kept by \"Marl\", a wererat.\n\nBeds are cheap.\nHalt: Do they stop?\n");
	write_file("notes/The Wood.md",
	    "---\nhexes: [0101, 0102, 0305]\nseen: Dark trees.\ntable: \"[[Wolves]]\"\ndanger: very-dangerous\nterrain: [forest]\n---\nWolves roam here.\n");
	write_file("notes/hex-1012.md", "Owner: Ulf the Red, a 14th level chaotic magic user\n");
	write_file("notes/README.md", "Seen: nothing\n");
	write_file("notes/0101.png", "");
	check_the_usual("notes/");
	write_file("notes/far.md", "---\nhexes:\n  - \"0701\"\n  - 702\n---\n");
	load("notes");
	check_hexes("0101 0102 0305 0701 0702 1012");
	check_the_usual(write_file("key.csv",
	    "Hex key, as of May\n\nHEX #,Name,Description,Seen,Found,Table,Danger,Owner,Halt,Terrain\r\n"
	    "305,The Inn,\"Kept by \"\"Marl\"\",\na wererat.\",\"Smoke, and a sign.\",,,normal,,Do they stop?,hills\r\n"
	    ",,Beds are cheap.,,Saddles.\r\nThe north\r\n"
	    "\"101, 102, 305\",The Wood,Wolves roam here.,Dark trees.,,Wolves,Very dangerous,,no,forest\r\n"
	    "1012.0,,,,,,,chaotic magic-user 14\r\n"));
	check_the_usual(write_file("table.md",
	    "Some prose.\n\n| Title | hex_key | Notes | Seen | Found | Table | Danger | Owner | Halt | Terrain |\n|-|-|\n"
	    "| The Inn | 0305 | Kept by \"Marl\", a wererat. | Smoke, | Saddles. | | normal | | Do they stop? | hills |\n"
	    "| The Wood | 0101-0102, 0305 | Wolves roam here. | Dark trees. | | Wolves | very dangerous | | | forest |\n"
	    "| The Inn | 03.05 | Beds are cheap. | and a sign. |\n| | 1012 | | | | | | magic-user, level 14, chaotic |\n"));
}

static void an_older_key_tells_nothing(void)
{
	load(write_file("old.md",
	    "# 1.2 Hexes\n## 0101 1000 Steps\nA stair. Seen from afar, it glows.\nDangers: many\nOwner: Baron Ulf\n### Cellar\nRats.\n"
	    "| Hex | Way |\n|-|-|\n| 0909 | tunnel |\n## 100 things\nSeen: not in a hex\n"));
	check_hexes("0101");
	struct hex_entry entry = entry_at(1, 1);

	CHECK_TEXT(entry.title, "1000 Steps");
	CHECK_TEXT(entry.opening, "A stair. Seen from afar, it glows.");
	CHECK_TEXT(entry.text,
	    "A stair. Seen from afar, it glows.\nDangers: many\n### Cellar\nRats.\n| Hex | Way |\n| 0909 | tunnel |");
	CHECK(!entry.has_owner && !entry.has_danger, "%.*s", SPAN(entry.text));
	hex_key_each_public(&key, tell_text);
	load(write_file("old.tsv", "Hex\tSeen\tLoot\tNotes\n101\tyes\tgold\ta cave\n"));
	hex_key_each_public(&key, tell_text);
	CHECK_TEXT(buffer_span(&told), "");
	CHECK_TEXT(entry_at(1, 1).text, "Loot: gold\na cave");
	CHECK_TEXT(entry_at(1, 1).opening, "a cave");
}

static void a_field_ends_with_its_line(void)
{
	load(write_file("k.md",
	    "## 0101\nSeen: an inn %%of rats%%\nkept by a wererat\n- Found: a well\n    - poisoned\n\nHalt:\n"));
	hex_key_each_public(&key, tell_text);
	CHECK_TOLD("k.md:2: an inn", "k.md:4: a well");
	CHECK_TEXT(entry_at(1, 1).seen, "an inn");
	CHECK_TEXT(entry_at(1, 1).found, "a well");
	CHECK(entry_at(1, 1).halts && entry_at(1, 1).line == 1, "a bare Halt");
}

static void the_smaller_region_wins(void)
{
	struct buffer text = { 0 };

	buffer_puts(&text,
	    "## Vale: 0101-0303\nSeen: vale\nFound: flint\n## 0202, 0203 Copse\nSeen: copse\n## 0101\n");
	for (int i = 0; i < 100; i++)
		buffer_printf(&text, "Ten bytes.%s", i == 99 ? "\n" : " ");
	load(write_file("k.md", text.data));
	buffer_free(&text);
	CHECK_TEXT(entry_at(2, 3).seen, "copse");
	CHECK_TEXT(entry_at(2, 3).found, "flint");
	CHECK_TEXT(entry_at(3, 2).seen, "vale");
	CHECK(entry_at(1, 1).opening.length == 36 * 11 - 1, "whole sentences within 400 bytes");
}

static void faults_come_with_their_lines(void)
{
	struct hex_entry entry;
	struct tables tables;
	struct map map;

	CHECK(
	    map_load(&map, write_file("m.txt", "0101 forest\n0102 hills\n0103 hills\n"), &rules) &&
	        tables_load(&tables, write_file("t.md", "# Wolves\n- wolf\n"), &rules),
	    "%s", fault_message());
	load(write_file("k.md",
	    "## 0101\nDanger: spicy\nOwner: wizzard 3\nTable: Wovles\n## 0909\nTable: wolves\nTable: bears\n"
	    "## 0102, 0103\nOwner: Chaotc elf\n"));
	CHECK(!hex_key_entry(&key, (struct hex){ 1, 1 }, &entry), "a bad field");
	check_fault("k.md:2: Danger: spicy");
	fault_reporter = tell_fault;
	hex_key_check(&key, &map, &tables);
	CHECK_TOLD("k.md:5: hex 0909 is not on the map", "k.md:2: Danger: spicy",
	    "k.md:3: Owner: can't place \"wizzard\"",
	    "k.md:4: t.md has no table named \"Wovles\"; did you mean Wolves?",
	    "k.md:9: Owner: can't place \"Chaotc\"",
	    "k.md:7: this hex already has its table, on line 6");
	load(write_file("k.csv", "Hex,Notes\n0101,a\n12,b\n0102,c,d\n"));
	CHECK_TOLD("k.csv:3: \"12\" is not a hex", "k.csv:4: the row has more cells");
	fault_reporter = NULL;
	hex_key_free(&key);
	CHECK(!hex_key_load(&key, "t.md"), "no hexes");
	check_fault("t.md: no hex found");
	tables_free(&tables);
	map_free(&map);
}

static void a_key_can_be_the_world(void)
{
	struct map map;

	CHECK(
	    world_load(&map,
	        write_file("w.csv",
	            "Hex,Name,Terrain\n101,Lair,\"Dense forest, castle\"\n102,Camp,lovely\n103,,Hills\n"),
	        &rules),
	    "%s", fault_message());
	const struct cell *cell = map_cell(&map, (struct hex){ 1, 1 });

	CHECK(map.count == 2 && map.left_off.count == 1 && cell != NULL &&
	        cell->label.length == 0 && cell->hidden.length == 0,
	    "%zu", map.count);
	CHECK(map_tile(&map, cell)->ground.terrain->kind == TERRAIN_FOREST &&
	        map_tile(&map, cell)->place == PLACE_CASTLE,
	    "0101");
	map_free(&map);
	CHECK(
	    world_load(&map,
	        write_file("w.md", "# 0101 is home\n```text-mapper\n0101 swamp\n```\n"), &rules) &&
	        map.count == 1,
	    "%s", fault_message());
	map_free(&map);
	CHECK(!world_load(&map, write_file("w.md", "## 0101\nA swamp.\n"), &rules), "no terrain");
	check_fault("no hex in this key has a terrain");
	map_free(&map);
	CHECK(!world_load(&map, write_file("w.md", "|Hex|Terrain|\n|-|-|\n|0101|Wolds|\n"), &rules),
	    "a strange terrain");
	check_fault("no terrain in this key is known: 0101 (Wolds)");
	map_free(&map);
	CHECK(!world_load(&map, write_file("w.md", "|Hex|Terrain|\n|-|-|\n|1_1|hills|\n"), &rules),
	    "a strange hex");
	check_fault("w.md:3: \"1_1\" is not a hex");
	map_free(&map);
}

static void the_example_is_sound(const char *folder)
{
	struct tables tables;
	struct map map;

	CHECK(chdir(folder) == 0 && world_load(&map, "marches.txt", &rules) &&
	        tables_load_builtin(&tables, &rules),
	    "%s", fault_message());
	load("marches-key.md");
	hex_key_check(&key, &map, &tables);
	CHECK(!faulted, "%s", fault_message());
	CHECK_TEXT(entry_at(7, 5).table, "Haunted");
	CHECK(entry_at(3, 3).halts && entry_at(8, 3).level == 11, "the inn and the castle");
	tables_free(&tables);
	map_free(&map);
}

int main(int argc, char **argv)
{
	CHECK(argc == 2, "name the folder of examples");
	rules_standard(&rules);
	three_forms_agree();
	an_older_key_tells_nothing();
	a_field_ends_with_its_line();
	the_smaller_region_wins();
	faults_come_with_their_lines();
	a_key_can_be_the_world();
	the_example_is_sound(argv[1]);
	hex_key_free(&key);
	return 0;
}
