/* What each column of a grid is for: by its header, or else by what all of its cells are. */
#include <ctype.h>

#include "table/grid.h"

/* What a column's cells have in common. */
struct survey {
	size_t count; /* of those that have numbers */
	bool worded;  /* one has more than numbers */
	bool chained; /* one goes on from the last, with a range: counts don't do that */
	struct numbers last;
};

static void survey_cell(struct survey *survey, struct span cell)
{
	struct numbers next, last = survey->last;

	if (cell.length == 0 || cell_is_dash(cell = cell_core(cell)))
		return;
	if (numbers_in(cell, &next).length == 0) {
		survey->worded = true;
		if (numbers_cut(&cell, &next).length == 0)
			return;
	}
	survey->chained |= survey->count > 0 && last.high != OPEN_ENDED &&
	    last.high + 1 == next.low && (last.low < last.high || next.low < next.high);
	survey->count++;
	survey->last = next;
}

/* A column of ranges for each terrain or hour, or ranges at the start of the results. */
static int find_keys_by_cells(struct grid *grid, const struct cells *header)
{
	struct survey surveys[CELLS_MOST];
	struct cells cells;
	bool any_chained = false;
	int found = 0;

	memset(surveys, 0, (size_t)grid->width * sizeof *surveys);
	for (size_t line = grid->first; line < grid->end; line = grid_next(grid, line + 1)) {
		grid_split(grid, line, &cells);
		for (int column = 0; column < grid->width; column++) {
			survey_cell(&surveys[column], cells_at(&cells, column));
			any_chained |= surveys[column].chained;
		}
	}
	for (int column = 0; column < grid->width; column++) {
		struct survey survey = surveys[column];
		bool one_range = survey.count == 1 && survey.last.low == 1 && survey.last.high > 1;

		if (grid->roles[column] != ROLE_RESULT || survey.count == 0)
			continue;
		if (survey.chained ||
		    (!survey.worded &&
		        ((any_chained && one_range) ||
		            header_names_setting(grid->rules, cells_at(header, column))))) {
			grid->roles[column] = survey.worded ? ROLE_NUMBERED : ROLE_KEY;
			found++;
		}
	}
	return found;
}

/* Dice in a later header may be how many are met. */
static int find_key(const struct grid *grid, const struct cells *header, const struct cells *row)
{
	struct numbers numbers;

	for (int column = 0; column < header->count; column++) {
		struct span cell = header->cells[column];
		enum role role = header_role(cell);

		if (role == ROLE_WEIGHT ||
		    (role == ROLE_LOW && header_find(header, ROLE_HIGH) != NO_COLUMN) ||
		    (role == ROLE_KEY &&
		        (column == header->first || !dice_are_named(cell) ||
		            header_is_filler(cell))))
			return column;
	}
	return row->count > 1 && numbers_in(cells_at(row, row->first), &numbers).length > 0 &&
	        !header_names_setting(grid->rules, cells_at(header, row->first))
	    ? row->first
	    : NO_COLUMN;
}

/* Dice beside the key are other ways to roll. Further along, they start a second half. */
static enum role role_of(
    struct grid *grid, const struct cells *header, int column, int key, struct span cell)
{
	enum role role = header_role(cells_at(header, column)),
	          before = grid_role(grid, column - 1);
	struct numbers numbers;

	if (column == key)
		return role == ROLE_WEIGHT ? role : ROLE_KEY;
	if (role == ROLE_HIGH && key != NO_COLUMN &&
	    (column == key + 1 || header_role(cells_at(header, key)) == ROLE_LOW))
		return role;
	if (role == ROLE_KEY && (before == ROLE_KEY || before == ROLE_HIGH) &&
	    (cell.length == 0 || cell_is_dash(cell) || numbers_in(cell, &numbers).length > 0))
		return role;
	if (role == ROLE_KEY && column > key && header_is_filler(header->cells[column]))
		grid_doubt(grid, grid->first,
		    "there are two columns of rolls; put the second half under the first");
	return role == ROLE_CREATURE || role > ROLE_SECRET ? ROLE_RESULT : role;
}

static void find_columns(struct grid *grid, const struct cells *header, const struct cells *row)
{
	int key = find_key(grid, header, row), others = 0, other = NO_COLUMN;
	struct span corner = cell_core(cells_at(row, key));

	for (int column = 0; column < grid->width; column++)
		grid->roles[column] =
		    (uint8_t)role_of(grid, header, column, key, cells_at(row, column));
	if (key == NO_COLUMN)
		find_keys_by_cells(grid, header);
	else if (corner.length > 0 &&
	    (isalpha((unsigned char)corner.text[0]) || corner.text[0] == '[') &&
	    find_keys_by_cells(grid, header) > 0)
		grid->roles[key] = ROLE_RESULT; /* its header named the dice of the other columns */
	else if (header->filled == 1 && row->filled == 1 && key == header->first)
		grid->roles[key] = ROLE_NUMBERED;
	for (int column = 0; column < header->count; column++) {
		if (header->cells[column].length > 0 &&
		    (grid->roles[column] <= ROLE_SECRET || grid->roles[column] == ROLE_NUMBERED)) {
			other = column;
			others++;
		}
	}
	/* A table that holds nothing but omens, numbers or secrets has them as its results. */
	if (others == 1 && grid->roles[other] != ROLE_NUMBERED)
		grid->roles[other] = ROLE_RESULT;
}

void grid_find_roles(struct grid *grid)
{
	struct cells header, row;

	cells_split(&header, grid->header, grid->separator);
	grid_split(grid, grid->first, &row);
	grid->width = header.count > row.count ? header.count : row.count;
	grid->roles = memory_zeroed((size_t)grid->width + 1, sizeof *grid->roles);
	if (grid->separator == SPLIT_WEIGHT)
		grid->roles[0] = ROLE_WEIGHT;
	else if (grid->numbered)
		grid->roles[0] = ROLE_NUMBERED;
	else if (grid->separator != SPLIT_NONE)
		find_columns(grid, &header, &row);
	for (int column = 0; column < grid->width; column++)
		grid->keys += grid->roles[column] >= ROLE_KEY;
}
