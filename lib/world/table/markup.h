/* A cell's text without its Markdown or CSV quoting. */
#ifndef WORLD_TABLE_MARKUP_H
#define WORLD_TABLE_MARKUP_H

#include "text/buffer.h"

/*
 * Comments go, links become their words, and Obsidian's `dice: X` becomes [X]. A backslash stays
 * only before a bracket that is to be read as text.
 */
void markup_strip(struct buffer *, struct span cell, bool csv);

#endif
