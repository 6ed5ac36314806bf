#include "dice/siphash.h"
#include "dice/endian.h"

struct state {
	uint64_t a, b, c, d;
};

static inline uint64_t rotate(uint64_t word, int bits)
{
	return word << bits | word >> (64 - bits);
}

static inline void mix(struct state *s)
{
	s->a += s->b;
	s->c += s->d;
	s->b = rotate(s->b, 13) ^ s->a;
	s->d = rotate(s->d, 16) ^ s->c;
	s->a = rotate(s->a, 32) + s->d;
	s->c += s->b;
	s->b = rotate(s->b, 17) ^ s->c;
	s->d = rotate(s->d, 21) ^ s->a;
	s->c = rotate(s->c, 32);
}

static inline struct state start(struct sipkey key)
{
	return (struct state){ key.low ^ 0x736f6d6570736575, key.high ^ 0x646f72616e646f6d,
		key.low ^ 0x6c7967656e657261, key.high ^ 0x7465646279746573 };
}

static inline void absorb(struct state *s, uint64_t word)
{
	s->d ^= word;
	mix(s);
	mix(s);
	s->a ^= word;
}

static inline uint64_t finish(struct state *s, uint64_t tail, uint64_t length)
{
	absorb(s, tail | length << 56);
	s->c ^= 0xff;
	mix(s);
	mix(s);
	mix(s);
	mix(s);
	return s->a ^ s->b ^ s->c ^ s->d;
}

uint64_t siphash(struct sipkey key, const void *message, size_t length)
{
	const unsigned char *bytes = message;
	unsigned char tail[8] = { 0 };
	struct state s = start(key);
	size_t at = 0;

	for (; length - at >= 8; at += 8)
		absorb(&s, little_endian(bytes + at));
	memcpy(tail, bytes + at, length - at);
	return finish(&s, little_endian(tail), length);
}

uint64_t siphash_pair(struct sipkey key, uint64_t head, uint64_t tail)
{
	struct state s = start(key);

	absorb(&s, head);
	return finish(&s, tail, 15);
}
