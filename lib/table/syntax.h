/* The syntaxes that tables and hex keys share: a file as blocks, a line as cells, a cell as text.
 */
#ifndef TABLE_SYNTAX_H
#define TABLE_SYNTAX_H

#include "base/document.h"

#define WORDS(...) ((const char *const[]){ __VA_ARGS__, NULL })

enum { HEADING_LEVELS = 6, CELLS_MOST = 256, NO_COLUMN = -1 };

/* Besides | , ; and tab: a list's item is one cell, and Hex Describe's is a weight and the rest. */
enum { SPLIT_NONE, SPLIT_WEIGHT };

enum block_kind { BLOCK_TEXT, BLOCK_CELLS, BLOCK_HEADING, BLOCK_ID, BLOCK_LINK };

struct block {
	enum block_kind kind;
	size_t first, end;
	char separator;   /* of cells; in CSV, only the likeliest */
	bool ruled;       /* a rule sets off their first row */
	int level;        /* of a heading, from 0 */
	struct span text; /* of a heading, an id, or the name that a link is given */
};

struct blocks {
	struct document *document;
	char separator; /* the file's syntax; Markdown and plain lists have SPLIT_NONE */
	size_t line;    /* at the start, the first after any front matter */
	bool is_org;    /* Org mode has stars before a heading */
	bool has_tags;  /* headings here have a space, so #word is a tag */
};

struct cells {
	int count, filled, first; /* the first that is filled, or count */
	bool unclosed;            /* a quote runs past the end of the line */
	bool overflowed;
	struct span cells[CELLS_MOST]; /* trimmed, and without CSV's outer quotes */
};

/* These empty what is only decoration: rules, fences, comments and the marks of quotations. */
void blocks_start(struct blocks *, struct document *);
bool blocks_next(struct blocks *, struct block *);
bool line_is_divider(struct span);

void cells_split(struct cells *, struct span line, char separator);
struct span cells_lead(struct span line, char separator); /* the first that is filled */

/* Fails, without the place, if the row can't be trusted. header counts its cells, or is 0. */
bool cells_check(const struct cells *, int header, char separator);

/* Joins the lines of each quoted cell that a spreadsheet wrote over several. */
void cells_join_quoted(struct document *, size_t first, size_t end, char separator);

struct span cell_core(struct span); /* with no quotes or emphasis around it */
bool cell_take_bullet(struct span *);

/* Takes spaces and then one of the words, in either letter case. */
bool cell_take_any(struct span *, const char *const *words);

/*
 * Comments go, links become their words, and lines are joined, with " - " before a sub-bullet. In
 * an entry, Obsidian's `dice: X` becomes [X], and a bracket that is only text keeps its backslash.
 */
enum { MARKUP_CSV = 1, MARKUP_ENTRY = 2 };
void markup_strip(struct buffer *, struct span cell, int flags);

static inline struct span cells_at(const struct cells *cells, int column)
{
	return column >= 0 && column < cells->count ? cells->cells[column] : SPAN_EMPTY;
}

static inline bool cell_opens_with(struct span text, const char *prefix)
{
	return text.length > 0 && char_lower(text.text[0]) == prefix[0] &&
	    span_take_prefix(&text, prefix);
}

static inline bool cell_ends_with(struct span text, const char *marks)
{
	return text.length > 0 && char_is_among(span_end(text)[-1], marks);
}

static inline bool cell_is_dash(struct span cell)
{
	return cell.length > 0 && span_is_made_of(cell, "-–—");
}

/* Of a Markdown link, as against a few words in parentheses. */
static inline bool cell_is_address(struct span text)
{
	return span_has(text, '/') || span_has(text, '#') || span_has(text, '.');
}

static inline bool cells_are_csv(char separator)
{
	return char_is_among(separator, ",;\t");
}

/* The next line with anything in its cells, or end. */
static inline size_t cells_next_line(const struct document *document, size_t line, size_t end)
{
	while (line < end && span_is_made_of(document_raw(document, line), " |,;\t\""))
		line++;
	return line;
}

#endif
