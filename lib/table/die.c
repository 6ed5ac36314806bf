/* Which dice a table is for: those that are named, or else those that its rows imply. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "table/entries.h"

static int by_numbers(const void *left, const void *right)
{
	const struct row *a = left, *b = right;

	if (a->numbers.low != b->numbers.low)
		return a->numbers.low < b->numbers.low ? -1 : 1;
	return (a->line > b->line) - (a->line < b->line);
}

/* Numbers out of order may be counts or weights, unless they are ranges that only run down. */
static bool is_shuffled(const struct table *table)
{
	bool rises = false, falls = false, ranges = false;

	for (const struct row *row = table->rows + 1; row < table->rows + table->row_count; row++) {
		if (row->line == row[-1].line)
			return false;
		rises |= row->numbers.low > row[-1].numbers.low;
		falls |= row->numbers.low < row[-1].numbers.low;
		ranges |= row->numbers.low < row->numbers.high ||
		    row[-1].numbers.low < row[-1].numbers.high;
	}
	return falls && (rises || !ranges);
}

static bool use_die(struct table *table, struct span formula, struct span shown)
{
	size_t stop;
	const char *why = notation_parse(&table->die, formula.text, formula.length, &stop);

	table->die_text = memory_string(shown);
	return (why == NULL && stop == formula.length) ||
	    fail("%.*s: %s", BRIEF(formula), why != NULL ? why : "expected one roll, such as 2d6");
}

/* In notation, a die of 66 sides would be the d66. */
static bool use_plain_die(struct table *table, int64_t sides)
{
	char text[32];

	snprintf(text, sizeof text, "d%" PRId64, sides);
	if (sides != 66)
		return use_die(table, span_of(text), span_of(text));
	use_die(table, span_of("d1"), span_of("1 of 66"));
	table->die.high = table->die.nodes[0].term.sides = 66;
	return true;
}

/* Two digits are tens and units where the rows start at 11, and otherwise the sides of one die. */
static bool use_named_die(struct table *table, struct span text)
{
	struct span digits = text;
	int64_t sides, low = table->rows[0].numbers.low;
	char formula[32];

	if (!(span_take_prefix(&digits, "d") || span_take_prefix(&digits, "1d")) ||
	    !span_number(digits, 22, 99, &sides))
		return use_die(table, text, text);
	if (sides == 66 && low == 1)
		return use_plain_die(table, sides);
	if (sides == 66 || low != 11 || sides % 10 < 2)
		return use_die(table, text, text);
	snprintf(formula, sizeof formula, "d%d*10+d%d", (int)sides / 10, (int)sides % 10);
	return use_die(table, span_of(formula), text);
}

/* From the first row's number to the last's. A row such as 7+ counts as 7. */
static struct numbers reach_of(const struct table *table)
{
	struct numbers first = table->rows[0].numbers,
	               last = table->rows[table->row_count - 1].numbers;

	return (struct numbers){ first.low == -OPEN_ENDED ? first.high : first.low,
		last.high == OPEN_ENDED ? last.low : last.high };
}

/* Beside a creature or the weather, the other columns only add to each row. */
static bool ends_early(const struct table *table)
{
	struct span last = table_text(table, &table->rows[table->row_count - 1], PART_WRITTEN);

	return (last.length == 0 || cell_is_dash(last)) && table->column != NO_COLUMN &&

	    !table_has_creature_column(table) && !grid_is_weather(table->across);
}

static bool infer_die(struct table *table)
{
	struct numbers first = table->rows[0].numbers, reach = reach_of(table);

	if (reach.low == 11 && reach.high == 66)
		return use_die(table, span_of("d66"), span_of("d66"));
	if ((reach.low == 1 || first.low == 0) && reach.high >= 1 && reach.high < SIDES_MOST)
		return use_plain_die(table, reach.high + (reach.low == 0));
	fail("the rows run from %" PRId64 " to %" PRId64
	     ", so the dice are not clear; name them in the header, as 2d6, or with --die",
	    reach.low, reach.high);
	if (table->row_count > 1 && first.low == first.high &&
	    table->rows[1].numbers.low > reach.low + 1)
		fault_append(
		    "; if each number is the top of a range, write the ranges, as 1-%" PRId64,
		    reach.low);
	return false;
}

