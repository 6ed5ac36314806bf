/*
 * Reads a Text Mapper file, or that block of an Obsidian note. Each line is a hex, a path, an
 * option or drawing. Any other is refused if it looks meant for one of those, or else is listed.
 */
#include <ctype.h>

#include "house/spelling.h"
#include "map/text_mapper.h"

enum { PARTS_MOST = 16, NO_LEVEL = INT32_MIN };

static word_list options = { "horizontal", "swap-even-odd", "coordinates-format", "global", NULL };

/* What each option adds to the layout, which has a bit for each. */
static const enum layout changes[LENGTH(options)] = { LAYOUT_POINTY, LAYOUT_FLAT_SWAPPED };
_Static_assert((LAYOUT_POINTY | LAYOUT_FLAT_SWAPPED) == LAYOUT_POINTY_SWAPPED, "layouts add up");

struct loading {
	struct map *map;
	size_t first, end; /* the lines that hold the map */
	size_t first_path;
	long steps; /* of all paths */
	int level;
};

/* A label goes with the words before it. A line's only label goes with all its words. */
static bool read_hex(struct map *map, struct hex hex, struct span text, size_t line)
{
	struct labelled part;
	struct span label = SPAN_EMPTY, words = SPAN_EMPTY;
	int labels = 0, parts = 0;

	while (map_label_take(&text, &part)) {
		if (++parts > PARTS_MOST)
			return fail("more than the limit of %d labels on a line", PARTS_MOST);
		if (part.label.length > 0 && labels++ > 0) {
			if (!map_add(map, hex, words, label, line))
				return false;
			words = SPAN_EMPTY;
		}
		label = part.label.length > 0 ? part.label : label;
		words = map_join_text(map, words, " ", part.words);
	}
	if (labels > 1 && part.words.length > 0)
		return fail("%.*s: which label is this for? Write each label after its own words",
		    BRIEF(part.words));
	words = map_join_text(map, words, " ", part.words);
	if (parts > 0 && labels == 0 && words.length == 0)
		return !faulted;
	return !faulted && map_add(map, hex, words, label, line);
}

static bool read_option(struct map *map, struct span text)
{
	struct span name = span_cut(&text, " \t");
	struct nearest nearest = { .typed = name };
	int option = word_find(options, name);

	for (int i = 0; option < 0 && options[i] != NULL; i++)
		nearest_offer(&nearest, options[i]);
	if (nearest.word != NULL)
		return fail("%.*s: unknown option; did you mean %s?", BRIEF(name), nearest.word);
	if (option < 0)
		return false;
	text = span_trim(span_cut(&text, "#"));
	if (changes[option] != LAYOUT_FLAT && text.length > 0)
		return fail(
		    "option %s takes no value; to turn it off, remove the line", options[option]);
	map->layout |= changes[option];
	return true;
}

static bool is_drawing(struct span text)
{
	static word_list commands = { "include", "license", "other", "url", "text", "glow", "label",
		NULL };
	static word_list definitions = { "attributes", "path", "lib", "xml", NULL };
	struct span first = span_cut(&text, " \t"), second;

	if (first.length == 0 || char_is_among(first.text[0], "#<") ||
	    word_find(commands, first) >= 0)
		return true;
	return !span_is_made_of(first, "0123456789-.") && span_next(&text, " \t", &second) &&
	    word_find(definitions, second) >= 0;
}

/* With a number, or with one where O or l stands for a digit. */
static bool starts_like_hex(struct span text)
{
	struct span first = span_cut(&text, " \t");
	size_t digits = 0;

	span_take_prefix(&first, "-");
	for (size_t i = 0; i < first.length; i++)
		digits += isdigit((unsigned char)first.text[i]) != 0;
	return digits > 0 &&
	    (isdigit((unsigned char)first.text[0]) || (first.length == 4 && digits == 3));
}

