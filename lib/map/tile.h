/* What the words on a hex of a Text Mapper map mean to a traveller. */
#ifndef MAP_TILE_H
#define MAP_TILE_H

#include "base/buffer.h"
#include "record/words.h"
#include "rules/rules.h"

/* What is in plain sight. Where a hex has several, the later one names it. */
enum place {
	PLACE_NONE,
	PLACE_LANDMARK,
	PLACE_HOUSE,
	PLACE_THORP,
	PLACE_HAMLET,
	PLACE_TOWER,
	PLACE_FORT,
	PLACE_VILLAGE,
	PLACE_PORT,
	PLACE_TOWN,
	PLACE_CITY,
	PLACE_METROPOLIS,
	PLACE_KEEP,
	PLACE_CASTLE
};

enum wording {
	WORDING_TILES, /* an unknown word is a hidden feature, and a sentence is refused */
	WORDING_LOOSE  /* an unknown word is ignored */
};

struct tile {
	struct ground ground;
	enum place place;
	bool assumed_clear; /* no word gave its terrain */
	bool drawn;         /* some word is one that Text Mapper draws */
	char *feature;      /* the words that exploring finds, or NULL */
	char *ignored;      /* words and parts of words that mean nothing to the game, or NULL */
};

extern word_list place_words;

/* These fail with the cause, but without the place. */
bool tile_parse(const struct rules *, struct span words, enum wording, struct tile *);
bool tile_check_ground(const struct tile *); /* that its words can be those of a whole hex */
void tile_free(struct tile *);

bool tile_is_word(const struct rules *, struct span); /* for a terrain or a place */

static inline bool place_is_settlement(enum place place)
{
	return place >= PLACE_HOUSE && place <= PLACE_METROPOLIS && place != PLACE_TOWER &&
	    place != PLACE_FORT;
}

#endif
