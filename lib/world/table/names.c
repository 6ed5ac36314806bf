/* Which table a name or a terrain means. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "world/spelling.h"
#include "world/table/markup.h"
#include "world/table/table.h"

enum { LISTED_MOST = 24, NAME_MOST = 200 };

/* Where two tables answer to a name, the lower rank has it. A bare list may be only prose. */
enum rank { RANK_ID, RANK_HEADING_AND_LABEL, RANK_HEADING, RANK_LABEL, RANK_LIST, RANK_OTHER };

struct name {
	char *folded;
	enum rank rank;
	size_t table;
};

/* A name as it is shown: no markup, and no dice in brackets after it. */
static void add_shown(struct buffer *out, struct span name)
{
	struct span dice = cell_named_dice(name);

	if (dice.length > 0 && dice.text > name.text + 1 && dice.text[-1] == '(' &&
	    span_end(dice) + 1 == span_end(name))
		name = span_trim(span_between(name.text, dice.text - 1));
	if (name.length > 0 && name.length <= NAME_MOST && out->used > 0)
		buffer_putc(out, '/');
	if (name.length <= NAME_MOST)
		markup_strip(out, name, true);
}

/* Letters and digits only, in lower case. The ^ of a block's id stays. */
static char *fold(struct span name)
{
	char *folded = memory_string(name), *out = folded;

	for (const char *at = folded; *at != '\0'; at++)
		if (isalnum((unsigned char)*at) || (unsigned char)*at >= 0x80 ||
		    (at == folded && *at == '^'))
			*out++ = (char)tolower((unsigned char)*at);
	*out = '\0';
	return folded;
}

static char *path_of(struct span outer, struct span inner)
{
	struct buffer text = { 0 };

	add_shown(&text, outer);
	add_shown(&text, inner);
	buffer_putc(&text, '\0');
	return text.data;
}

static struct span file_name(const struct tables *tables)
{
	const char *slash = strrchr(tables->document.path, '/');
	struct span name = span_of(slash == NULL ? tables->document.path : slash + 1);

	const char *dot = strrchr(name.text, '.');

	return dot == NULL ? name : span_between(name.text, dot);
}

enum { CANDIDATES = 9 };

/* Every name that a table answers to, the handiest first. The caller frees them. */
static void list_names(const struct tables *tables, const struct table *table,
    char *names[CANDIDATES], enum rank ranks[CANDIDATES])
{
	const struct sheet *sheet = table->sheet;
	const struct span none = SPAN_EMPTY, *headings = sheet->headings;
	bool whole = table->column == NO_COLUMN;
	char place[48];

	snprintf(place, sizeof place, whole ? "line %zu" : "line %zu column %d", sheet->first + 1,
	    table->column + 1);
	const struct {
		struct span outer, inner;
		enum rank rank;
	} candidates[CANDIDATES] = {
		{ none, whole ? headings[0] : none,
		    sheet->separator == SPLIT_PLAIN ? RANK_LIST : RANK_HEADING },
		{ none, whole ? sheet->title : none, RANK_HEADING },
		{ headings[1], whole ? headings[0] : none, RANK_OTHER },
		{ none, whole && sheet->id.length > 0 ? span_after(sheet->id, 1) : none, RANK_ID },
		{ none, table->label, RANK_LABEL },
		{ sheet->title.length > 0 ? sheet->title : headings[0], table->label, RANK_OTHER },
		{ none, whole ? sheet->id : none, RANK_ID },
		{ none, whole && tables->sheets.count == 1 ? file_name(tables) : none, RANK_OTHER },
		{ none, span_of(place), RANK_OTHER },
	};

	for (int i = 0; i < CANDIDATES; i++) {
		names[i] = candidates[i].inner.length == 0
		    ? NULL
		    : path_of(candidates[i].outer, candidates[i].inner);
		ranks[i] = candidates[i].rank;
	}
	if (names[0] != NULL && names[4] != NULL && strcasecmp(names[0], names[4]) == 0)
		ranks[0] = RANK_HEADING_AND_LABEL;
}

static int by_name(const void *left, const void *right)
{
	const struct name *a = left, *b = right;
	int order = strcmp(a->folded, b->folded);

	if (order != 0)
		return order;
	return a->rank != b->rank ? (int)a->rank - (int)b->rank
	                          : (a->table > b->table) - (a->table < b->table);
}

static void index_names(struct tables *tables)
{
	char *names[CANDIDATES];
	enum rank ranks[CANDIDATES];

	for (size_t table = 0; table < tables->count; table++) {
		list_names(tables, &tables->list[table], names, ranks);
		for (int i = 0; i < CANDIDATES; i++) {
			if (names[i] != NULL)
				*ARRAY_PUSH(tables->names, tables->name_count) =
				    (struct name){ fold(span_of(names[i])), ranks[i], table };
			free(names[i]);
		}
	}
	if (tables->name_count > 1)
		qsort(tables->names, tables->name_count, sizeof *tables->names, by_name);
}

