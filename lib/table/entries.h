/* What the files that read and roll tables share among themselves. */
#ifndef TABLE_ENTRIES_H
#define TABLE_ENTRIES_H

#include "table/table.h"

#define HASH_START UINT64_C(0xcbf29ce484222325)

/* Plain text, and what is called for after it in brackets, if anything. */
struct piece {
	struct span text;
	const struct notation *dice; /* until the next piece; with a table, how often to roll */
	struct table *table;
	struct span choices; /* with bars between them; its text is NULL if there are none */
};

/* In index.c. The strongest offer for a hash wins, and one as strong is its rival. */
uint64_t hash_text(uint64_t hash, struct span);
const struct claim *index_offer(struct index *, uint64_t hash, size_t number, int strength);
struct claim index_find(const struct index *, uint64_t hash);

/* In names.c. */
void names_index(struct tables *);
struct claim names_look_up(const struct tables *, struct span name);
bool names_have_link(const struct tables *, struct span name);
bool tables_are_called(const struct tables *, struct span note); /* in Obsidian's links */

/* True only the first time that it is given this text for this line. */
bool tables_note_once(struct tables *, size_t line, struct span text);
bool tables_fault_is_new(struct tables *, size_t line); /* if not, it is cleared */

/* Gives the fault its table and line, and passes it, unless it was passed before. Always false. */
bool table_blame(struct table *, size_t line);
bool table_refuse(struct table *, size_t line, const char *why);

/* In links.c. The note's tables, which are loaded once. It must be in or below the file's folder.
 */
struct tables *tables_linked(struct tables *, struct span note);

/* In calls.c. Adds the text, with brackets around any dice that it starts with. */
void calls_mark_dice(struct buffer *, struct span);

/* That, and "Goblins (2d4)", "Roll twice" and "F - Bird" become the calls that they mean. */
void calls_mark_entry(struct buffer *, struct span, const struct tables *);

/* Takes the next piece of a table's text. It fails with the cause, but without the place. */
bool piece_take(struct table *, struct span *text, struct piece *);
bool piece_take_choice(struct span *choices, struct span *choice);

/* In die.c. It sorts the rows. The user's dice and the key's header may be empty. */
bool table_find_die(struct table *, struct span given, struct span header);

/* In table_roll.c. The first finds the die too. */
bool table_fit_die(struct table *, struct span given, struct span header);
int64_t table_roll(struct table *, struct dice *);
const struct row *table_row(const struct table *, int64_t roll, int modifier);

#endif