/* As in "- 0101 forest" or "Hex 0101: old road". */
static bool has_hex_within(const struct rules *rules, struct span text)
{
	static const char separators[] = " \t,;:|*\"'`()[]{}=-";
	struct span rest = text, word;
	struct hex hex;
	bool numbered = false;
	int level;

	while (!numbered && span_next(&rest, separators, &word))
		numbered = hex_take(&word, &hex, &level);
	while (numbered && span_next(&text, separators, &word))
		if (tile_is_word(rules, word) || map_path_way(word) != WAYS)
			return true;
	return false;
}

static bool read_other(struct map *map, struct span text, size_t line)
{
	struct span rest = text, first = span_cut(&rest, " \t");

	if (is_drawing(text))
		return true;
	if (span_distance(first, "option") <= 1 && read_option(map, span_trim(rest)))
		return true;
	if (faulted)
		return false;
	if (starts_like_hex(text) || has_hex_within(map->rules, text))
		return fail("%.*s: expected a hex such as 0104 forest, a path such as "
		            "0101-0303 road, or # before a comment",
		    BRIEF(text));
	map_skip_line(map, line);
	return true;
}

/* Paths wait until every hex and option is known. */
static bool read_line(struct loading *loading, size_t line)
{
	struct span text = document_line(&loading->map->document, line), rest = text;
	struct hex hex;
	int level;

	if (!hex_take(&rest, &hex, &level))
		return read_other(loading->map, text, line);
	if (level != loading->level)
		map_skip_line(loading->map, line);
	else if (!map_path_follows(rest))
		return read_hex(loading->map, hex, rest, line);
	else if (line < loading->first_path)
		loading->first_path = line;
	return true;
}

static bool read_path(struct loading *loading, size_t line)
{
	struct span text = document_line(&loading->map->document, line);
	struct hex hex;
	int level;

	if (!hex_take(&text, &hex, &level) || level != loading->level || !map_path_follows(text))
		return true;
	return map_path_read(loading->map, hex, text, line, &loading->steps);
}

static bool read_each(struct loading *loading, size_t first, bool (*read)(struct loading *, size_t))
{
	for (size_t line = first; line < loading->end && fault_pass(); line++)
		if (!read(loading, line))
			document_blame(&loading->map->document, line);
	return fault_pass();
}

/* Level 0, or else the first. */
static int find_level(const struct loading *loading)
{
	int first = NO_LEVEL, level;

	for (size_t line = loading->first; line < loading->end && first != 0; line++) {
		struct span text = document_line(&loading->map->document, line);
		struct hex hex;

		if (hex_take(&text, &hex, &level) && !map_path_follows(text) &&
		    (first == NO_LEVEL || level == 0))
			first = level;
	}
	return first;
}

static bool take_fence(struct span *line)
{
	return span_take_prefix(line, "```") || span_take_prefix(line, "~~~");
}

/* Forks of the Obsidian port have names of their own, such as crawl-mapper. */
bool map_fence_opens(struct span line)
{
	struct span word;

	return take_fence(&line) && span_next(&line, "`~ \t", &word) &&
	    span_take_suffix(&word, "mapper");
}

/* In an Obsidian note, the map is the first such block. */
static void find_fence(struct loading *loading)
{
	const struct document *document = &loading->map->document;

	for (size_t line = 0; line < document->count; line++) {
		struct span text = document_line(document, line);
		bool opens = map_fence_opens(text);

		if (loading->first > 0 && line < loading->end && take_fence(&text))
			loading->end = line;
		else if (loading->first > 0 && opens)
			map_skip_line(loading->map, line);
		else if (opens)
			loading->first = line + 1;
	}
}

bool map_load(struct map *map, const char *path, const struct rules *rules)
{
	map_start(map, rules, WORDING_TILES);
	if (!document_load(&map->document, path))
		return false;
	struct loading loading = { .map = map, .end = map->document.count, .first_path = SIZE_MAX };

	find_fence(&loading);
	loading.level = find_level(&loading);
	if (read_each(&loading, loading.first, read_line) && map->count == 0)
		return fail("%s: no hexes found; expected a Text Mapper file, with lines such as "
		            "0104 forest",
		    path);
	return !faulted && map_finish(map) && read_each(&loading, loading.first_path, read_path);
}
