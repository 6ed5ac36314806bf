/* Which table a name, a terrain or a place means. */
#include "house/spelling.h"
#include "table/entries.h"

enum { LISTED_MOST = 24, SUGGESTED_MOST = 1000, SAMPLED_MOST = 8 };

static struct table *append_tables(struct tables *tables)
{
	for (size_t i = 0; i < tables->count && i < LISTED_MOST; i++)
		fault_append(
		    "%s%s", i == 0 ? "; the tables are: " : ", ", table_name(&tables->list[i]));
	if (tables->count > LISTED_MOST)
		fault_append(" and more; enctable --list shows them");
	return NULL;
}

static struct table *settle(struct tables *tables, struct claim claim, struct span name)
{
	if (claim.rival == claim.winner)
		return &tables->list[claim.winner];
	fail(
	    "more than one table in %s is for %.*s, such as \"%s\" and \"%s\"; say which, or rename one",
	    tables->document.path, BRIEF(name), table_name(&tables->list[claim.winner]),
	    table_name(&tables->list[claim.rival]));
	return NULL;
}

/* As a list under "2. Troll" is, but not one under "2. Encounters" or "2. Forest". */
static bool is_under_row(const struct grid *grid)
{
	struct span heading = grid->headings[0];
	struct numbers numbers;

	return grid_is_list(grid) && numbers_cut(&heading, &numbers).length > 0 &&
	    !header_is_filler(heading) && header_terrains(grid->rules, heading).all == 0;
}

struct table *tables_only(struct tables *tables)
{
	if (tables->grids.count == 1 && is_under_row(tables->list->grid)) {
		table_refuse(tables->list, tables->list->grid->first,
		    "its heading is numbered, so it may be part of one row, and rows that are headings are not read; write them as \"1. wolves\", or name this list to roll it");
		return NULL;
	}
	if (tables->grids.count == 1)
		return &tables->list[0];
	fail("%s has more than one table, so name one", tables->document.path);
	return append_tables(tables);
}

static bool mentions(const struct table *table, const char *word)
{
	return header_mentions(table->label, word) || header_mentions(table->grid->title, word) ||
	    header_mentions(table->grid->headings[0], word);
}

/* A column's header counts before a heading, and a heading such as "Encounters" is passed over. */
static struct terrain_set terrains_of(const struct table *table, bool by_heading)
{
	const struct grid *grid = table->grid;
	const struct span names[] = { table->label, grid->title, grid->headings[0],
		grid->headings[1] };
	struct terrain_set set = { 0, 0 };

	for (size_t i = 0; set.all == 0 && i < (by_heading ? LENGTH(names) : 1); i++)
		if ((set = header_terrains(table->file->rules, names[i])).all == 0 && i > 1 &&
		    !header_is_filler(names[i]))
			break;
	return set;
}

/* The index has these among the hashes of names. */
static uint64_t hash_terrain(ptrdiff_t place, bool night)
{
	return (uint64_t)place * 2 + night;
}

/* The right hour counts most, then the terrain's own name, then being a column. */
static void claim_terrains(struct table *table)
{
	struct tables *tables = table->file;
	bool hours[] = { mentions(table, "day"), mentions(table, "night") };
	struct terrain_set set = terrains_of(table, table->whole || hours[0] || hours[1]);

	tables->has_none_for_all |= table->whole ? mentions(table, "weather") : set.all != 0;
	int strength = 1 + 2 * !table->whole + (header_role(table->label) == ROLE_CREATURE);

	for (int i = 0; i < TERRAIN_MOST && set.all >> i != 0; i++)
		for (int night = 0; night < 2; night++)
			if ((set.all >> i & 1) != 0 && (hours[night] || !hours[!night]))
				index_offer(&tables->names, hash_terrain(i, night),
				    (size_t)(table - tables->list),
				    strength + 8 * hours[night] + 4 * (int)(set.own >> i & 1));
}

static struct claim best_for_terrain(
    struct tables *tables, const struct terrain *terrain, bool night)
{
	for (size_t i = 0; !tables->terrains_claimed && i < tables->count; i++)
		claim_terrains(&tables->list[i]);
	tables->terrains_claimed = true;
	return index_find(&tables->names, hash_terrain(terrain - tables->rules->terrain, night));
}

/* By its header, or by its first few cells. */
static bool holds_terrains(const struct table *column)
{
	const struct grid *grid = column->grid;
	struct cells cells;

	if (spelling_find(cell_core(column->label),
	        WORDS("terrain", "region", "biome", "habitat", "environment")) >= 0)
		return true;
	for (size_t line = grid->first; line < grid->end && line < grid->first + SAMPLED_MOST;
	     line++) {
		grid_split(grid, line, &cells);
		if (cells.filled > 0 &&
		    header_terrains(grid->rules, cells_at(&cells, column->column)).all == 0)
			return false;
	}
	return true;
}

/* A file's only table, unless its rows say where each belongs. */
static struct table *for_any_terrain(struct tables *tables)
{
	if (tables->for_any_terrain != NULL)
		return tables->for_any_terrain;
	for (struct table *column = tables->list->beside; column != NULL; column = column->beside)
		if (holds_terrains(column)) {
			table_refuse(tables->list, column->grid->first,
			    "rows are not picked by a column of terrains; give each terrain a table or a column of its own");
			return NULL;
		}
	return tables->for_any_terrain = tables_only(tables);
}

static bool has_one_for_all(const struct tables *tables, const struct terrain *terrain)
{
	return tables->grids.count == 1 && !tables->has_none_for_all &&
	    (tables->grids.only_prose >> (terrain - tables->rules->terrain) & 1) == 0;
}

struct table *tables_for_terrain(struct tables *tables, const struct terrain *terrain, bool night)
{
	struct claim claim = best_for_terrain(tables, terrain, night);

	if (claim.strength == 0 && terrain->kind != TERRAIN_KINDS)
		claim = best_for_terrain(tables, &tables->rules->terrain[terrain->kind], night);
	if (claim.strength == 0 && !has_one_for_all(tables, terrain)) {
		fail("%s has no table for %s", tables->document.path, terrain->name);
		return append_tables(tables);
	}
	struct table *table = claim.strength == 0 ? for_any_terrain(tables)
	                                          : settle(tables, claim, span_of(terrain->name));

	return table == NULL ? NULL : table->for_encounters;
}

struct table *tables_for_place(struct tables *tables, const struct span *names, size_t count,
    const struct terrain *terrain, bool night)
{
	for (size_t i = 0; i < count; i++) {
		if (terrain != NULL && !tables_have(tables, names[i]))
			continue;
		struct table *table = tables_named(tables, names[i]);

		if (table != NULL)
			(table = table->for_encounters)->called = true;
		return table;
	}
	return tables_for_terrain(tables, terrain, night);
}

struct table *tables_named(struct tables *tables, struct span name)
{
	struct claim claim = names_look_up(tables, name);
	struct nearest nearest = { .typed = name };
	const struct terrain *terrain;

	if (claim.strength == 0 && (terrain = terrain_spelt(tables->rules, name, NULL)) != NULL)
		claim = best_for_terrain(tables, terrain, false);
	if (claim.strength != 0)
		return settle(tables, claim, name);
	fail("%s has no table named \"%.*s\"", tables->document.path, BRIEF(name));
	for (size_t i = 0; i < tables->count && i < SUGGESTED_MOST; i++)
		nearest_offer(&nearest, table_name(&tables->list[i]));
	if (nearest.word == NULL)
		return append_tables(tables);
	fault_append("; did you mean %s?", nearest.word);
	return NULL;
}
