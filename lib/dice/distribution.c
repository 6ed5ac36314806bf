#include <stdlib.h>

#include "dice/distribution.h"

/* What one pair of totals costs, in steps of arithmetic. */
enum { PAIR_WORK = 8 };

#define VACANT INT64_MIN

static struct share *find(const struct distribution *d, int64_t value)
{
	size_t at = (size_t)((uint64_t)value * 0x9e3779b97f4a7c15 >> 32) & (d->room - 1);

	while (d->shares[at].value != value && d->shares[at].value != VACANT)
		at = (at + 1) & (d->room - 1);
	return &d->shares[at];
}

static bool enlarge(struct distribution *d)
{
	struct distribution old = *d;

	d->room = old.room == 0 ? 16 : old.room * 2;
	if ((d->shares = calloc(d->room, sizeof *d->shares)) == NULL) {
		*d = old;
		return false;
	}
	for (size_t i = 0; i < d->room; i++)
		d->shares[i].value = VACANT;
	for (size_t i = 0; i < old.room; i++)
		if (old.shares[i].value != VACANT)
			*find(d, old.shares[i].value) = old.shares[i];
	free(old.shares);
	return true;
}

bool distribution_add(struct distribution *d, int64_t value, struct chance chance)
{
	if (d->count * 2 >= d->room && !enlarge(d))
		return false;
	struct share *share = find(d, value);

	if (share->value == value) {
		share->chance = chance_add(share->chance, chance);
		return true;
	}
	*share = (struct share){ value, chance };
	return ++d->count <= ODDS_TOTALS_MOST;
}

static int by_value(const void *a, const void *b)
{
	int64_t x = ((const struct share *)a)->value, y = ((const struct share *)b)->value;

	return (x > y) - (x < y);
}

void distribution_sort(struct distribution *d)
{
	size_t count = 0;

	for (size_t i = 0; i < d->room; i++)
		if (d->shares[i].value != VACANT)
			d->shares[count++] = d->shares[i];
	if (count > 1)
		qsort(d->shares, count, sizeof *d->shares, by_value);
}

void distribution_free(struct distribution *d)
{
	free(d->shares);
	*d = (struct distribution){ 0 };
}

static bool list_spread(struct distribution *d, const struct spread *spread)
{
	if ((d->shares = calloc(spread->count, sizeof *d->shares)) == NULL)
		return false;
	for (size_t i = 0; i < spread->count; i++)
		if (chance_possible(spread->chances[i]))
			d->shares[d->count++] =
			    (struct share){ spread->low + (int64_t)i, spread->chances[i] };
	return true;
}

static bool of_leaf(struct distribution *d, const struct node *node, double *work)
{
	struct spread spread;

	if (node->operation == OP_NUMBER)
		return list_spread(d, &(struct spread){ node->number, 1, &CHANCE_CERTAIN });
	bool done = spread_of_term(&spread, &node->term, work) && list_spread(d, &spread);

	d->cut_off = node->term.explodes;
	free(spread.chances);
	return done;
}

/*
 * Totals that were cut off could have landed on a total that is kept, unless the other side
 * only shifts or stretches them. The fractions would then fall a little short.
 */
static bool stays_exact(
    enum operation operation, const struct distribution *a, const struct distribution *b)
{
	const struct distribution *other = a->cut_off ? b : a;

	return (!a->cut_off && !b->cut_off) ||
	    (other->count == 1 && operation != OP_DIVIDE &&
	        (operation != OP_MULTIPLY || other->shares[0].value != 0));
}

/* Leaves the result in a. */
static bool combine(
    enum operation operation, struct distribution *a, const struct distribution *b, double *work)
{
	struct distribution out = { .cut_off = a->cut_off || b->cut_off };
	bool done = odds_afford(work, (double)a->count * ((double)b->count + 16) * PAIR_WORK);
	bool exact = done && stays_exact(operation, a, b);

	for (size_t i = 0; done && i < a->count; i++) {
		for (size_t j = 0; done && j < b->count; j++) {
			struct chance both =
			    chance_multiply(a->shares[i].chance, b->shares[j].chance);

			done = distribution_add(&out,
			    notation_apply(operation, a->shares[i].value, b->shares[j].value),
			    exact ? both : chance_about(both.value));
		}
	}
	if (done)
		distribution_sort(&out);
	distribution_free(a);
	*a = out;
	return done;
}

bool distribution_of(struct distribution *out, const struct notation *notation)
{
	struct distribution stack[NOTATION_STACK] = { 0 };
	size_t depth = 0;
	double work = 0;
	bool done = true;

	for (size_t i = 0; done && i < notation->count; i++) {
		const struct node *node = &notation->nodes[i];

		if (node->operation == OP_NUMBER || node->operation == OP_DICE) {
			done = of_leaf(&stack[depth++], node, &work);
		} else if (depth >= 2) {
			depth--;
			done = combine(node->operation, &stack[depth - 1], &stack[depth], &work);
			distribution_free(&stack[depth]);
		}
	}
	while (!done && depth > 0)
		distribution_free(&stack[--depth]);
	*out = stack[0];
	return done;
}
