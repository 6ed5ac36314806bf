/* Checking that each roll of a table's dice has one row, and rolling them. */
#include <inttypes.h>

#include "notation/evaluate.h"
#include "table/entries.h"

/* The die's totals are worked out only when a gap needs them, and are then passed in order. */
struct totals {
	struct distribution all;
	size_t passed;
};

/* The first total in the gap that the die can roll, if there is one. */
static bool can_roll(
    const struct notation *die, struct totals *totals, struct numbers gap, int64_t *total)
{
	const struct distribution *all = &totals->all;

	*total = gap.low > die->low ? gap.low : die->low;
	if (*total > gap.high || *total > die->high)
		return false;
	if (totals->passed == SIZE_MAX ||
	    (all->count == 0 && !distribution_of(&totals->all, die))) {
		totals->passed = SIZE_MAX;
		return true;
	}
	while (totals->passed < all->count && all->shares[totals->passed].value < gap.low)
		totals->passed++;
	return totals->passed < all->count &&
	    (*total = all->shares[totals->passed].value) <= gap.high;
}

/* What lies between two rows. Before the first and after the last, one of them is NULL. */
static bool check_gap(const struct table *table, struct totals *totals, const struct row *before,
    const struct row *after)
{
	int64_t covered = before != NULL ? before->numbers.high : -OPEN_ENDED;
	int64_t next = after != NULL ? after->numbers.low : OPEN_ENDED, missing;
	bool between = before != NULL && after != NULL;

	if (between && next <= covered)
		return fail("this row overlaps the one on line %" PRIu32 "; give each roll one row",
		    before->line + 1);
	if (covered < next &&
	    can_roll(&table->die, totals, (struct numbers){ covered + 1, next - 1 }, &missing))
		return fail(
		    "no row for %" PRId64 ", which %s can roll; add one", missing, table->die_text);
	if (between && covered + 1 < next && (covered >= table->die.high || next <= table->die.low))
		return fail(
		    "no row for %" PRId64 ", which a modifier can reach; add one", covered + 1);
	return true;
}

bool table_fit_die(struct table *table, struct span given, struct span header)
{
	struct totals totals = { { 0 }, 0 };
	const struct row *before = NULL, *last = &table->rows[table->row_count - 1];
	bool sound = true;

	if (!table_find_die(table, given, header))
		return table_blame(table, table->grid->first);
	table->wraps = table->rows[0].numbers.low == 0 && table->die.low == 1 &&
	    last->numbers.high == table->die.high - 1;
	for (const struct row *row = table->rows; row <= last && !faulted; row++) {
		sound &= check_gap(table, &totals, before, row) || table_blame(table, row->line);
		before = before == NULL || row->numbers.high > before->numbers.high ? row : before;
	}
	if (!faulted && !table->wraps)
		sound &= check_gap(table, &totals, before, NULL) || table_blame(table, last->line);
	distribution_free(&totals.all);
	return sound;
}

/* A modifier may carry a roll past either end, or as on a d66, on to the next number. */
const struct row *table_row(const struct table *table, int64_t roll, int modifier)
{
	const struct row *row = table->rows;
	int64_t total = (table->wraps && roll == table->die.high ? 0 : roll) + modifier;

	for (size_t count = table->row_count; count > 1; count -= count / 2)
		row += row[count / 2].numbers.low <= total ? count / 2 : 0;
	return row +
	    (total > row->numbers.high && modifier > 0 && row < &table->rows[table->row_count - 1]);
}

/* Players call a table's dice by their total. */
int64_t table_roll(struct table *table, struct dice *dice)
{
	if (!dice_are_called(dice))
		return notation_roll(&table->die, dice, NULL);
	int64_t total = dice_take_called(dice), found;
	struct totals totals = { { 0 }, 0 };

	if (total == 0 && table->die.low == 1 &&
	    (table->wraps || table->die.high == 100 || table->die.high == 10))
		total = table->die.high;
	bool possible = can_roll(&table->die, &totals, (struct numbers){ total, total }, &found);

	distribution_free(&totals.all);
	if (possible)
		return total;
	fail("--rolled %" PRId64 ": impossible on %s, the dice of table \"%s\"", total,
	    table->die_text, table_name(table));
	dice_refuse(dice, (int)total, 1, 1);
	return table->die.low;
}
