/* Reading one table's rows from its grid. */
#include <ctype.h>

#include "table/entries.h"

/* So that memory follows the file's size, though each of its columns may be read as a table. */
enum { ROWS_MOST = 250000, BYTES_FOR_A_ROW = 16, BYTES_IN_A_ROW = 32 };

struct reading {
	struct table *table;
	struct cells header, cells;
	enum role roles[CELLS_MOST]; /* to this table, whose first result is CREATURE */
	int high;                    /* the column where ranges end */
	int counted;                 /* the Creature column, if there is a Number to go before it */
	struct buffer result;
	bool has_asides; /* it is a Creature column, with other results beside it */
	bool any;        /* row has a result */
};

/* Beside a Creature column, other results are the referee's, unless they are for other places. */
static enum role role_of_result(const struct reading *reading, int column, bool named)
{
	const struct table *table = reading->table;
	struct span header = cells_at(&reading->header, column);
	bool unused = header.length == 0 && cells_at(&reading->cells, column).length == 0;

	if (table->whole && reading->counted != NO_COLUMN)
		return column == reading->counted ? ROLE_CREATURE : ROLE_RESULT;
	if (table->column == NO_COLUMN || column == table->column)
		return named || unused ? ROLE_RESULT : ROLE_CREATURE;
	return reading->has_asides && !unused && !header_names_setting(table->file->rules, header)
	    ? ROLE_SECRET
	    : ROLE_NONE;
}

/* Where there is a column for each terrain, its omen and the like are the next ones after it. */
static void find_roles(struct reading *reading)
{
	struct table *table = reading->table;
	int after = header_role(table->label) == ROLE_CREATURE ? NO_COLUMN : table->column;
	bool taken[ROLE_NUMBERED] = { false }, leading = true;

	reading->has_asides =
	    after != table->column && table->grid->keys <= 1 && !grid_is_weather(table->across);
	cells_split(&reading->header, table->grid->header, table->grid->separator);
	grid_split(table->grid, table->grid->first, &reading->cells);
	reading->counted = header_find(&reading->header, ROLE_NUMBER) != NO_COLUMN
	    ? table->for_encounters->column
	    : NO_COLUMN;
	for (int column = 0; column < CELLS_MOST; column++) {
		enum role role = grid_role(table->grid, column);

		if (role == ROLE_RESULT || role == ROLE_NUMBERED) {
			leading &= cells_at(&reading->header, column).length == 0;
			role = role_of_result(reading, column, taken[ROLE_CREATURE]);
		} else if (role == ROLE_HIGH) {
			reading->high = column;
		} else if ((column < after && !(leading && role >= ROLE_SEEN)) ||
		    (taken[role] && (role != ROLE_SECRET || after != NO_COLUMN))) {
			role = ROLE_NONE;
		}
		reading->roles[column] = role;
		taken[role] = true;
	}
	table->has_seen = taken[ROLE_SEEN];
}

/* Adds the cells that have a role to those that were added since start. */
static void add_cells(struct reading *reading, enum role role, size_t start)
{
	char separator = reading->table->grid->separator;
	struct buffer *out = &reading->result;

	for (int column = 0; column < reading->cells.count; column++) {
		if (reading->roles[column] != role || reading->cells.cells[column].length == 0)
			continue;
		if (out->used > start)
			buffer_puts(
			    out, reading->header.count == 0 && separator == ',' ? ", " : "; ");
		markup_strip(out, reading->cells.cells[column],
		    (cells_are_csv(separator) ? MARKUP_CSV : 0) |
		        (role == ROLE_SECRET ? 0 : MARKUP_ENTRY));
	}
}

/* Returns the length of the part that its first cell makes, with the number that is met. */
static size_t read_result(struct reading *reading)
{
	struct buffer *out = &reading->result;

	out->used = 0;
	add_cells(reading, ROLE_NUMBER, 0);
	if (out->used > 0 && isalnum((unsigned char)out->data[0]))
		buffer_putc(out, ' ');
	else
		out->used = 0;
	size_t start = out->used;

	add_cells(reading, ROLE_CREATURE, start);
	size_t name = out->used;

	add_cells(reading, ROLE_RESULT, start);
	out->used = out->used == start ? 0 : out->used;
	return out->used == 0 ? 0 : name;
}

static void read_texts(struct reading *reading, struct row *row)
{
	struct buffer *text = &reading->table->text;
	size_t name = read_result(reading);
	struct span result = buffer_span(&reading->result);

	row->bounds[PART_WRITTEN] = (uint32_t)text->used;
	buffer_add(text, result);
	row->bounds[PART_NAME] = (uint32_t)text->used;
	calls_mark_entry(text, (struct span){ result.text, name }, reading->table->file);
	row->bounds[PART_REST] = (uint32_t)text->used;
	buffer_add(text, span_after(result, name));
	for (int part = PART_OMEN, role = ROLE_OMEN; part < PARTS; part++, role++) {
		row->bounds[part] = (uint32_t)text->used;
		reading->result.used = 0;
		add_cells(reading, (enum role)role, 0);
		(part == PART_SECRET ? buffer_add : calls_mark_dice)(
		    text, buffer_span(&reading->result));
	}
	row->bounds[PARTS] = (uint32_t)text->used;
}

