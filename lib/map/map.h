/* A hex map: its hexes, what is on them, and the ways between them. */
#ifndef MAP_MAP_H
#define MAP_MAP_H

#include "base/document.h"
#include "map/hex.h"
#include "map/tile.h"

enum { MAP_MOST = 1000000 };

enum way { WAY_ROAD, WAY_TRAIL, WAY_RIVER, WAYS };

struct cell {
	struct hex hex;
	uint32_t tile, line, label_line, hidden_line;
	uint8_t ways[WAYS]; /* a bit for each side that the way crosses */
	uint8_t repeats;    /* how often it was added again */
	struct span words;  /* until the map is finished */
	struct span
	    label; /* its place's name. With no place it is secret, and only finds the hex */
	struct span hidden; /* what exploring finds: every label that is not a place's name */
};

/* A labelled path, and a side of a hex that it crosses about half way along. */
struct named_way {
	enum way way;
	struct span label;
	struct hex first, last, middle;
	int side;
};

/* The first few of some hexes or lines, for a note. */
struct listing {
	struct buffer text;
	size_t count;
};

struct map {
	enum layout layout;
	const struct rules *rules;
	enum wording wording;
	struct document document;
	struct cell *cells;
	size_t count;
	struct hex_index index; /* to a cell's place, plus 1 */
	struct tile *tiles;
	size_t tile_count;
	struct label *labels;
	size_t label_count;
	struct named_way *named_ways;
	size_t named_way_count;
	char **texts; /* that the map owns */
	size_t text_count;
	struct listing assumed_clear, left_off, ignored, skipped_lines;
};

extern word_list way_words;

/* Reads a Text Mapper file. The rules must outlast the map, which is to be freed even on failure.
 */
bool map_load(struct map *, const char *path, const struct rules *);
void map_free(struct map *);
bool map_fence_opens(struct span line); /* a map in a Markdown note */

/*
 * Builds a map from another source. A hex may be added more than once, and its words add up.
 * They must last until map_finish, while the label, which may be empty, is copied. Lines count
 * from 0. map_add fails with the cause, but without the place. Under WORDING_LOOSE, map_finish
 * leaves off the hexes that have no terrain, which may be all of them, and never fails.
 */
void map_start(struct map *, const struct rules *, enum wording);
bool map_add(struct map *, struct hex, struct span words, struct span label, size_t line);
bool map_finish(struct map *);

void map_add_way(struct map *, struct hex, int side, enum way); /* either hex may be off the map */
void map_skip_line(struct map *, size_t line);

/* Both texts, in memory that the map owns, or just the one if the other is empty. */
struct span map_join_text(struct map *, struct span, const char *between, struct span);

/* Tells of hexes that were taken as clear or left off, and of words and lines that were not read.
 */
void map_note_assumed(const struct map *, void (*note)(const char *format, ...));

static inline const struct cell *map_cell(const struct map *map, struct hex hex)
{
	int place = hex_index_get(&map->index, hex);

	return place == 0 ? NULL : &map->cells[place - 1];
}

static inline const struct tile *map_tile(const struct map *map, const struct cell *cell)
{
	return &map->tiles[cell->tile];
}

/* A hex that the party can enter, or NULL for water and for what is off the map. */
static inline const struct cell *map_land(const struct map *map, struct hex hex)
{
	const struct cell *cell = map_cell(map, hex);

	return cell != NULL && map_tile(map, cell)->ground.terrain->kind != TERRAIN_OCEAN ? cell
	                                                                                  : NULL;
}

#endif
