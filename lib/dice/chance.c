#include "dice/chance.h"

static uint64_t common_factor(uint64_t a, uint64_t b)
{
	while (b != 0) {
		uint64_t rest = a % b;

		a = b;
		b = rest;
	}
	return a;
}

static void cancel(uint64_t *a, uint64_t *b)
{
	uint64_t factor = common_factor(*a, *b);

	if (factor > 1) {
		*a /= factor;
		*b /= factor;
	}
}

struct chance chance_reduce(struct chance a)
{
	if (a.of == 0)
		return a;
	cancel(&a.ways, &a.of);
	return chance_of(a.ways, a.of);
}

struct chance chance_not(struct chance a)
{
	return a.of == 0 ? chance_about(1 - a.value) : chance_of(a.of - a.ways, a.of);
}

struct chance chance_given(struct chance both, struct chance condition)
{
	return chance_multiply(
	    both, (struct chance){ 1 / condition.value, condition.of, condition.ways });
}

static bool add_exactly(struct chance a, struct chance b, struct chance *sum)
{
	uint64_t a_scale = b.of, b_scale = a.of;

	cancel(&a_scale, &b_scale);
	return !__builtin_mul_overflow(a.of, a_scale, &sum->of) &&
	    !__builtin_mul_overflow(a.ways, a_scale, &a.ways) &&
	    !__builtin_mul_overflow(b.ways, b_scale, &b.ways) &&
	    !__builtin_add_overflow(a.ways, b.ways, &sum->ways);
}

struct chance chance_add_unlike(struct chance a, struct chance b)
{
	struct chance sum = chance_about(a.value + b.value);

	if (!chance_possible(a))
		return b;
	if (!chance_possible(b))
		return a;
	if (a.of != 0 && b.of != 0 &&
	    (add_exactly(a, b, &sum) || add_exactly(chance_reduce(a), chance_reduce(b), &sum)))
		return sum;
	return chance_about(sum.value);
}

struct chance chance_multiply_large(struct chance a, struct chance b)
{
	struct chance product = chance_about(a.value * b.value);

	a = chance_reduce(a);
	b = chance_reduce(b);
	cancel(&a.ways, &b.of);
	cancel(&b.ways, &a.of);
	if (__builtin_mul_overflow(a.ways, b.ways, &product.ways) ||
	    __builtin_mul_overflow(a.of, b.of, &product.of))
		return chance_about(product.value);
	return product;
}
