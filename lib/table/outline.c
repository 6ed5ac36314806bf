/* A file's blocks as grids, each named by the headings above it. */
#include <ctype.h>

#include "table/grid.h"

enum { TABLES_MOST = 30000, BYTES_FOR_A_TABLE = 128 };
enum { TITLE_MOST = 60, MINOR_LEVEL = HEADING_LEVELS };

struct outline {
	struct grids *grids;
	struct grid model; /* has the headings */
	struct span headings[MINOR_LEVEL + 1];
	struct span title; /* for a table that comes next */
};

static void set_heading(struct outline *outline, int level, struct span text)
{
	struct grid *model = &outline->model;
	int found = 0;

	for (int i = level; i <= MINOR_LEVEL; i++)
		outline->headings[i] = i == level ? cell_core(text) : SPAN_EMPTY;
	model->headings[0] = model->headings[1] = outline->title = SPAN_EMPTY;
	for (int i = level; i >= 0 && found < 2; i--)
		if (outline->headings[i].length > 0)
			model->headings[found++] = outline->headings[i];
	if (model->section++ == 0)
		outline->grids->title = text;
}

static bool names_terrain(const struct grid *grid, struct span line)
{
	return header_terrains(grid->rules, line).all != 0;
}

static bool is_bold(struct span line)
{
	return span_take_prefix(&line, "**") && span_take_suffix(&line, "**") &&
	    !span_has(line, '*');
}

/*
 * A short line is a heading of the lowest level if it opens a paragraph in bold or with a terrain's
 * name, or if it ends with a colon and isn't in the midst of plain entries.
 */
static bool is_minor_heading(
    const struct outline *outline, const struct grid *passage, size_t line, struct span *text)
{
	struct span rest = *text = grid_line(passage, line), under = grid_line(passage, line + 1);
	struct span above = line > passage->first ? grid_line(passage, line - 1) : SPAN_EMPTY;

	if (text->length > TITLE_MOST || isdigit((unsigned char)text->text[0]) ||
	    cell_take_bullet(&rest))
		return false;
	if (span_take_suffix(text, ":"))
		return above.length == 0 || outline->headings[MINOR_LEVEL].length > 0 ||
		    !isalpha((unsigned char)above.text[0]) || cell_ends_with(above, ".");
	if (is_bold(*text))
		return above.length == 0 && !is_bold(under);
	return above.length == 0 && under.length > 0 && names_terrain(passage, *text) &&
	    !names_terrain(passage, under);
}

static void add_list(struct outline *outline, size_t first, size_t end)
{
	struct grid list = outline->model;

	list.title = outline->title;
	list.first = first;
	list.end = end;
	grid_find_items(&list);
	grids_add(outline->grids, list, false);
}

/* A line such as "Then roll 1d4:" is no heading, if the one above it has no table yet. */
static bool leads_in(const struct outline *outline, struct span text)
{
	const struct grids *grids = outline->grids;
	const struct grid *last = grids->count > 0 ? &grids->list[grids->count - 1] : NULL;

	return (header_mentions(text, "roll") || header_mentions(text, "then") ||
	           header_mentions(text, "check")) &&
	    outline->model.headings[0].length > 0 &&
	    (last == NULL || last->section != outline->model.section ||
	        (last->plain && grid_ends_as_sentence(last, ".!?")));
}

static void read_text(struct outline *outline, const struct grid *passage)
{
	struct span text = SPAN_EMPTY;
	size_t first = passage->first;

	for (size_t line = first; line < passage->end; line = grid_next(passage, line + 1)) {
		if (!is_minor_heading(outline, passage, line, &text))
			continue;
		add_list(outline, first, line);
		if (leads_in(outline, text))
			outline->title = text;
		else
			set_heading(outline, MINOR_LEVEL, text);
		first = line + 1;
		text = outline->title;
	}
	add_list(outline, first, passage->end);
	outline->title =
	    text.length <= TITLE_MOST && !cell_ends_with(text, ".") ? text : SPAN_EMPTY;
}

static void read_block(struct outline *outline, const struct block *block)
{
	struct grids *grids = outline->grids;
	struct grid grid = outline->model;

	grid.title = outline->title;
	outline->title = SPAN_EMPTY;
	grid.end = block->end;
	grid.first = grid_next(&grid, block->first);
	grid.separator = block->separator;
	if (block->kind == BLOCK_LINK) {
		*ARRAY_PUSH(grids->links, grids->link_count) = block->text;
	} else if (block->kind == BLOCK_HEADING) {
		set_heading(outline, block->level, block->text);
	} else if (block->kind == BLOCK_ID) {
		if (grids->count > 0)
			grids->list[grids->count - 1].id = block->text;
	} else if (grid.separator == '|' || grid.separator == SPLIT_WEIGHT ||
	    (grid.separator = grid_separator(&grid)) != SPLIT_NONE) {
		cells_join_quoted(grid.document, grid.first, grid.end, grid.separator);
		grids_add(grids, grid, block->ruled);
	} else {
		read_text(outline, &grid);
	}
}

bool grids_read(struct grids *grids, struct document *document, const struct rules *rules)
{
	const struct span none = SPAN_EMPTY;
	struct outline outline = { .grids = grids, .title = none };
	struct blocks blocks;
	struct block block;

	outline.model =
	    (struct grid){ document, rules, none, none, none, none, .headings = { none, none } };
	*grids = (struct grids){ .title = none,
		.most = TABLES_MOST + document->text.used / BYTES_FOR_A_TABLE };
	blocks_start(&blocks, document);
	if (doubt_syntax(&blocks))
		return false;
	while (blocks_next(&blocks, &block))
		read_block(&outline, &block);
	if (grids->count <= grids->most)
		grids_drop_prose(grids, outline.model.section + 1);
	return true;
}
