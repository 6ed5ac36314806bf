/* SipHash-2-4 (Aumasson and Bernstein), the keyed function behind every random die. */
#ifndef DICE_SIPHASH_H
#define DICE_SIPHASH_H

#include <stddef.h>
#include <stdint.h>

struct sipkey {
	uint64_t low, high;
};

uint64_t siphash(struct sipkey, const void *, size_t);

/* The hash of 15 bytes: all of head and the low seven of tail, least significant first. */
uint64_t siphash_pair(struct sipkey, uint64_t head, uint64_t tail);

/* Eight bytes as a word, the same on every machine. Compilers make this one load. */
static inline uint64_t little_endian(const void *bytes)
{
	const unsigned char *b = bytes;

	return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
	    (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 |
	    (uint64_t)b[7] << 56;
}

#endif
