#include <stdlib.h>

#include "dice/siphash.h"
#include "map/map.h"

enum { WORDS_MOST = 1024, REPEATS_MOST = 32, TILE_CACHE = 1024, LISTED_MOST = 40 };

/* What the words that came with a label name, from the best claim to name a place to none. */
enum claim { CLAIM_PLACE, CLAIM_HEX, CLAIM_FEATURE };

struct label {
	uint32_t line;
	struct hex hex;
	struct span text;
	enum claim claim;
};

word_list way_words = { "road", "trail", "river", NULL };

static struct cell *cell_at(struct map *map, struct hex hex)
{
	int place = hex_index_get(&map->index, hex);

	return place == 0 ? NULL : &map->cells[place - 1];
}

static struct span keep(struct map *map, struct span text)
{
	return span_of(*ARRAY_PUSH(map->texts, map->text_count) = memory_string(text));
}

struct span map_join_text(
    struct map *map, struct span first, const char *between, struct span second)
{
	struct buffer both = { 0 };

	if (first.length == 0 || second.length == 0)
		return first.length == 0 ? second : first;
	buffer_printf(&both, "%.*s%s%.*s", SPAN(first), between, SPAN(second));
	first = keep(map, buffer_span(&both));
	buffer_free(&both);
	return first;
}

/* The words may be NULL. */
static void list_hex(struct listing *listing, struct hex hex, const char *words)
{
	char text[HEX_TEXT_SIZE];

	if (listing->count++ >= LISTED_MOST)
		return;
	buffer_printf(&listing->text, " %s", hex_format(hex, text).text);
	if (words != NULL)
		buffer_printf(&listing->text, " (%.*s)", BRIEF(span_of(words)));
}

void map_skip_line(struct map *map, size_t line)
{
	if (map->skipped_lines.count++ < LISTED_MOST)
		buffer_printf(&map->skipped_lines.text, " %zu", line + 1);
}

void map_start(struct map *map, const struct rules *rules, enum wording wording)
{
	*map = (struct map){ .rules = rules, .wording = wording };
}

/* A label that comes with no words may be meant for any hidden feature on its hex so far. */
static enum claim claim_of(const struct map *map, const struct cell *cell, struct span words)
{
	bool bare = words.length == 0 && cell != NULL;
	struct tile tile;

	tile_parse(map->rules, bare ? cell->words : words, map->wording, &tile);
	enum claim otherwise = tile.feature != NULL ? CLAIM_FEATURE : CLAIM_HEX;

	tile_free(&tile);
	return tile.place != PLACE_NONE && !bare ? CLAIM_PLACE : otherwise;
}

static struct cell *add_cell(struct map *map, struct hex hex, size_t line)
{
	*ARRAY_PUSH(map->cells, map->count) = (struct cell){ .hex = hex,
		.line = (uint32_t)line,
		.words = SPAN_EMPTY,
		.label = SPAN_EMPTY,
		.hidden = SPAN_EMPTY };
	hex_index_set(&map->index, hex, (int)map->count);
	return &map->cells[map->count - 1];
}

bool map_add(struct map *map, struct hex hex, struct span words, struct span label, size_t line)
{
	struct cell *cell = cell_at(map, hex);

	/* Later words are read now as well, so that a fault in them is blamed on their own line. */
	enum claim claim =
	    cell != NULL || label.length > 0 ? claim_of(map, cell, words) : CLAIM_HEX;

	if (faulted)
		return false;
	if (cell == NULL && map->count == MAP_MOST)
		return fail("more than the limit of a million hexes");
	if (cell == NULL)
		cell = add_cell(map, hex, line);
	else if (cell->words.length + words.length > WORDS_MOST || cell->repeats++ >= REPEATS_MOST)
		return fail("too many lines for one hex; the first is line %lu",
		    (unsigned long)cell->line + 1);
	cell->words = map_join_text(map, cell->words, " ", words);
	if (label.length > 0)
		*ARRAY_PUSH(map->labels, map->label_count) =
		    (struct label){ (uint32_t)line, hex, keep(map, label), claim };
	return true;
}

/* A hex whose fault is passed over counts as clear, so that the rest of the map can be checked. */
static bool read_tile(struct map *map, const struct cell *cell, struct tile *tile)
{
	if (tile_parse(map->rules, cell->words, map->wording, tile) &&
	    (map->wording == WORDING_LOOSE || tile_check_ground(tile)))
		return true;
	tile->ground = ground_of(&map->rules->terrain[TERRAIN_CLEAR]);
	return document_blame(&map->document, cell->line);
}

