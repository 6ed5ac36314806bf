/* Runs of dice are the same dice as single ones, and neighbours in a word are independent. */
#include "check.h"

enum { RUNS = 5000, PAIRS = 360000 };

static void check_runs(struct dice_run run)
{
	static uint16_t numbers[RUNS];
	struct stream bulk = { .key = { run.sides[0], 1 } }, single = bulk;

	stream_runs(&bulk, &run, numbers, RUNS);
	for (int i = 0; i < RUNS; i++) {
		uint32_t number = 0;

		for (int die = 0; die < run.count; die++)
			number = number * run.sides[die] + stream_below(&single, run.sides[die]);
		CHECK(
		    number == numbers[i], "%d dice from a d%u, run %d", run.count, run.sides[0], i);
	}
}

/* Chi-squared with 35 degrees of freedom passes 90 about once in a million. */
static void check_pairs(uint32_t first, uint32_t second)
{
	struct stream stream = { .key = { first, second } };
	double counts[36] = { 0 }, chi = 0, due = PAIRS / 36.0;

	for (int i = 0; i < PAIRS; i++) {
		uint32_t sixth = stream_below(&stream, first) / (first / 6);

		counts[sixth * 6 + stream_below(&stream, second) / (second / 6)]++;
	}
	for (int i = 0; i < 36; i++)
		chi += (counts[i] - due) * (counts[i] - due) / due;
	CHECK(chi < 90, "d%u then d%u: %f", first, second, chi);
}

int main(void)
{
	for (int count = 1; count <= 5; count++)
		check_runs((struct dice_run){ { 6, 6, 6, 6, 6 }, count });
	check_runs((struct dice_run){ { 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2 }, 13 });
	check_runs((struct dice_run){ { 100 }, 1 });
	check_runs((struct dice_run){ { 6, 8, 6 }, 3 });
	check_runs((struct dice_run){ { 6, 6 + STREAM_BATCHES, 1 }, 3 });
	check_pairs(6, 6);
	check_pairs(6, 12);
	check_pairs(6, 6 + 6 * STREAM_BATCHES);
	check_pairs(999999996, 999999996);
	return 0;
}
