/* The parts of a Text Mapper line: labels, and paths such as 0101-0303 road "The King's Way". */
#ifndef MAP_TEXT_MAPPER_H
#define MAP_TEXT_MAPPER_H

#include "map/map.h"

struct labelled {
	struct span words; /* that come before the label */
	struct span label; /* without its link, or empty if it is only drawing */
};

/*
 * Takes the text up to the end of the next label, with its size. If there is none, it is false
 * and takes all the words, without any comment. It is also false on a fault.
 */
bool map_label_take(struct span *text, struct labelled *);

struct span map_label_without_link(struct span); /* of the Obsidian port's link|label */

/* Whether the text after a line's first hex goes on as a path does. */
bool map_path_follows(struct span text);

/* The way that a word such as old-road names, or WAYS. */
enum way map_path_way(struct span word);

/* Lays that path on a finished map. steps counts those of all paths, which have one limit. */
bool map_path_read(struct map *, struct hex first, struct span text, size_t line, long *steps);

#endif