/* As in "d6 Tracks", "Tracks (d6)" and "Roll 1d6:", but not in a sentence, or beside other dice. */
static struct span dice_in_title(struct span title)
{
	struct span dice = dice_named(title = cell_core(title)), rest = SPAN_EMPTY;

	if (dice.length > 0)
		rest = span_between(span_end(dice), span_end(title));
	return span_is_made_of(rest, ")]*_`: ") ||
	        (dice.text == title.text && !dice_are_named(rest) && !cell_ends_with(rest, "."))
	    ? dice
	    : SPAN_EMPTY;
}

/* Other dice above a table may be for anything, so they must be the only ones, and fit its rows. */
static bool use_mentioned_die(struct table *table, struct span text)
{
	struct span dice = dice_named(text);
	struct numbers reach = reach_of(table);

	if (use_named_die(table, dice) &&
	    !dice_are_named(span_between(span_end(dice), span_end(text))) &&
	    table->die.low == reach.low + (reach.low == 0) &&
	    table->die.high == reach.high + (reach.low == 0) &&
	    (table->die.dice == 1 || reach.low > 1))
		return true;
	fault_clear();
	return fail(
	    "the text above it mentions %.*s, which may not be its dice; name them in its heading, as \"Tracks (d6)\", or with --die",
	    BRIEF(dice));
}

/* Rows with no numbers are all as likely, which the dice in their title must not contradict. */
static bool count_rows(struct table *table, struct span named)
{
	int64_t count = (int64_t)table->row_count;
	struct notation die = { 0 };
	size_t stop;
	bool agrees = notation_parse(&die, named.text, named.length, &stop) == NULL &&
	    die.dice == 1 && die.nodes[0].term.sides == count;

	notation_free(&die);
	if (!agrees)
		return fail("its dice are %.*s, but its %" PRId64
		            " rows have no numbers; number them, as \"1-3 wolves\"",
		    BRIEF(named), count);
	return use_plain_die(table, count);
}

static struct span named_dice(const struct grid *grid, struct span header)
{
	struct span dice = dice_named(header);

	if (dice.length == 0)
		dice = dice_in_title(grid->title);
	return dice.length > 0 ? dice : dice_in_title(grid->headings[0]);
}

/* The nearest text above numbered rows that has dice in it. Markdown may number every row 1. */
static struct span mention_of_dice(const struct table *table)
{
	const struct grid *grid = table->grid;
	const struct span places[] = { grid->lead, grid->title, grid->headings[0] };

	if (table->key == NO_COLUMN && !cell_opens_with(grid_line(grid, grid->first), "1. "))
		return SPAN_EMPTY;
	for (size_t i = 0; i < LENGTH(places); i++)
		if (dice_are_named(places[i]))
			return places[i];
	return SPAN_EMPTY;
}

bool table_find_die(struct table *table, struct span given, struct span header)
{
	bool shuffled = table->grid->numbered && is_shuffled(table);
	struct span named = named_dice(table->grid, header), mention = mention_of_dice(table);

	qsort(table->rows, table->row_count, sizeof *table->rows, by_numbers);
	if (given.length > 0)
		return use_die(table, given, given);
	if (grid_role(table->grid, table->key) == ROLE_WEIGHT)
		return infer_die(table);
	if (named.length > 0)
		return (table->key == NO_COLUMN ? count_rows : use_named_die)(table, named);
	if (mention.length > 0)
		return use_mentioned_die(table, mention);
	if (shuffled)
		return fail(
		    "the numbers are out of order, so they may be rolls, weights or how many are met; sort the rows, or put - before each");
	if (table->key == NO_COLUMN)
		return use_plain_die(table, (int64_t)table->row_count);
	if (ends_early(table))
		return fail(
		    "its last cell is empty, so it may be shorter than the columns beside it; name the dice in the header, or make it a table of its own");
	return infer_die(table);
}
