/* Which of a file's grids are only the prose around its tables. */
#include <stdlib.h>

#include "table/grid.h"

bool grid_ends_as_sentence(const struct grid *grid, const char *marks)
{
	return cell_ends_with(cell_core(grid_line(grid, grid_last(grid))), marks);
}

/* A single sentence or address under a heading, or sentences in a file that has tables. */
static bool reads_as_prose(const struct grid *grid, bool file_has_table)
{
	struct span first = grid_line(grid, grid->first);

	if (file_has_table && (grid_ends_as_sentence(grid, ".!:") || grid->headings[0].length == 0))
		return true;
	span_cut(&first, ":");
	return grid->headings[0].length > 0 && grid_last(grid) == grid->first &&
	    (grid_ends_as_sentence(grid, ".") || cell_opens_with(first, "//"));
}

/* A Markdown table of several columns is for rolling only if its numbers or its header say so. */
static bool is_for_reference(const struct grid *grid)
{
	struct cells header;

	cells_split(&header, grid->header, grid->separator);
	return grid->separator == '|' && grid->keys == 0 && header.filled > 1 &&
	    !header_is_certain(grid->rules, &header);
}

/* A list is prose if it shares a heading with a table, or introduces one under a lower heading. */
static bool is_prose(struct grids *grids, size_t i, const bool *has_table, bool file_has_table)
{
	struct grid *grid = &grids->list[i];

	if (!grid_is_list(grid))
		return is_for_reference(grid);
	if (has_table[grid->section] || grid->bulleted)
		return has_table[grid->section];
	if (i + 1 < grids->count && has_table[grid[1].section] &&
	    grid[1].headings[1].text == grid->headings[0].text) {
		if (grid_last(grid) == grid->first || grid_ends_as_sentence(grid, "?"))
			return true;
		grid_doubt(grid, grid->first,
		    "these lines may be entries, or may introduce the table below; put - before each, or end them as sentences");
	}
	return reads_as_prose(grid, file_has_table);
}

void grids_drop_prose(struct grids *grids, size_t sections)
{
	bool *has_table = memory_zeroed(sections, sizeof *has_table), any = false;
	size_t kept = 0;

	for (size_t i = 0; i < grids->count; i++) {
		has_table[grids->list[i].section] |= !grid_is_list(&grids->list[i]);
		any |= has_table[grids->list[i].section] || grids->list[i].bulleted;
	}
	for (size_t i = 0; i < grids->count; i++) {
		const struct grid *grid = &grids->list[i];

		if (grid->id.length > 0 || !is_prose(grids, i, has_table, any)) {
			grids->list[kept++] = *grid;
			continue;
		}
		if (!has_table[grid->section])
			grids->only_prose |= header_terrains(grid->rules, grid->headings[0]).all;
		free(grid->roles);
	}
	grids->count = kept;
	if (kept > 0)
		grids->only_prose &=
		    ~header_terrains(grids->list->rules, grids->list->headings[1]).all;
	free(has_table);
}
