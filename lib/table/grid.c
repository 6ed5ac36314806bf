/* Where each table starts and ends in a run of lines, by its title, its header and its numbers. */
#include <ctype.h>

#include "table/grid.h"

#define NO_LINE SIZE_MAX

/* Bullets are numbered by their lines. Markdown lets every item of such a list be numbered 1. */
bool grid_row_numbers(const struct grid *grid, size_t line, struct numbers *numbers)
{
	struct span text = line < grid->end ? document_raw(grid->document, line) : SPAN_EMPTY;

	if (grid->separator != SPLIT_NONE)
		return span_has(text, grid->separator) &&
		    numbers_in(cells_lead(text, grid->separator), numbers).length > 0;
	bool bullet = cell_take_bullet(&text);

	*numbers = (struct numbers){ (int64_t)line, (int64_t)line };
	return grid->bulleted ? bullet || cell_opens_with(text, "1. ")
	                      : numbers_cut(&text, numbers).length > 0;
}

static bool is_row(const struct grid *grid, size_t line)
{
	struct numbers numbers;

	return grid_row_numbers(grid, line, &numbers);
}

static bool is_header(const struct grid *grid, size_t line)
{
	struct span text = grid_line(grid, line);
	struct cells cells;

	grid_split(grid, line, &cells);
	return cells.filled > 1 && !cell_take_bullet(&text) &&
	    header_is_certain(grid->rules, &cells);
}

static bool is_used(const struct grid *grid, char mark)
{
	size_t line = grid->first;

	while (line < grid->end && !span_has(document_raw(grid->document, line), mark))
		line++;
	return line < grid->end;
}

/* A header near the top and a row under it, or numbered rows, unless all are like "1,2 tin". */
static bool shows_separator(const struct grid *grid, bool expected)
{
	size_t parted = 0, lines = 0, rows = 0, above = NO_LINE;
	struct numbers numbers;
	bool clear = false;

	for (size_t line = grid->first; line < grid->end; line = grid_next(grid, line + 1)) {
		struct span item = grid_line(grid, line);
		bool numbered = is_row(grid, line);
		bool has_cells = span_has(document_raw(grid->document, line), grid->separator);

		if ((numbered || (has_cells && parted <= 1 + (size_t)expected)) &&
		    is_header(grid, above))
			return true;
		clear |= numbered && !span_has(numbers_cut(&item, &numbers), grid->separator);
		if ((rows += numbered) > 1 && clear)
			return true;
		parted += has_cells;
		lines++;
		above = line;
	}
	return clear && rows == lines;
}

char grid_separator(const struct grid *grid)
{
	struct grid trial = *grid;

	for (const char *separator = "\t;,|"; (trial.separator = *separator) != '\0'; separator++)
		if (is_used(grid, *separator) &&
		    shows_separator(&trial, grid->separator != SPLIT_NONE))
			return *separator;
	return (char)(is_used(grid, grid->separator) || is_used(grid, '"') ? grid->separator
	                                                                   : SPLIT_NONE);
}

/* Splits the nearest line above with anything in it, but none before top. */
static size_t split_above(const struct grid *grid, size_t line, size_t top, struct cells *cells)
{
	do
		grid_split(grid, line = line > top ? line - 1 : NO_LINE, cells);
	while (line != NO_LINE && cells->filled == 0);
	return line;
}

/* Unless the rows are clearly marked, a line like them that is hard above may be one of them. */
static void doubt_line_above(struct grid *grid, size_t above, const struct cells *cells)
{
	struct span first = grid_line(grid, grid->first), number = span_cut(&first, " \t");
	struct cells row;

	grid_split(grid, grid->first, &row);
	if (cells->filled == row.filled && !cell_ends_with(grid_line(grid, above), ".:!?") &&
	    (!is_row(grid, grid->first) ||
	        (grid->numbered && cell_ends_with(number, "0123456789") &&
	            !header_names_die(grid->title))))
		grid_doubt(grid, above,
		    grid->numbered
		        ? "this line has no number, though later ones do; number every row, or put - before each"
		        : "this line may be a row, though the next looks like a header; put the header first, or an empty line above it");
}

/* Such as one with spaces after its number, where the others have a tab. */
static void doubt_lost_row(struct grid *grid, size_t above)
{
	struct span text = grid_line(grid, above);
	struct numbers lost, first;

	if (numbers_cut(&text, &lost).length > 0 && grid_row_numbers(grid, grid->first, &first) &&
	    lost.high == first.low - 1)
		grid_doubt(grid, above,
		    "this line seems to be a row; write it in the same way as those below it");
}

static void set_title(struct grid *grid, struct span title, size_t top, size_t line)
{
	while (span_take_prefix(&title, "#"))
		title = span_trim(title);
	while (line > top && grid_line(grid, line - 1).length > 0)
		line--;
	grid->title = title;
	grid->lead = span_between(grid_line(grid, line).text, span_end(title));
}

