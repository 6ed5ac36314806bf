/* Eight bytes as a word, the same on every machine. Compilers make each one load or store. */
#ifndef DICE_ENDIAN_H
#define DICE_ENDIAN_H

#include <stdint.h>
#include <string.h>

static inline uint64_t to_little(uint64_t word)
{
	return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap64(word) : word;
}

static inline uint64_t little_endian(const void *bytes)
{
	uint64_t word;

	memcpy(&word, bytes, sizeof word);
	return to_little(word);
}

static inline void put_little_endian(void *bytes, uint64_t word)
{
	word = to_little(word);
	memcpy(bytes, &word, sizeof word);
}

#endif