static void add_tables(struct tables *tables, const struct sheet *sheet)
{
	struct table whole = { .sheet = sheet, .column = NO_COLUMN, .label = SPAN_EMPTY };
	int columns[CELLS_MOST], count = 0;
	struct cells header;

	cells_split(&header, sheet->header, sheet->separator);
	for (int column = 0; sheet->header.length > 0 && column < header.count; column++) {
		enum header_word word = cell_header_word(header.cells[column]);

		if (column != sheet->key_column && header.cells[column].length > 0 &&
		    word != HEADER_OMEN && word != HEADER_NUMBER && word != HEADER_NOTES &&
		    word != HEADER_HIGH)
			columns[count++] = column;
	}
	if (count == 1)
		whole.label = header.cells[columns[0]];
	*ARRAY_PUSH(tables->list, tables->count) = whole;
	for (int i = 0; count > 1 && i < count; i++)
		*ARRAY_PUSH(tables->list, tables->count) = (struct table){
			.sheet = sheet, .column = columns[i], .label = header.cells[columns[i]]
		};
}

bool tables_load(struct tables *tables, const char *path, const struct rules *rules)
{
	*tables = (struct tables){ .rules = rules, .die = SPAN_EMPTY };
	if (!document_load(&tables->document, path))
		return false;
	sheets_find(&tables->sheets, &tables->document, rules);
	for (size_t i = 0; i < tables->sheets.count; i++)
		add_tables(tables, &tables->sheets.list[i]);
	index_names(tables);
	return tables->count > 0 ||
	    fail(
	        "%s: no table found; expected a Markdown table, CSV, or a list with one entry on each line",
	        path);
}

void tables_free(struct tables *tables)
{
	for (size_t i = 0; i < tables->count; i++) {
		struct table *table = &tables->list[i];

		for (size_t piece = 0; piece < table->piece_count; piece++)
			notation_free(&table->pieces[piece].dice);
		notation_free(&table->die);
		buffer_free(&table->text);
		free(table->name);
		free(table->die_text);
		free(table->rows);
		free(table->pieces);
	}
	for (size_t i = 0; i < tables->name_count; i++)
		free(tables->names[i].folded);
	free(tables->names);
	free(tables->list);
	free(tables->sheets.list);
	document_free(&tables->document);
}

/* The best holder of a name, or NULL. *rival is another table with as good a claim, or NULL. */
static struct table *look_up(const struct tables *tables, struct span text, struct table **rival)
{
	const struct name *names = tables->names, *end = names + tables->name_count;
	char *folded = fold(text);

	for (size_t count = tables->name_count; count > 0;) {
		size_t half = count / 2;
		bool after = strcmp(names[half].folded, folded) < 0;

		names += after ? half + 1 : 0;
		count = after ? count - half - 1 : half;
	}
	bool found = names < end && folded[0] != '\0' && strcmp(names->folded, folded) == 0;

	*rival = NULL;
	for (const struct name *next = names; found && *rival == NULL && next < end &&
	     next->rank == names->rank && strcmp(next->folded, folded) == 0;
	     next++)
		*rival = next->table == names->table ? NULL : &tables->list[next->table];
	free(folded);
	return found ? &tables->list[names->table] : NULL;
}

bool tables_have(const struct tables *tables, struct span name)
{
	struct table *rival;

	return look_up(tables, name, &rival) != NULL;
}

static bool is_same_name(struct span a, struct span b)
{
	char *first = fold(a), *second = fold(b);
	bool same = strcmp(first, second) == 0;

	free(first);
	free(second);
	return same;
}

bool tables_are_called(const struct tables *tables, struct span note)
{
	while (span_has(note, '/'))
		span_cut(&note, "/");
	span_take_suffix(&note, ".md");
	return is_same_name(note, file_name(tables)) || is_same_name(note, tables->sheets.title);
}

const char *table_name(struct tables *tables, struct table *table)
{
	char *names[CANDIDATES];
	enum rank ranks[CANDIDATES];
	struct table *rival;

	if (table->name != NULL)
		return table->name;
	list_names(tables, table, names, ranks);
	for (int i = 0; i < CANDIDATES; i++) {
		if (table->name == NULL && names[i] != NULL &&
		    (i == CANDIDATES - 1 ||
		        (look_up(tables, span_of(names[i]), &rival) == table && rival == NULL)))
			table->name = names[i];
		else
			free(names[i]);
	}
	return table->name;
}

static struct table *append_tables(struct tables *tables)
{
	for (size_t i = 0; i < tables->count && i < LISTED_MOST; i++)
		fault_append("%s%s", i == 0 ? "; the tables are: " : ", ",
		    table_name(tables, &tables->list[i]));
	if (tables->count > LISTED_MOST)
		fault_append(" and more; enctable --list shows them");
	return NULL;
}

static struct table *refuse_rivals(
    struct tables *tables, struct span name, struct table *first, struct table *second)
{
	fail(
	    "more than one table in %s is for %.*s, such as \"%s\" and \"%s\"; say which, or rename one",
	    tables->document.path, BRIEF(name), table_name(tables, first),
	    table_name(tables, second));
	return NULL;
}