/* Maps repeat a few runs of words many times, so a hex shares the tile of the last one like it. */
static bool read_tiles(struct map *map)
{
	const struct cell *like[TILE_CACHE] = { NULL };

	for (size_t i = 0; i < map->count && fault_pass(); i++) {
		struct cell *cell = &map->cells[i];
		size_t slot =
		    siphash((struct sipkey){ 0, 0 }, cell->words.text, cell->words.length) %
		    TILE_CACHE;

		if (like[slot] != NULL && span_equal(like[slot]->words, cell->words)) {
			cell->tile = like[slot]->tile;
			continue;
		}
		cell->tile = (uint32_t)map->tile_count;
		if (read_tile(map, cell, ARRAY_PUSH(map->tiles, map->tile_count)))
			like[slot] = cell;
	}
	return fault_pass();
}

static void name_places(struct map *map, enum claim claim)
{
	for (size_t i = 0; i < map->label_count; i++) {
		struct cell *cell = cell_at(map, map->labels[i].hex);

		if (map->labels[i].claim == claim && cell->label.length == 0 &&
		    map_tile(map, cell)->place != PLACE_NONE) {
			cell->label = map->labels[i].text;
			cell->label_line = map->labels[i].line;
		}
	}
}

static void hide_other_labels(struct map *map)
{
	for (size_t i = 0; i < map->label_count; i++) {
		struct cell *cell = cell_at(map, map->labels[i].hex);
		struct span text = map->labels[i].text;

		if (span_equal(text, cell->label) || span_equal(text, cell->hidden))
			continue;
		cell->hidden_line = map->labels[i].line;
		cell->hidden = map_join_text(map, cell->hidden, "; ", text);
		if (cell->label.length == 0 && map_tile(map, cell)->place == PLACE_NONE)
			cell->label = text;
	}
}

static void leave_off_unknown_ground(struct map *map)
{
	size_t count = map->count;

	map->count = 0;
	hex_index_clear(&map->index);
	for (size_t i = 0; i < count; i++) {
		if (map_tile(map, &map->cells[i])->assumed_clear) {
			list_hex(&map->left_off, map->cells[i].hex,
			    map_tile(map, &map->cells[i])->ignored);
		} else {
			map->cells[map->count++] = map->cells[i];
			hex_index_set(&map->index, map->cells[i].hex, (int)map->count);
		}
	}
}

bool map_finish(struct map *map)
{
	if (!read_tiles(map))
		return false;
	name_places(map, CLAIM_PLACE);
	name_places(map, CLAIM_HEX);
	hide_other_labels(map);
	if (map->wording == WORDING_LOOSE)
		leave_off_unknown_ground(map);
	for (size_t i = 0; i < map->count; i++) {
		const struct tile *tile = map_tile(map, &map->cells[i]);

		if (tile->assumed_clear)
			list_hex(&map->assumed_clear, map->cells[i].hex, NULL);
		if (tile->ignored != NULL)
			list_hex(&map->ignored, map->cells[i].hex, tile->ignored);
	}
	return true;
}

void map_add_way(struct map *map, struct hex hex, int side, enum way way)
{
	struct cell *from = cell_at(map, hex),
	            *to = cell_at(map, hex_neighbour(map->layout, hex, side));

	if (from != NULL)
		from->ways[way] |= (uint8_t)(1 << side);
	if (to != NULL)
		to->ways[way] |= (uint8_t)(1 << hex_opposite(side));
}

static void note_listing(
    const struct listing *listing, const char *what, void (*note)(const char *format, ...))
{
	if (listing->count > LISTED_MOST)
		note("note: these %s:%s and %zu more", what, listing->text.data,
		    listing->count - LISTED_MOST);
	else if (listing->count > 0)
		note("note: these %s:%s", what, listing->text.data);
}

void map_note_assumed(const struct map *map, void (*note)(const char *format, ...))
{
	note_listing(&map->assumed_clear, "hexes name no terrain, and count as clear", note);
	note_listing(&map->left_off, "hexes name no known terrain, and are left off the map", note);
	note_listing(&map->ignored, "hexes have words that mean nothing to the game", note);
	note_listing(&map->skipped_lines, "lines of the map's file are skipped", note);
}

void map_free(struct map *map)
{
	for (size_t i = 0; i < map->tile_count; i++)
		tile_free(&map->tiles[i]);
	for (size_t i = 0; i < map->text_count; i++)
		free(map->texts[i]);
	free(map->tiles);
	free(map->texts);
	free(map->labels);
	free(map->named_ways);
	free(map->cells);
	buffer_free(&map->assumed_clear.text);
	buffer_free(&map->left_off.text);
	buffer_free(&map->ignored.text);
	buffer_free(&map->skipped_lines.text);
	hex_index_free(&map->index);
	document_free(&map->document);
}
