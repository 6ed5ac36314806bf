/* Reading the notes of a hex key, whatever their form, into text and fields. */
#ifndef MAP_KEY_NOTE_H
#define MAP_KEY_NOTE_H

#include "map/hex_key.h"

/* Those before NOTE_TABLE may be given several times over, and add up. */
enum note_field {
	NOTE_SEEN,
	NOTE_FOUND,
	NOTE_HALT,
	NOTE_TERRAIN,
	NOTE_TABLE,
	NOTE_DANGER,
	NOTE_OWNER,
	NOTE_FIELDS
};

struct note_value {
	struct buffer text;
	const char *path; /* NULL if it is not given */
	long line;
	bool settled; /* by a note that wins over those still to be read */
};

/* Starts zeroed. Each note that is read adds to it. */
struct note_reading {
	struct note_value values[NOTE_FIELDS];
	struct buffer title, text;
	size_t opening; /* where the first paragraph starts in the text, plus 1 */
	bool terrain_only;

	const char *path;
	long line;
	struct buffer pending; /* lines of one paragraph or field, still with their markup */
	enum note_field pending_field; /* NOTE_FIELDS for a paragraph */
	long pending_line;
	bool front_matter, labelled;
	long other_hex_line; /* the last in this note that opens with a hex, or 0 */
	long item_line;      /* of a bullet or a label that later lines are indented under, or 0 */
	size_t item_indent;
};

void note_reading_clear(struct note_reading *);

/* Each fault goes to fault_pass. */
void note_read(struct note_reading *, const struct hex_key *, const struct key_note *);

#endif
