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

void stream_runs(struct stream *stream, uint32_t sides, int count, uint16_t *runs, size_t wanted)
{
	struct batch *batch = &stream->batches[sides % STREAM_BATCHES];
	int *left = &stream->left[sides % STREAM_BATCHES];
	const uint16_t *end = runs + wanted;
	uint32_t base = 1;

	for (int i = 0; i < count; i++)
		base *= sides;
	while (runs < end) {
		uint32_t run = 0;

		/* One run die by die, which crosses into a new word; then whole runs at a stroke.
		 */
		for (int i = 0; i < count; i++)
			run = run * sides + stream_below(stream, sides);
		*runs++ = (uint16_t)run;
		for (; *left >= count && runs < end; *left -= count)
			*runs++ = (uint16_t)stream_shift(&batch->word, base);
	}
}
