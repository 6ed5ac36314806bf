/* What an entry calls for in brackets: dice, a table, a table several times, or a choice. */
#include <ctype.h>

#include "house/spelling.h"
#include "table/entries.h"

#define THIS_TABLE "^"

void calls_mark_dice(struct buffer *out, struct span text)
{
	struct span dice = dice_leading(text);

	if (dice.length > 0)
		buffer_printf(out, "[%.*s]", SPAN(dice));
	buffer_add(out, span_after(text, dice.length));
}

/* Dice after "a sword" or "2 swords" are no count. */
static bool mark_count(struct buffer *out, struct span text)
{
	struct span dice = text, name = span_trim(span_cut(&dice, "(,")), rest = name;

	if (span_end(name) < span_end(text) && dice.text[-1] == '(' &&
	    !span_take_suffix(&dice, ")"))
		return false;
	dice = span_trim(dice);
	if (dice.length == 0 || name.length == 0 || dice_leading(dice).length != dice.length ||
	    isdigit((unsigned char)name.text[0]) || dice_are_named(name) ||
	    cell_take_any(&rest, WORDS("a ", "an ", "the ")))
		return false;
	buffer_printf(out, "[%.*s] %.*s", SPAN(dice), SPAN(name));
	return true;
}

static bool says_roll_twice(struct span text)
{
	if (!span_take_prefix(&text, "roll twice"))
		return false;
	if (!span_take_suffix(&text, "."))
		span_take_suffix(&text, "!");
	return text.length == 0 ||
	    spelling_find(span_trim(text), WORDS("more", "and-combine", "on-this-table")) >= 0;
}

static bool mark_sub_table(struct buffer *out, struct span text, const struct tables *tables)
{
	char name[] = "Sub-table ?";

	if (text.length < 3 || !isalnum((unsigned char)text.text[0]))
		return false;
	name[sizeof name - 2] = text.text[0];
	text = span_after(text, 1);
	if (!cell_take_any(&text, WORDS("-", "–")) || !tables_have(tables, span_of(name)) ||
	    (text = span_trim(text)).length == 0 || !isalpha((unsigned char)text.text[0]))
		return false;
	buffer_printf(out, "[#%s|%.*s]", name, SPAN(text));
	return true;
}

void calls_mark_entry(struct buffer *out, struct span text, const struct tables *tables)
{
	if (says_roll_twice(text))
		buffer_puts(out, "[" THIS_TABLE "] and [" THIS_TABLE "]");
	else if (!mark_count(out, text) && !mark_sub_table(out, text, tables))
		calls_mark_dice(out, text);
}

/* The length up to the mark, where it is outside all brackets, or else the whole length. */
static size_t find_outside(struct span text, char mark)
{
	size_t at = 0;

	for (size_t depth = 0; at < text.length && (depth > 0 || text.text[at] != mark); at++) {
		depth += text.text[at] == '[';
		depth -= text.text[at] == ']' && depth > 0;
		at += text.text[at] == '\\' && at + 1 < text.length;
	}
	return at;
}

bool piece_take_choice(struct span *choices, struct span *choice)
{
	if (choices->text == NULL)
		return false;
	*choice = (struct span){ choices->text, find_outside(*choices, '|') };
	*choices = choice->length < choices->length ? span_after(*choices, choice->length + 1)
	                                            : (struct span){ NULL, 0 };
	return true;
}

static struct table *column_of(struct table *table, struct span label)
{
	for (struct table *column = table; column != NULL; column = column->beside)
		if (names_match(column->label, label))
			return column;
	fail("table \"%s\" has no column \"%.*s\"", table_name(table), BRIEF(label));
	return NULL;
}

static bool is_link(struct span call)
{
	return span_has(call, '#') || span_has(call, '^');
}

/* note#name, note^id or note#^id, and perhaps |column. With no note, it is to this file. */
static struct table *follow_link(struct tables *tables, struct span link)
{
	struct span column = link, name = span_cut(&column, "|"), note = name;

