#include <stdbool.h>
#include <string.h>

#include "dice/stream.h"

/* With 4 bits of a word to spare, fewer than one word in 16 is skipped. */
#define MOST_OUTCOMES (UINT64_C(1) << 60)

void stream_seek(struct stream *stream, uint64_t label, uint64_t counter)
{
	stream->label = label;
	stream->counter = counter;
	memset(stream->left, 0, sizeof stream->left);
}

static void resize(struct batch *batch, uint32_t sides)
{
	uint64_t most = MOST_OUTCOMES / sides;

	*batch = (struct batch){ .outcomes = 1, .sides = sides };
	for (; batch->outcomes <= most && batch->size < 60; batch->size++)
		batch->outcomes *= sides;
}

void stream_refill(struct stream *stream, uint32_t sides)
{
	struct batch *batch = &stream->batches[sides % STREAM_BATCHES];
	uint64_t rest;

	if (batch->sides != sides)
		resize(batch, sides);
	do {
		batch->word = siphash_pair(stream->key, stream->label, stream->counter++);
		rest = batch->word * batch->outcomes;
	} while (rest < batch->outcomes && rest < (0 - batch->outcomes) % batch->outcomes);
	stream->left[sides % STREAM_BATCHES] = batch->size;
}

/* One run die by die, which crosses into a new word; then whole runs at a stroke. */
static void alike_runs(
    struct stream *stream, uint32_t sides, int count, uint16_t *numbers, size_t wanted)
{
	struct batch *batch = &stream->batches[sides % STREAM_BATCHES];
	int *left = &stream->left[sides % STREAM_BATCHES];
	const uint16_t *end = numbers + wanted;
	uint32_t base = 1;

	for (int i = 0; i < count; i++)
		base *= sides;
	while (numbers < end) {
		uint32_t number = 0;

		for (int i = 0; i < count; i++)
			number = number * sides + stream_below(stream, sides);
		*numbers++ = (uint16_t)number;
		for (; *left >= count && numbers < end; *left -= count)
			*numbers++ = (uint16_t)stream_shift(&batch->word, base);
	}
}

void stream_runs(
    struct stream *stream, const struct dice_run *run, uint16_t *numbers, size_t wanted)
{
	bool alike = true;

	for (int i = 1; i < run->count; i++)
		alike &= run->sides[i] == run->sides[0];
	if (alike) {
		alike_runs(stream, run->sides[0], run->count, numbers, wanted);
		return;
	}
	while (wanted-- > 0) {
		uint32_t number = 0;

		for (int i = 0; i < run->count; i++)
			number = number * run->sides[i] + stream_below(stream, run->sides[i]);
		*numbers++ = (uint16_t)number;
	}
}
