/* The arithmetic of a rule book: charts to look a total up in, and lists of modifiers. */
#ifndef RULES_ARITHMETIC_H
#define RULES_ARITHMETIC_H

#include <limits.h>
#include <stdbool.h>

#define OR_MORE INT_MAX

struct band {
	int up_to;
	int result;
};

/* The last row of every chart is OR_MORE. */
static inline int band_lookup(const struct band *chart, int total)
{
	while (total > chart->up_to)
		chart++;
	return chart->result;
}

/* A set of factors has a bit for each one, so that a record can say which of them counted. */
static inline unsigned factors_that_hold(const bool *holds, int count)
{
	unsigned factors = 0;

	for (int i = 0; i < count; i++)
		factors |= (unsigned)holds[i] << i;
	return factors;
}

static inline int factors_sum(unsigned factors, const int *modifiers)
{
	int sum = 0;

	for (; factors != 0; factors &= factors - 1)
		sum += modifiers[__builtin_ctz(factors)];
	return sum;
}

static inline int at_least(int floor, int value)
{
	return value < floor ? floor : value;
}

static inline int at_most(int ceiling, int value)
{
	return value > ceiling ? ceiling : value;
}

#endif
