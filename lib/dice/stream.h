/*
 * Fair random dice: SipHash in counter mode, with several dice from each word.
 *
 * A word is a fraction of one. Multiplying by the number of sides shifts out one die and
 * leaves the rest. A word that would favour some run of faces is skipped, so there is no bias.
 */
#ifndef DICE_STREAM_H
#define DICE_STREAM_H

#include "dice/siphash.h"

/* Each size of die has its own word. The usual sizes all differ modulo 13. */
enum { STREAM_BATCHES = 13 };

enum { RUN_MOST = 16 };

struct batch {
	uint64_t word;
	uint64_t outcomes; /* sides to the power of size */
	uint32_t sides;
	int size;
};

struct stream {
	struct sipkey key;
	uint64_t label;
	uint64_t counter; /* under 2^56 */
	int left[STREAM_BATCHES];
	struct batch batches[STREAM_BATCHES];
};

/* A few dice in order: at least one, whose sides multiply to fit in 16 bits. */
struct dice_run {
	uint32_t sides[RUN_MOST];
	int count;
};

void stream_seek(struct stream *, uint64_t label, uint64_t counter);
void stream_refill(struct stream *, uint32_t sides);

/* Each number has one run's dice as its digits: the very dice that stream_below would give. */
void stream_runs(struct stream *, const struct dice_run *, uint16_t *numbers, size_t);

static inline uint32_t stream_shift(uint64_t *word, uint32_t base)
{
	uint64_t high = (*word >> 32) * base + ((*word & 0xffffffff) * base >> 32);

	*word *= base;
	return (uint32_t)(high >> 32);
}

static inline uint32_t stream_below(struct stream *stream, uint32_t sides)
{
	uint32_t slot = sides % STREAM_BATCHES;

	if (stream->left[slot] == 0 || stream->batches[slot].sides != sides)
		stream_refill(stream, sides);
	stream->left[slot]--;
	return stream_shift(&stream->batches[slot].word, sides);
}

static inline int64_t stream_sum(struct stream *stream, int count, int sides)
{
	int64_t total = count;

	while (count-- > 0)
		total += stream_below(stream, (uint32_t)sides);
	return total;
}

#endif
