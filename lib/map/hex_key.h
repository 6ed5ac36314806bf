/* What the referee has written about each hex. Loading only finds it; it is read when asked for. */
#ifndef MAP_HEX_KEY_H
#define MAP_HEX_KEY_H

#include "base/document.h"
#include "map/hex.h"

/* A section under a heading, a row of a table, or a file in the folder. */
struct key_note {
	struct span title;
	char *file;         /* its path, or NULL if it is in the key's document */
	uint32_t line, end; /* its heading or row, and the line after its last */
	uint32_t hexes;     /* more than one for a region */
	char separator;     /* of a row, or else SPLIT_NONE */
	int hex_column;
	struct span header;
};

struct key_link {
	struct hex hex;
	uint32_t hexes, note;
};

struct hex_key {
	struct document document; /* of a folder, only the path */
	struct key_note *notes;
	size_t note_count;
	struct key_link
	    *links; /* by column and row; then the hex's own, and regions from the least */
	size_t link_count;
	bool has_table; /* with a column of hexes, even if none of them can be read */
};

/* The key is to be freed even on failure. Rows that can't be placed go to fault_pass. */
bool hex_key_load(struct hex_key *, const char *path);
void hex_key_free(struct hex_key *);

/* The hex's first link, or NULL. */
const struct key_link *hex_key_find(const struct hex_key *, struct hex);

/* Lists the keyed hexes in order, a region's too. *at starts at 0. */
bool hex_key_next(const struct hex_key *, size_t *at, struct hex *);

#endif
