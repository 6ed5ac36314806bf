/* Runs of dice are the same dice as single ones, and neighbours in a word are independent. */
#include "check.h"

enum { RUNS = 5000, PAIRS = 360000 };

static void check_runs(uint32_t sides, int count)
{
	static uint16_t runs[RUNS];
	struct stream bulk = { .key = { sides, 1 } }, single = bulk;

	stream_runs(&bulk, sides, count, runs, RUNS);
	for (int i = 0; i < RUNS; i++) {
		uint32_t run = 0;

		for (int die = 0; die < count; die++)
			run = run * sides + stream_below(&single, sides);
		CHECK(run == runs[i], "%dd%u, run %d", count, sides, i);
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
		check_runs(6, count);
	check_runs(2, 13);
	check_runs(100, 1);
	check_pairs(6, 6);
	check_pairs(6, 12);
	check_pairs(6, 6 + 6 * STREAM_BATCHES);
	check_pairs(999999996, 999999996);
	return 0;
}