/* Starts a grid at its header or first row, and returns the first line that it takes above that. */
static size_t open_grid(struct grid *grid, size_t top, size_t start)
{
	struct cells cells;
	size_t above = split_above(grid, start, top, &cells);

	grid->first = start;
	doubt_lost_row(grid, above);
	if (!is_row(grid, start)) {
		grid->header = document_raw(grid->document, start);
		grid->first = grid_next(grid, start + 1);
	} else if (cells.filled > (cells.first == 0)) {
		grid->header = document_raw(grid->document, start = above);
		above = split_above(grid, start, top, &cells);
	}
	if (cells.filled == 1) {
		set_title(grid, cells.cells[cells.first], top, above);
		above = split_above(grid, start = above, top, &cells);
	}
	/* In a book, a list's heading is above a title such as "d6 Track". */
	if (grid->numbered && above != NO_LINE &&
	    (header_is_filler(grid->title) || dice_named(grid->title).text == grid->title.text)) {
		grid->headings[1] = grid->headings[0];
		grid->headings[0] = grid_line(grid, start = above);
	} else if (above != NO_LINE && above + 1 == start) {
		doubt_line_above(grid, above, &cells);
	}
	return start;
}

/* Where rows have no numbers, only the same first word or a die tells a header from a row. */
static bool repeats_header(const struct grid *grid, size_t line)
{
	struct span lead = cells_lead(grid_line(grid, line), grid->separator);

	return span_equal(lead, cells_lead(grid->header, grid->separator)) ||
	    (header_role(lead) == ROLE_KEY && !isdigit((unsigned char)lead.text[0]) &&
	        header_is_filler(lead));
}

/*
 * The header or first row of the next table, or the end. After lines with no number, a table starts
 * if the numbers start again or a die is named. *rows_end is the line after this one's last row.
 */
static size_t find_next(const struct grid *grid, size_t *rows_end)
{
	struct numbers opening, numbers;
	bool keyed = grid_row_numbers(grid, grid->first, &opening);
	size_t line = *rows_end = grid->first, stray = NO_LINE;
	struct cells cells;

	for (; line < grid->end; line = grid_next(grid, line + 1)) {
		if (keyed && grid_row_numbers(grid, line, &numbers)) {
			if (stray != NO_LINE &&
			    (numbers.low <= opening.low ||
			        header_names_die(grid_line(grid, stray))))
				break;
			stray = NO_LINE;
			*rows_end = line + 1;
		} else if ((keyed || repeats_header(grid, line)) && is_header(grid, line)) {
			break;
		} else {
			grid_split(grid, stray = line, &cells);
			*rows_end = keyed || cells.filled == 1 ? *rows_end : line + 1;
		}
	}
	return line;
}

/*
 * Lines hard against the last row belong to the table, so that a broken row is reported. So do all
 * the lines of a Markdown table. What is left is prose.
 */
static size_t end_of_rows(const struct grid *grid, size_t rows_end, size_t limit)
{
	size_t line = grid_next(grid, rows_end);

	if (grid->separator == '|' || !is_row(grid, grid->first))
		return limit;
	return line < limit && (line == rows_end || document_is_joined(grid->document, line - 1))
	    ? line + 1
	    : rows_end;
}

static void add_grid(struct grids *grids, struct grid grid)
{
	if (grid.first < grid.end && grids->count <= grids->most) {
		grid_find_roles(&grid);
		*ARRAY_PUSH(grids->list, grids->count) = grid;
	}
}

/* With no header or numbers, the first line is an entry unless its words show it to be a title. */
static void add_plain(struct grids *grids, struct grid grid)
{
	struct span next = grid_line(&grid, grid_next(&grid, grid.first + 1));
	struct cells cells;

	grid_split(&grid, grid.first, &cells);
	struct span title = cells_at(&cells, cells.first), core = cell_core(title);
	struct span after_die = span_trim(span_after(core, dice_leading(core).length));

	/* "d6 Things" heads a column in a book, while "d6 wolves" is an entry. */
	if (next.length > 0 && cells.filled == 1 &&
	    (header_is_filler(core) || header_role(core) == ROLE_CREATURE ||
	        span_take_suffix(&core, " encounters") || span_take_suffix(&core, " table") ||
	        (cell_opens_with(core, "d") && after_die.text > core.text &&
	            isupper((unsigned char)after_die.text[0]) && !dice_are_named(next)) ||
	        (header_terrains(grid.rules, core).all != 0 &&
	            header_terrains(grid.rules, next).all == 0))) {
		grid.title = title;
		grid.first = grid_next(&grid, grid.first + 1);
	}
	grid.plain = true;
	add_grid(grids, grid);
}

void grids_add(struct grids *grids, struct grid run, bool ruled)
{
	size_t start = run.first = grid_next(&run, run.first), rows_end;
	struct grid next = run;

	while (!ruled && start < run.end && !is_row(&run, start) && !is_header(&run, start))
		start = grid_next(&run, start + 1);
	if (run.separator == SPLIT_WEIGHT) {
		add_grid(grids, run);
	} else if (start >= run.end || (grid_is_list(&run) && !run.bulleted)) {
		add_plain(grids, run);
	} else {
		open_grid(&next, run.first, start);
		for (run.title = SPAN_EMPTY; start < run.end;) {
			struct grid grid = next;

			start = find_next(&grid, &rows_end);
			next = run;
			grid.end = end_of_rows(&grid, rows_end,
			    start < run.end ? open_grid(&next, rows_end, start) : run.end);
			add_grid(grids, grid);
		}
	}
}
