/* A hex's entry in the key: the referee's text, and the fields that the game reads. */
#ifndef MAP_HEX_ENTRY_H
#define MAP_HEX_ENTRY_H

#include "map/hex_key.h"
#include "map/map.h"
#include "rules/castles.h"
#include "table/table.h"

/* What is not given is empty. Only seen and found are for the players. */
struct hex_entry {
	const char *path;
	long line;
	bool own; /* it has an entry besides its regions' */
	struct span title, region;
	struct span opening; /* the first paragraph, or the start of it */
	struct span text; /* all but its fields: a line for each paragraph, and then its regions' */
	struct span seen, found, table, terrain, halt, owner_text;
	bool halts, has_danger, has_owner, has_alignment;
	enum danger danger;
	enum owner owner;
	enum alignment alignment;
	int level; /* or 0 */
};

/*
 * Each field is the hex's own, or else that of its smallest region to have one. False if the hex is
 * not keyed, or on a fault. The text lasts until any key is next read.
 */
bool hex_key_entry(const struct hex_key *, struct hex, struct hex_entry *);
bool hex_key_terrain(
    const struct hex_key *, struct hex, struct hex_entry *); /* and no other field */

/* Each fault goes to fault_pass. With no map, or no tables, those are not checked against. */
void hex_key_check(const struct hex_key *, const struct map *, struct tables *);
void hex_key_each_public(const struct hex_key *, text_visitor *);

#endif