	note = span_cut(&note, "#^");
	name = span_after(name, note.length);
	span_take_prefix(&name, "#");
	if (note.length > 0 && !tables_are_called(tables, note))
		tables = tables_linked(tables, note);
	struct table *table = tables == NULL ? NULL : tables_named(tables, name);

	return table == NULL || column.length == 0 ? table : column_of(table, column);
}

static struct table *find_callee(struct table *caller, struct span call)
{
	static const char *const forms[] = { "same", "here", "nearby", "other", "later", "global",
		"with", "and", "append", "store", "capitalize", "titlecase", "highlightcase",
		"normalize-elvish", "quote", "redirect", "names", NULL };
	struct tables *tables = caller->file;
	struct span rest = call, word = span_cut(&rest, " ");
	bool known = tables_have(tables, call);

	if (span_is(call, THIS_TABLE))
		return caller;
	if ((!known || span_has(call, '|')) && is_link(call))
		return follow_link(tables, call);
	if (!known && caller->grid->separator == SPLIT_WEIGHT && spelling_find(word, forms) >= 0) {
		fail("Hex Describe's [%.*s ...] is not read; write [table], [dice] or [this|that]",
		    SPAN(word));
		return NULL;
	}
	struct table *callee = tables_named(tables, call);

	if (callee == NULL)
		fault_prefix(
		    "[%.*s] calls for a table (write \\[ for a plain bracket), but ", BRIEF(call));
	return callee;
}

/* NULL unless the whole text is dice. It fails if that starts as dice do, but goes wrong. */
static const struct notation *read_dice(struct tables *tables, struct span text)
{
	struct parsed_dice *parsed = &tables->dice[(uintptr_t)text.text % LENGTH(tables->dice)];
	size_t stop;

	if (parsed->text == text.text)
		return &parsed->notation;
	notation_free(&parsed->notation);
	const char *why = notation_parse(&parsed->notation, text.text, text.length, &stop);

	parsed->text = why == NULL && stop == text.length ? text.text : NULL;
	if (why != NULL && stop > 0 && isdigit((unsigned char)text.text[stop - 1]) &&
	    !is_link(text) && !tables_have(tables, text))
		fail("[%.*s]: %s", BRIEF(text), why);
	return parsed->text != NULL ? &parsed->notation : NULL;
}

static bool read_call(struct table *caller, struct span call, struct piece *piece)
{
	struct span first = { call.text, find_outside(call, '|') }, name = call,
	            count = span_cut(&name, "[");
	bool words = names_have_link(caller->file, call) && !is_link(call);

	if (words && tables_have(caller->file, call))
		return fail(
		    "[%.*s] is both a table and a link; write [#%.*s] to roll the table, or [%.*s](#) for the words",
		    BRIEF(call), BRIEF(call), BRIEF(call));
	if (words || (first.length < call.length && !is_link(first))) {
		piece->choices = call;
		return true;
	}
	piece->dice = read_dice(caller->file, count);
	if (piece->dice != NULL && piece->dice->dice > 0 && count.length == call.length)
		return true;
	if (piece->dice != NULL && span_take_suffix(&name, "]"))
		call = name;
	else
		piece->dice = NULL;
	return !faulted && (piece->table = find_callee(caller, call)) != NULL;
}

bool piece_take(struct table *table, struct span *text, struct piece *piece)
{
	bool escaped = cell_opens_with(*text, "\\[") || cell_opens_with(*text, "\\]");
	const char *start = text->text + escaped;
	struct span rest = span_between(start, span_end(*text));

	rest =
	    span_after(rest, escaped || *start == '\\' || (*start == '[' && !span_has(rest, ']')));
	struct span plain = span_cut(&rest, "[");

	*piece = (struct piece){ .text = span_between(start, span_end(span_cut(&plain, "\\"))) };
	*text = span_between(span_end(piece->text), span_end(*text));
	if (!cell_opens_with(*text, "[") || !span_has(rest, ']'))
		return true;
	struct span call = { rest.text, find_outside(rest, ']') };

	*text = span_after(rest, call.length + (call.length < rest.length));
	return call.length < rest.length
	    ? read_call(table, span_trim(call), piece)
	    : fail("a bracket is never closed; write \\[ for a plain one");
}
