/* The referee's tables: found by name or terrain, checked whole, and then rolled on. */
#ifndef TABLE_TABLE_H
#define TABLE_TABLE_H

#include "notation/distribution.h"
#include "table/grid.h"

/* The texts of a row. From the name to Seen, all that is to be rolled is in brackets. */
enum part {
	PART_WRITTEN, /* the result, as the referee has it */
	PART_NAME,    /* its first cell */
	PART_REST,    /* its other cells */
	PART_OMEN,    /* these three are in the order of their roles */
	PART_SEEN,
	PART_SECRET,
	PARTS
};

struct row {
	struct numbers numbers;
	uint32_t line;
	uint32_t bounds[PARTS + 1]; /* in the table's text */
	uint32_t twin; /* the first row with the same result, once table_odds has run */
	bool drawn;
};

enum table_state { TABLE_UNREAD, TABLE_QUEUED, TABLE_READY, TABLE_BROKEN };

/* The whole of a grid, read across. After it in the list come those of its columns, if several. */
struct table {
	struct tables *file;
	struct grid *grid;
	int key, column;   /* of its numbers, and of its results; either may be NO_COLUMN */
	struct span label; /* the header that sets it apart */
	char *name;
	enum table_state state;
	bool whole, has_seen;
	bool called;                   /* by an entry or a place */
	bool ends;                     /* some entry leads to no endless chain of calls */
	bool wraps;                    /* the die's top face is written as 0 */
	struct table *across, *beside; /* its grid's whole, and next column or NULL */
	struct table *for_encounters;  /* its column headed Creature, or else itself */
	struct table *next;            /* while it is queued */
	struct notation die;
	char *die_text;
	struct row *rows;
	size_t row_count;
	struct buffer text;
	size_t results, drawn; /* different ones, for table_draw_fresh */
};

/* The numbers of whatever has the best claim to a hash, and of another as good, or the same. */
struct claim {
	uint64_t hash;
	uint32_t winner, rival;
	int strength; /* 0 if there is none */
};

struct index {
	struct claim *slots;
	size_t count, room;
};

/* Dice in entries, by where their text lies, so that each draw need not parse them again. */
struct parsed_dice {
	const char *text;
	struct notation notation;
};

/* It must not be moved once it is loaded. */
struct tables {
	struct document document;
	const struct rules *rules;
	struct grids grids;
	struct table *list;
	size_t count;
	struct index names, told;      /* of tables, by name and by terrain; and of faults */
	struct table *for_any_terrain; /* once it is known to be fit for that */
	bool terrains_claimed;
	bool has_none_for_all; /* a table is for the weather, or a column is for a terrain */
	struct parsed_dice dice[251];
	size_t rows_read;
	struct tables *root, *next; /* the file that was named, and those it links to */
	struct span die;            /* given by the user, for the tables that are rolled directly */
};

/* What a draw gives the referee, and the part of that which players may be told. */
struct telling {
	struct buffer whole, shown;
};

struct draw {
	bool one_cell; /* set by the caller: other cells are secret, and the first is shown uncut */
	int64_t roll;
	const struct row *row;
	struct telling result, omen;
	struct buffer secret;
};

typedef void text_visitor(const char *path, long line, struct span text);

bool tables_load(struct tables *, const char *path, const struct rules *);
bool tables_load_builtin(struct tables *, const struct rules *);
bool tables_read(struct tables *, const struct rules *); /* from a document that is in place */
void tables_free(struct tables *);

/* These fail with the tables that there are, and return NULL. */
struct table *tables_named(struct tables *, struct span name);
struct table *tables_only(struct tables *);
struct table *tables_for_terrain(struct tables *, const struct terrain *, bool night);

/* The first of the names that is a table's wins, and otherwise the terrain. Any may be empty.
 * With no terrain, the first name must be a table's. */
struct table *tables_for_place(
    struct tables *, const struct span *names, size_t count, const struct terrain *, bool night);

bool tables_have(const struct tables *, struct span name);
const char *table_name(struct table *);
bool names_match(struct span, struct span); /* only letters and digits count, in either case */
struct span name_without_dice(struct span); /* of "Weather: 1d2" or "d6 Weather", Weather */

bool tables_have_creatures(const struct tables *); /* anything besides weather */
bool grid_is_weather(const struct table *whole);
bool table_is_weather(const struct table *); /* of a grid's columns, only the weather's own */
int weather_named(struct span entry);        /* the worst enum weather in it, or -1 */

/* Reads the rows and the die, and checks that each roll has one row. */
bool table_read_rows(struct table *, struct span die);

/*
 * That, for this table and each one that it calls on. It must come before a draw. Each fault goes
 * to fault_pass, and none goes twice. The table may be NULL, after a fault.
 */
bool table_prepare(struct tables *, struct table *);
void tables_check(struct tables *);
void tables_check_terrain(struct tables *, const struct terrain *); /* by day and by night */

/* These go over tables that have been prepared: dice that stay as text, and all public text. */
void tables_each_unrolled(struct tables *, text_visitor *);
void tables_each_public(struct tables *, text_visitor *); /* it prepares them */

bool table_draw(struct table *, int modifier, struct dice *, struct draw *);

/* As table_draw, but it rolls again until the result is one that it has not given before. */
bool table_draw_fresh(struct table *, int modifier, struct dice *, struct draw *);

bool table_expand(struct table *, struct dice *, struct draw *); /* the draw's row, with no roll */
void draw_add_secret(struct draw *, struct span);
void draw_add_withheld(struct draw *, const struct telling *); /* the whole, if less is shown */

/* The chance of each result, by the place of its first row. */
bool table_odds(struct table *, int modifier, struct distribution *);

static inline struct span table_text(
    const struct table *table, const struct row *row, enum part part)
{
	return (struct span){ buffer_span(&table->text).text + row->bounds[part],
		row->bounds[part + 1] - row->bounds[part] };
}

/* With several columns of numbers, a grid can't be read across. */
static inline bool table_is_divided(const struct table *table)
{
	return table->whole && table->grid->keys > 1;
}

static inline bool table_has_creature_column(const struct table *table)
{
	return !table->across->for_encounters->whole;
}

#endif
