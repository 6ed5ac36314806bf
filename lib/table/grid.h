/* A file's tables as grids: runs of lines that split into cells, with the names around them. */
#ifndef TABLE_GRID_H
#define TABLE_GRID_H

#include "rules/rules.h"
#include "table/syntax.h"

#define OPEN_ENDED INT64_MAX

struct numbers {
	int64_t low, high;
};

/* What a header says of its column. In a grid, CREATURE and LOW have become RESULT and KEY. */
enum role {
	ROLE_RESULT,
	ROLE_CREATURE,
	ROLE_NUMBER,
	ROLE_OMEN,
	ROLE_SEEN,
	ROLE_SECRET,
	ROLE_NONE,
	ROLE_HIGH, /* where the ranges that start in the key end */
	ROLE_LOW,
	ROLE_KEY, /* the rows' numbers */
	ROLE_WEIGHT,
	ROLE_NUMBERED /* results, each with its numbers before it */
};

/* A bit for each terrain that a name is for, and for each that it gives by its own name. */
struct terrain_set {
	uint64_t all, own;
};

struct grid {
	struct document *document;
	const struct rules *rules;
	struct span header, title, id;
	struct span lead;        /* the paragraph that ends with its title */
	struct span headings[2]; /* the nearest, and the one above it */
	size_t first, end;       /* the lines of its rows */
	char separator;
	bool numbered, bulleted; /* of a list */
	bool plain; /* it has no header, and no numbers or bullets at the start of its rows */
	size_t section;
	const char *doubt; /* why it can't be read safely, or NULL */
	size_t doubted;    /* the line at fault */
	int width, keys;   /* how many columns have roles, and how many hold numbers or weights */
	uint8_t *roles;
};

struct grids {
	struct span title; /* the first heading */
	struct grid *list;
	size_t count;
	struct span *links; /* the names that Markdown's [name]: address defines */
	size_t link_count;
	uint64_t only_prose; /* a bit for each terrain whose heading has text, but no table */
	size_t most; /* tables, with their columns; it grows with the file, as their memory may */
};

/* In numbers.c. These give a row's numbers, such as 1-3 or 4,5, and their first range. */
struct span numbers_cut(struct span *item, struct numbers *); /* from its start, if it has any */
struct span numbers_in(struct span cell, struct numbers *);   /* if they are the whole cell */
bool numbers_next(struct span *numbers, struct numbers *);
bool numbers_are_bare(struct span item); /* with no range or mark, so they may be a count */

/* The longest run of whole words at the start that is dice, or nothing. */
struct span dice_leading(struct span);

/* The first dice in a header or a title, or nothing. They may not parse: 1d6r is never trimmed. */
struct span dice_named(struct span);
bool dice_are_named(struct span);

/* In header.c: what the words of a header or a heading say. */
enum role header_role(struct span cell);
int header_find(const struct cells *, enum role); /* the first such column, or NO_COLUMN */
bool header_is_filler(struct span name);          /* no more than "Random encounters (d6)" */
bool header_mentions(struct span name, const char *word);

/* None, unless the name is only terrains and filler, as "Barren, Hills (d6)" is. */
struct terrain_set header_terrains(const struct rules *, struct span name);

/* Whether it names a terrain or an hour, so that its column is a table apart. */
bool header_names_setting(const struct rules *, struct span cell);

/* Whether these can only be a header: they name a die, a terrain or a result. */
bool header_is_certain(const struct rules *, const struct cells *);

/* "Forest (d6)", "d6" and "d6 Track" do, but "2d6 wolves" and "- leeches (1d6)" are entries. */
bool header_names_die(struct span line);

/* In outline.c. A grid's own faults wait until its rows are read. */
bool grids_read(struct grids *, struct document *, const struct rules *);

/* In prose.c. */
void grids_drop_prose(struct grids *, size_t sections);
bool grid_ends_as_sentence(const struct grid *, const char *marks);

/* In lists.c: joins the lines of each item, and finds whether they have numbers or bullets. */
void grid_find_items(struct grid *);

/* In grid.c. The separator that the lines show signs of, or else the grid's own, if it is used. */
char grid_separator(const struct grid *);
bool grid_row_numbers(const struct grid *, size_t line, struct numbers *);
void grids_add(struct grids *, struct grid run, bool ruled); /* each table in a run of lines */

/* In columns.c. */
void grid_find_roles(struct grid *);

/* In doubts.c: signs of a layout that isn't read, in a whole file and in rows with no numbers. */
bool doubt_syntax(const struct blocks *);
void doubt_rows(struct grid *);
void doubt_side_by_side(struct grid *); /* in a numbered list */

static inline size_t grid_next(const struct grid *grid, size_t line)
{
	return cells_next_line(grid->document, line, grid->end);
}

static inline size_t grid_last(const struct grid *grid)
{
	size_t line = grid->end - 1;

	while (line > grid->first && cells_next_line(grid->document, line, line + 1) != line)
		line--;
	return line;
}

static inline struct span grid_line(const struct grid *grid, size_t line)
{
	return line < grid->end ? document_line(grid->document, line) : SPAN_EMPTY;
}

static inline size_t grid_indent(const struct grid *grid, size_t line)
{
	return span_indent(document_raw(grid->document, line));
}

static inline void grid_split(const struct grid *grid, size_t line, struct cells *cells)
{
	cells_split(cells, document_raw(grid->document, line), grid->separator);
}

/* With no numbers and no columns, it may be only prose. */
static inline bool grid_is_list(const struct grid *grid)
{
	return grid->separator == SPLIT_NONE && !grid->numbered;
}

static inline enum role grid_role(const struct grid *grid, int column)
{
	return column >= 0 && column < grid->width ? (enum role)grid->roles[column] : ROLE_RESULT;
}

static inline void grid_doubt(struct grid *grid, size_t line, const char *why)
{
	if (grid->doubt == NULL) {
		grid->doubt = why;
		grid->doubted = line;
	}
}

#endif