static bool refuse_numbers(struct span cell)
{
	if (cell.length == 0)
		return fail(
		    "this row has no number; give it one, indent it if it runs on, or part it from the table with an empty line");
	fail("\"%.*s\" is not a number or a range such as 1-3", BRIEF(cell));
	if (isalnum((unsigned char)cell.text[0]) && (span_has(cell, '-') || span_has(cell, '/')))
		fault_append(
		    "; if a spreadsheet made a range into a date, format the column as text");
	return false;
}

static bool add_weighted(struct table *table, struct row row, struct span weight)
{
	int64_t before = table->row_count == 0 ? 0 : table->rows[table->row_count - 1].numbers.high,
	        count;

	span_take_suffix(&weight, "%");
	span_take_suffix(&weight, ".0");
	if (!span_number(weight, 1, SIDES_MOST - before, &count))
		return fail(
		    "\"%.*s\": expected a whole weight from 1, with all of them adding up to no more than %d",
		    BRIEF(weight), SIDES_MOST);
	if (table->key != NO_COLUMN && count == before &&
	    span_spells(table_text(table, &row, PART_NAME), "total"))
		return fail("this row is the sum of the weights above it; remove it");
	row.numbers = (struct numbers){ before + 1, before + count };
	*ARRAY_PUSH(table->rows, table->row_count) = row;
	return true;
}

/* A row such as 1-2,5 is added once for each range. */
static bool add_numbered(struct table *table, struct row row, struct span key, struct span end)
{
	struct numbers high;
	struct span rest = numbers_in(key, &row.numbers);

	if (rest.length == 0)
		return refuse_numbers(key);
	if (end.length > 0 && numbers_in(end, &high).length == 0)
		return refuse_numbers(end);
	for (; numbers_next(&rest, &row.numbers);
	     table->file->rows_read += span_take_prefix(&rest, ",")) {
		row.numbers.high = end.length > 0 ? high.high : row.numbers.high;
		if (row.numbers.low > row.numbers.high)
			return fail("the range %.*s runs backwards", BRIEF(key));
		*ARRAY_PUSH(table->rows, table->row_count) = row;
	}
	return true;
}

/* Gives the row's numbers or weight, and takes from its cells any mark that is no part of them. */
static struct span take_key(const struct table *table, struct cells *cells)
{
	const struct grid *grid = table->grid;
	struct span key = cell_core(cells_at(cells, table->key));
	struct numbers first;

	if (grid->bulleted && cells->count > 0)
		span_take_prefix(&cells->cells[0], "1. ");
	if (key.length == 0 || grid_role(grid, table->key) != ROLE_NUMBERED || cell_is_dash(key))
		return key;
	if (!grid->numbered)
		cells->cells[table->key] = key;
	return numbers_cut(&cells->cells[table->key], &first);
}

/* A dash for its numbers means that the row can't be rolled in this column. */
static bool read_row(struct reading *reading, size_t line)
{
	struct table *table = reading->table;
	const struct grid *grid = table->grid;
	struct row row = { .line = (uint32_t)line };

	grid_split(grid, line, &reading->cells);
	if (!cells_check(&reading->cells, reading->header.count, grid->separator))
		return false;
	bool blank = cells_at(&reading->cells, table->key).length == 0;
	struct span key = take_key(table, &reading->cells);

	if (cell_is_dash(key) || (blank && grid->keys > 1))
		return true;
	read_texts(reading, &row);
	bool empty = table_text(table, &row, PART_WRITTEN).length == 0;

	reading->any |= !empty;
	if (table->key == NO_COLUMN)
		return empty || add_weighted(table, row, span_of("1"));
	if (grid_role(grid, table->key) == ROLE_WEIGHT)
		return add_weighted(table, row, key);
	if (empty && grid->numbered && key.length > 0)
		return fail("this row has no entry; write one, even if it is \"nothing\"");
	return add_numbered(table, row, key, cells_at(&reading->cells, reading->high));
}

static bool count_row(struct tables *tables, struct span line)
{
	tables->rows_read += 1 + line.length / BYTES_IN_A_ROW;
	return tables->rows_read <= ROWS_MOST + tables->document.text.used / BYTES_FOR_A_ROW ||
	    fail(
	        "past the limit of 250,000 rows, and one more for each 16 bytes of the file; use ranges or weights, or split the file");
}

/* A column that was left empty beside the creatures is no fault. */
static bool may_be_empty(const struct table *table)
{
	return table->row_count > 0 && table_has_creature_column(table) && !table->whole &&
	    table != table->across->for_encounters;
}

bool table_read_rows(struct table *table, struct span die)
{
	struct grid *grid = table->grid;
	struct reading reading = { .table = table, .high = NO_COLUMN };
	bool sound = true, within = true;

	if (grid->keys == 0 || grid->plain)
		doubt_rows(grid);
	else if (grid->separator == SPLIT_NONE)
		doubt_side_by_side(grid);
	if (grid->doubt != NULL)
		return table_refuse(table, grid->doubted, grid->doubt);
	if (table_is_divided(table))
		return table_refuse(table, grid->first,
		    "it has several columns of numbers, and each is a table; name one");
	find_roles(&reading);
	for (size_t line = grid->first; line < grid->end && within && !faulted;
	     line = grid_next(grid, line + 1)) {
		within = count_row(table->file, grid_line(grid, line));
		sound &= (within && read_row(&reading, line)) || table_blame(table, line);
	}
	buffer_free(&reading.result);
	if (sound && !reading.any && !may_be_empty(table))
		return table_refuse(table, grid->first, "it has no entries");
	return sound && table_fit_die(table, die, cells_at(&reading.header, table->key));
}
