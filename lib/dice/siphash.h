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

#endif