struct table *tables_only(struct tables *tables)
{
	if (tables->sheets.count == 1)
		return &tables->list[0];
	fail("%s has more than one table, so name one", tables->document.path);
	return append_tables(tables);
}

/* Whether a table's own names say "day" or "night", as under a terrain's heading they may. */
static bool mentions(const struct table *table, const char *hour)
{
	struct span names[] = { table->label, table->sheet->title, table->sheet->headings[0] },
	            word;

	for (size_t i = 0; i < LENGTH(names); i++)
		while (span_next(&names[i], " ,()*:-", &word))
			if (span_spells(word, hour) ||
			    (span_take_suffix(&word, "time") && span_spells(word, hour)))
				return true;
	return false;
}

/* A column's header counts before a heading. A heading that says only "Encounters" is passed over.
 */
static uint64_t terrains_of(
    const struct tables *tables, const struct table *table, uint64_t *by_own_name)
{
	const struct span names[] = { table->label, table->sheet->title, table->sheet->headings[0],
		table->sheet->headings[1] };
	uint64_t terrains = sheet_terrains(tables->rules, names[0], by_own_name);

	bool by_heading =
	    table->column == NO_COLUMN || mentions(table, "day") || mentions(table, "night");

	for (size_t i = 1; terrains == 0 && by_heading && i < LENGTH(names); i++)
		if ((terrains = sheet_terrains(tables->rules, names[i], by_own_name)) == 0 &&
		    i > 1 && !sheet_is_filler(names[i]))
			break;
	return terrains;
}

static struct table *best_for_terrain(
    struct tables *tables, const struct terrain *terrain, bool night)
{
	uint64_t bit = UINT64_C(1) << (terrain - tables->rules->terrain), own;
	struct table *best = NULL, *rival = NULL;
	int best_score = 0;

	for (struct table *table = tables->list; table < tables->list + tables->count; table++) {
		bool now = mentions(table, night ? "night" : "day");

		if ((terrains_of(tables, table, &own) & bit) == 0 ||
		    (!now && mentions(table, night ? "day" : "night")))
			continue;
		int score = 1 + 8 * now + 4 * ((own & bit) != 0) +
		    2 * (table->column != NO_COLUMN) +
		    (cell_header_word(table->label) == HEADER_RESULT);

		rival = score == best_score ? table : score > best_score ? NULL : rival;
		best = score > best_score ? table : best;
		best_score = score > best_score ? score : best_score;
	}
	return rival == NULL ? best : refuse_rivals(tables, span_of(terrain->name), best, rival);
}

static bool has_terrain_columns(const struct tables *tables)
{
	uint64_t own;

	for (size_t i = 1; i < tables->count; i++)
		if (terrains_of(tables, &tables->list[i], &own) != 0)
			return true;
	return false;
}

/* Beside a Creature column may be the referee's notes, and the players are told the creature. */
static struct table *creature_column(struct tables *tables, struct table *whole)
{
	if (whole == NULL || whole->column != NO_COLUMN)
		return whole;
	for (struct table *column = whole + 1;
	     column < tables->list + tables->count && column->sheet == whole->sheet; column++)
		if (cell_header_word(column->label) == HEADER_RESULT)
			return column;
	return whole;
}

struct table *tables_for_terrain(struct tables *tables, const struct terrain *terrain, bool night)
{
	struct table **table = &tables->by_terrain[night][terrain - tables->rules->terrain];

	if (*table != NULL)
		return *table;
	*table = best_for_terrain(tables, terrain, night);
	if (*table == NULL && !faulted && terrain->kind != TERRAIN_KINDS)
		*table = best_for_terrain(tables, &tables->rules->terrain[terrain->kind], night);
	if (*table == NULL && !faulted && tables->sheets.count == 1 && !has_terrain_columns(tables))
		*table = &tables->list[0];
	if (*table != NULL || faulted)
		return *table = creature_column(tables, *table);
	fail("%s has no table for %s", tables->document.path, terrain->name);
	return append_tables(tables);
}

struct table *tables_named(struct tables *tables, struct span name)
{
	struct table *rival, *table = look_up(tables, name, &rival);
	const struct terrain *terrain;
	struct nearest nearest = { .typed = name };

	if (table != NULL)
		return rival == NULL ? table : refuse_rivals(tables, name, table, rival);
	if ((terrain = terrain_spelt(tables->rules, name, NULL)) != NULL &&
	    ((table = best_for_terrain(tables, terrain, false)) != NULL || faulted))
		return table;
	fail("%s has no table named \"%.*s\"", tables->document.path, BRIEF(name));
	for (size_t i = 0; i < tables->count; i++)
		nearest_offer(&nearest, table_name(tables, &tables->list[i]));
	if (nearest.word == NULL)
		return append_tables(tables);
	fault_append("; did you mean %s?", nearest.word);
	return NULL;
}
