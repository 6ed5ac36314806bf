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

static inline uint16_t run_by_dice(struct stream *stream, const struct dice_run *run)
{
	uint32_t number = 0;

	for (int i = 0; i < run->count; i++)
		number = number * run->sides[i] + stream_below(stream, run->sides[i]);
	return (uint16_t)number;
}

/* Dice of one size share a word, which gives whole runs at a stroke until it is nearly spent. */
void stream_runs(
    struct stream *stream, const struct dice_run *run, uint16_t *numbers, size_t wanted)
{
	uint32_t slot = run->sides[0] % STREAM_BATCHES, base = 1;
	const uint16_t *end = numbers + wanted;
	int *left = &stream->left[slot];
	bool alike = true;

	for (int i = 0; i < run->count; i++) {
		base *= run->sides[i];
		alike &= run->sides[i] == run->sides[0];
	}
	while (numbers < end) {
		*numbers++ = run_by_dice(stream, run);
		for (; alike && *left >= run->count && numbers < end; *left -= run->count)
			*numbers++ = (uint16_t)stream_shift(&stream->batches[slot].word, base);
	}
}
