/* Which label players may read, maps made of loose words, and every fault of a file at once. */
#include "check.h"
#include "map/map.h"

static struct rules rules;
static struct buffer said;

static void load(struct map *map, const char *text)
{
	FILE *file = fopen("map.txt", "w");

	fputs(text, file);
	fclose(file);
	CHECK(map_load(map, "map.txt", &rules), "%s", fault_message());
}

static void check_labels(void)
{
	static const struct {
		const char *text, *label, *hidden;
	} cases[] = {
		{ "0101 village \"Tollen\"\n0101 cave \"Lair\"", "Tollen", "Lair" },
		{ "0101 cave \"Lair\"\n0101 village \"Tollen\"", "Tollen", "Lair" },
		{ "0101 \"Lair\" cave\n0101 village", "", "Lair" },
		{ "0101 village\n0101 cave \"Lair\"", "", "Lair" },
		{ "0101 village\n0101 cave\n0101 \"Lair\"", "", "Lair" },
		{ "0101 village\n0101 ruined-tower \"Lair\"", "", "Lair" },
		{ "0101 cave \"Lair\" village \"Tollen\"", "Tollen", "Lair" },
		{ "0101 village \"Tollen\" \"Lair\"", "Tollen", "Lair" },
		{ "0101 \"Lair\"\n0101 village \"Tollen\"", "Tollen", "Lair" },
		{ "0101 village\n0101 \"Tollen\"", "Tollen", "" },
		{ "0101 village \"Tollen\"\n0101 village \"Tollen\"", "Tollen", "" },
		{ "0101 village \"Ashby\"\n0101 \"The Marches\" 40 rotate(30)", "Ashby", "" },
		{ "0101 town \"GM notes/Cult of Ashby|Ashby\"", "Ashby", "" },
		{ "0101 town \"[[Cult of Ashby|Ashby]]\"", "Ashby", "" },
		{ "0101 town owner=\"The lich\" name=\"Ashby\" 20", "Ashby", "" },
		{ "0101 forest inn \"Wererats|The Hanged Man\"", "The Hanged Man",
		    "The Hanged Man" },
		{ "0101 forest \"Mirk\"\n0101 cave \"Lair\"", "Mirk", "Mirk; Lair" },
	};
	struct map map;

	for (size_t i = 0; i < LENGTH(cases); i++) {
		load(&map, cases[i].text);
		CHECK(span_is(map.cells->label, cases[i].label), "%s", cases[i].text);
		CHECK(span_is(map.cells->hidden, cases[i].hidden), "%s", cases[i].text);
		map_free(&map);
	}
}

static void note(const char *format, ...) PRINTF(1);

static void note(const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	buffer_vprintf(&said, format, arguments);
	va_end(arguments);
}

static void check_loose_words(void)
{
	static const char *const words[] = { "Haunted forrest", "Dense Forest/Hills (with a cave).",
		"", "Village" };
	struct map map;

	map_start(&map, &rules, WORDING_LOOSE);
	for (int i = 0; i < (int)LENGTH(words); i++)
		CHECK(
		    map_add(&map, (struct hex){ 1, i + 1 }, span_of(words[i]), span_of("Name"), 0),
		    "%s", fault_message());
	CHECK(map_finish(&map) && map.count == 2, "%zu hexes", map.count);
	const struct cell *wood = map_cell(&map, (struct hex){ 1, 2 }),
	                  *village = map_cell(&map, (struct hex){ 1, 4 });

	CHECK(map_tile(&map, wood)->ground.terrain->kind == TERRAIN_FOREST, "the first of a tie");
	CHECK(strcmp(map_tile(&map, wood)->feature, "cave") == 0, "only the known feature");
	CHECK(span_is(wood->hidden, "Name") && span_is(village->label, "Name"), "the labels");
	map_note_assumed(&map, note);
	CHECK(strstr(said.data, "left off the map: 0101 (Haunted forrest) 0103") != NULL, "%s",
	    said.data);
	map_free(&map);
}

static void report(const char *message)
{
	note("%.10s", message);
}

static void check_all_faults(void)
{
	struct map map;

	said.used = 0;
	fault_reporter = report;
	load(&map,
	    "0101 grass\n012 grass\n0103 grass \"\n0104 lava\n0105 lava\n0101-0102 raod\n"
	    "0101-0102\n0101-0102 road\n");
	CHECK(span_is(buffer_span(&said),
	          "map.txt:2:map.txt:3:map.txt:4:map.txt:5:map.txt:6:map.txt:7:"),
	    "%s", said.data);
	CHECK(map.cells->ways[WAY_ROAD] != 0, "the last line is still read");
	map_free(&map);
}

int main(void)
{
	rules_standard(&rules);
	check_labels();
	check_loose_words();
	check_all_faults();
	return 0;
}
