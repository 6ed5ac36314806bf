/* The items of a list, and whether they are numbered, bulleted, or as a last resort plain. */
#include <ctype.h>

#include "table/grid.h"

static struct span line_above(const struct grid *grid)
{
	return grid->title.length > 0 ? grid->title : grid->headings[0];
}

/*
 * A row takes in what is indented under it, though numbers that are set flush right are indented,
 * too. Once a die is named, one that was pasted from a book also runs on to lines in lower case.
 */
static bool runs_on(const struct grid *grid, size_t line, bool indented, bool has_die)
{
	struct span text = grid_line(grid, line);
	struct numbers numbers;

	if (grid_row_numbers(grid, line, &numbers))
		return indented && cell_take_bullet(&text);
	return indented ||
	    (has_die && !document_is_apart(grid->document, line) &&
	        islower((unsigned char)text.text[0]) && !header_names_die(text));
}

/* A bullet takes in all that is indented under it, and a number that is alone takes the next line.
 */
static size_t last_line_of(const struct grid *grid, size_t item, bool has_die)
{
	struct span text = grid_line(grid, item);
	size_t indent = grid_indent(grid, item), last = item, line = grid_next(grid, item + 1);
	bool bullet = cell_take_bullet(&text);
	struct numbers numbers;

	if (line == grid->end || (!bullet && numbers_cut(&text, &numbers).length == 0))
		return item;
	if (!bullet && text.length == 0 && numbers_in(grid_line(grid, line), &numbers).length == 0)
		last = line;
	for (; (line = grid_next(grid, last + 1)) < grid->end; last = line) {
		bool indented = grid_indent(grid, line) > indent;

		if (bullet ? !indented : !runs_on(grid, line, indented, has_die))
			break;
	}
	return last;
}

static void join_items(const struct grid *grid)
{
	bool has_die = grid->numbered && header_names_die(line_above(grid));
	struct numbers numbers;

	for (size_t item = grid->first; item < grid->end; item = grid_next(grid, item + 1)) {
		has_die = has_die ||
		    (grid->numbered && !grid_row_numbers(grid, item, &numbers) &&
		        header_names_die(grid_line(grid, item)));
		document_join(grid->document, item, last_line_of(grid, item, has_die));
	}
}

/*
 * Entries such as "2 wolves" start with numbers too. So rows count as numbered only if most lines
 * are, or they count up from 1, or they follow a line that names a die.
 */
static bool is_numbered(const struct grid *grid)
{
	struct numbers numbers, before = { 2, 2 };
	size_t lines = 0, rows = 0, ones = 0;
	struct span above = line_above(grid);
	bool under_die = false;

	for (size_t line = grid->first; line < grid->end; line = grid_next(grid, line + 1)) {
		struct span text = grid_line(grid, line), item = text;

		lines++;
		if (!grid_row_numbers(grid, line, &numbers)) {
			before.low = numbers_are_bare(above) ? 2 : before.low;
		} else if (before.low <= 1 && before.high == numbers.low - 1) {
			return true;
		} else {
			under_die |= rows == 0 && numbers.low <= 3 && header_names_die(above);
			if (under_die || rows > 0 || !numbers_are_bare(text) ||
			    !cell_take_bullet(&item)) {
				ones += numbers.low == 1 && numbers.high == 1;
				rows++;
				before = numbers;
			}
		}
		above = text;
	}
	return (under_die || rows * 2 > lines) && (ones < rows || ones == 1);
}

/* A single bullet that names dice, with numbered rows indented under it. */
static bool is_title_bullet(const struct grid *grid)
{
	struct span text = grid_line(grid, grid->first);
	size_t under = grid_next(grid, grid->first + 1);
	struct numbers numbers;

	return cell_take_bullet(&text) && header_names_die(text) &&
	    !numbers_are_bare(grid_line(grid, under)) && grid_row_numbers(grid, under, &numbers) &&
	    numbers.low <= 3 && last_line_of(grid, grid->first, false) == grid_last(grid);
}

void grid_find_items(struct grid *grid)
{
	struct numbers numbers;
	size_t line = grid->first = grid_next(grid, grid->first);

	if (is_title_bullet(grid)) {
		grid->title = grid_line(grid, line);
		cell_take_bullet(&grid->title);
		line = grid->first = grid_next(grid, line + 1);
	}
	join_items(grid);
	if ((grid->numbered = is_numbered(grid)))
		join_items(grid);
	grid->bulleted = !grid->numbered;
	while (line < grid->end && !grid_row_numbers(grid, line, &numbers))
		line++;
	grid->bulleted &= line < grid->end;
}
