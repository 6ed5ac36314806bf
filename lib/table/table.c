/* A file as tables: one for each grid, and one for each of its columns of results or of numbers. */
#include <stdlib.h>

#include "table/entries.h"

static void add_tables(struct tables *tables, struct grid *grid)
{
	struct table whole = { tables, grid, NO_COLUMN, NO_COLUMN, .label = SPAN_EMPTY };
	int columns[CELLS_MOST], count = 0;
	struct cells header;

	cells_split(&header, grid->header, grid->separator);
	for (int column = 0; column < grid->width; column++) {
		enum role role = grid_role(grid, column);

		whole.key = role >= ROLE_KEY ? column : whole.key;
		if (grid->keys > 1 ? role >= ROLE_KEY
		                   : (role == ROLE_RESULT || role == ROLE_NUMBERED) &&
		            cells_at(&header, column).length > 0)
			columns[count++] = column;
	}
	struct table *table = ARRAY_PUSH(tables->list, tables->count);

	*table = whole;
	table->whole = true;
	table->label = count == 1 ? cells_at(&header, columns[0]) : SPAN_EMPTY;
	for (int i = 0; count > 1 && i < count; i++) {
		*(table = ARRAY_PUSH(tables->list, tables->count)) = whole;
		table->label = cells_at(&header, columns[i]);
		table->key = grid->keys > 1 ? columns[i] : whole.key;
		if (grid_role(grid, columns[i]) == ROLE_KEY)
			table->label = name_without_dice(table->label);
		else
			table->column = columns[i];
	}
}

/* Beside a Creature column may be the referee's notes, and the players are told the creature. */
static void link_columns(struct tables *tables)
{
	for (size_t i = 0; i < tables->count; i++) {
		struct table *table = &tables->list[i];

		table->across = table->for_encounters = table;
		if (table->whole)
			continue;
		table[-1].beside = table;
		table->across = table[-1].across;
		if (!table_has_creature_column(table) && header_role(table->label) == ROLE_CREATURE)
			table->across->for_encounters = table;
	}
}

bool tables_read(struct tables *tables, const struct rules *rules)
{
	tables->rules = rules;
	tables->root = tables;
	tables->die = SPAN_EMPTY;
	if (!grids_read(&tables->grids, &tables->document, rules))
		return false;
	for (size_t i = 0; i < tables->grids.count && tables->count <= tables->grids.most; i++)
		add_tables(tables, &tables->grids.list[i]);
	if (tables->count > tables->grids.most)
		return fail(
		    "%s: more than the limit of 30,000 tables and columns, and one more for each 128 bytes; split it",
		    tables->document.path);
	link_columns(tables);
	names_index(tables);
	return tables->count > 0 ||
	    fail(
	        "%s: no table found; expected a Markdown table, CSV, or a list with one entry on each line",
	        tables->document.path);
}

bool tables_load(struct tables *tables, const char *path, const struct rules *rules)
{
	*tables = (struct tables){ 0 };
	return document_load(&tables->document, path) && tables_read(tables, rules);
}

void tables_free(struct tables *tables)
{
	for (struct table *table = tables->list; tables->count > 0; tables->count--, table++) {
		notation_free(&table->die);
		buffer_free(&table->text);
		free(table->name);
		free(table->die_text);
		free(table->rows);
	}
	for (size_t i = 0; i < LENGTH(tables->dice); i++)
		notation_free(&tables->dice[i].notation);
	for (size_t i = 0; i < tables->grids.count; i++)
		free(tables->grids.list[i].roles);
	if (tables->next != NULL)
		tables_free(tables->next);
	free(tables->next);
	free(tables->list);
	free(tables->names.slots);
	free(tables->told.slots);
	free(tables->grids.list);
	free(tables->grids.links);
	document_free(&tables->document);
}
