#include "fuzz.h"

/* Rules that load must come back the same from their own listing. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct buffer first, second;
	struct game *game = fuzz_game();

	if (!house_load(&game->rules, fuzz_file(data, size)))
		return 0;
	first.used = second.used = 0;
	house_show(&first, &game->rules);
	if (!house_load(&fuzz_game()->rules, fuzz_file(first.data, first.used)))
		abort();
	house_show(&second, &game->rules);
	if (!span_equal(buffer_span(&first), buffer_span(&second)))
		abort();
	return 0;
}
