/* The names that tables answer to, and that their faults are reported under. */
#include <ctype.h>

#include "table/entries.h"

enum { NAME_MOST = 200 };

/* Where two tables answer to a name, the stronger claim has it. */
enum strength {
	BY_PART = 1,
	BY_LINE,
	BY_PATH,
	BY_LIST,
	BY_LABEL,
	BY_SHARED,
	BY_HEADING,
	BY_BOTH,
	BY_ID
};

typedef void name_visitor(struct table *, struct span name, enum strength);

/* The ^ of a block's id counts too. */
static uint64_t hash_name(struct span name)
{
	uint64_t hash = HASH_START;

	for (size_t i = 0; i < name.length; i++) {
		char c = char_lower(name.text[i]);

		if (isalnum((unsigned char)c) || (unsigned char)c >= 0x80 || (i == 0 && c == '^'))
			hash = hash_text(hash, (struct span){ &c, 1 });
	}
	return hash;
}

bool names_match(struct span a, struct span b)
{
	return hash_name(a) == hash_name(b);
}

struct span name_without_dice(struct span name)
{
	struct span dice = dice_named(name), bare = name;

	if (dice.length > 0)
		bare = dice.text > name.text ? span_between(name.text, dice.text)
		                             : span_after(name, dice.length);
	if (bare.text == name.text && dice.length > 0 && cell_ends_with(name, ")"))
		bare = span_cut(&bare, "(");
	while (cell_ends_with(bare, " (:-"))
		bare.length--;
	return bare.length > 0 ? span_trim(bare) : name;
}

static struct span before_colon(struct span name)
{
	struct span bare = name_without_dice(name);

	bare = span_cut(&bare, ":");
	return bare.length < name.length ? bare : SPAN_EMPTY;
}

static struct span file_name(const struct tables *tables)
{
	const char *slash = strrchr(tables->document.path, '/');
	const char *name = slash == NULL ? tables->document.path : slash + 1,
	           *dot = strrchr(name, '.');

	return dot == NULL ? span_of(name) : span_between(name, dot);
}

/* A name as it is shown: no markup, and no dice in brackets after it. */
static void add_shown(struct buffer *out, struct span name)
{
	if (name.length == 0 || name.length > NAME_MOST)
		return;
	struct span dice = cell_ends_with(name, ")") ? dice_named(name) : SPAN_EMPTY;

	if (span_end(dice) == span_end(name) - 1 && dice.text > name.text && dice.text[-1] == '(')
		name = name_without_dice(name);
	if (out->used > 0)
		buffer_putc(out, '/');
	markup_strip(out, name, MARKUP_CSV);
}

/* A bare list may be only prose, and a table with a title of its own may only share its heading. */
static enum strength claim_on_heading(const struct grids *grids, const struct grid *grid)
{
	bool shared = (grid > grids->list && grid[-1].section == grid->section) ||
	    (grid + 1 < grids->list + grids->count && grid[1].section == grid->section);

	if (grid_is_list(grid))
		return BY_LIST;
	return shared && grid->title.length > 0 && !cell_ends_with(grid->title, ".") ? BY_SHARED
	                                                                             : BY_HEADING;
}

/* The handiest come first. Last is the name that every table has: its place in the file. */
static void each_name(struct table *table, name_visitor *visit)
{
	static struct buffer text;
	const struct grid *grid = table->grid;
	const struct span none = SPAN_EMPTY, label = table->label;
	const struct grid own =
	    table->whole ? *grid : (struct grid){ .title = none, .id = none, .headings = { none } };
	bool alone = table->whole && table->file->grids.count == 1;
	enum strength by_heading = claim_on_heading(&table->file->grids, grid);
	const struct {
		struct span outer, inner;
		enum strength strength;
	} names[] = {
		{ none, own.headings[0],
		    label.length > 0 && names_match(own.headings[0], label) ? BY_BOTH
		                                                            : by_heading },
		{ none, own.title, BY_HEADING },
		{ grid->headings[1], own.headings[0], BY_PATH },
		{ none, span_after(own.id, own.id.length > 0), BY_ID },
		{ none, label, BY_LABEL },
		{ grid->title.length > 0 ? grid->title : grid->headings[0], label, BY_PATH },
		{ none, own.id, BY_ID },
		{ none, alone ? file_name(table->file) : none, BY_PATH },
		{ none, before_colon(own.headings[0]), BY_PART },
		{ none, before_colon(own.title), BY_PART },
		{ none, before_colon(label), BY_PART },
	};

	for (size_t i = 0; i < LENGTH(names); i++) {
		text.used = 0;
		add_shown(&text, names[i].inner.length > 0 ? names[i].outer : none);
		add_shown(&text, names[i].inner);
		visit(table, buffer_span(&text), names[i].strength);
	}
	text.used = 0;
	buffer_printf(&text, "line %zu", grid->first + 1);
	if (!table->whole)
		buffer_printf(&text, " column %d",
		    1 + (table->column != NO_COLUMN ? table->column : table->key));
	visit(table, buffer_span(&text), BY_LINE);
}

static void offer(struct table *table, struct span name, enum strength strength)
{
	if (hash_name(name) != HASH_START)
		index_offer(&table->file->names, hash_name(name),
		    (size_t)(table - table->file->list), (int)strength);
}

void names_index(struct tables *tables)
{
	for (size_t i = 0; i < tables->count; i++)
		each_name(&tables->list[i], offer);
	for (size_t i = 0; i < tables->grids.link_count; i++)
		index_offer(&tables->names, ~hash_name(tables->grids.links[i]), 0, 1);
}

bool names_have_link(const struct tables *tables, struct span name)
{
	return index_find(&tables->names, ~hash_name(name)).strength != 0;
}

static void adopt(struct table *table, struct span name, enum strength strength)
{
	struct claim claim = names_look_up(table->file, name);
	bool picks_it = claim.strength != 0 && claim.rival == claim.winner &&
	    &table->file->list[claim.winner] == table;

	if (table->name == NULL && (picks_it || strength == BY_LINE))
		table->name = memory_string(name);
}

const char *table_name(struct table *table)
{
	if (table->name == NULL)
		each_name(table, adopt);
	return table->name;
}

struct claim names_look_up(const struct tables *tables, struct span name)
{
	return index_find(&tables->names, hash_name(name));
}

bool tables_have(const struct tables *tables, struct span name)
{
	return names_look_up(tables, name).strength != 0;
}

bool tables_are_called(const struct tables *tables, struct span note)
{
	while (span_has(note, '/'))
		span_cut(&note, "/");
	span_take_suffix(&note, ".md");
	return names_match(note, file_name(tables)) || names_match(note, tables->grids.title);
}

bool tables_note_once(struct tables *tables, size_t line, struct span text)
{
	size_t before = tables->told.count;

	index_offer(&tables->told, hash_text(HASH_START + ((uint64_t)line << 8), text), 0, 1);
	return tables->told.count > before;
}

bool tables_fault_is_new(struct tables *tables, size_t line)
{
	if (fault_reporter != NULL && !tables_note_once(tables, line, span_of(fault_message())))
		fault_clear();
	return faulted;
}

bool table_blame(struct table *table, size_t line)
{
	if (tables_fault_is_new(table->file, line)) {
		fault_prefix("table \"%s\": ", table_name(table));
		document_blame(&table->file->document, line);
		fault_pass();
	}
	return false;
}

bool table_refuse(struct table *table, size_t line, const char *why)
{
	return fail("%s", why) || table_blame(table, line);
}
