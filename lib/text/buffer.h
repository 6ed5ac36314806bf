/* Memory that grows: arrays, and text on its way out. */
#ifndef TEXT_BUFFER_H
#define TEXT_BUFFER_H

#include <stdarg.h>

#include "text/fault.h"

enum { NUMBER_DIGITS = 21 };

struct buffer {
	char *data;
	size_t used, room;
};

/* Called when memory runs out, and must not return. It is abort until a tool says otherwise. */
extern void (*memory_exhausted)(void);

void *memory_zeroed(size_t count, size_t size);
char *memory_string(struct span);

/* Gives an array room for one more. Its room is implied: the count's next power of two. */
void *array_grow(void *array, size_t count, size_t size);
#define ARRAY_PUSH(array, count) \
	((array) = array_grow(array, count, sizeof *(array)), &(array)[(count)++])

void buffer_enlarge(struct buffer *, size_t more);
void buffer_printf(struct buffer *, const char *format, ...) PRINTF(2);
void buffer_vprintf(struct buffer *, const char *format, va_list)
    __attribute__((format(printf, 2, 0)));
void buffer_repeat(struct buffer *, char, int count);
void buffer_free(struct buffer *);

/* Writes all of it to a descriptor. False, with errno, if it can't. */
bool write_whole(int fd, struct span);

static inline char *buffer_reserve(struct buffer *buffer, size_t more)
{
	if (buffer->room - buffer->used <= more)
		buffer_enlarge(buffer, more);
	return buffer->data + buffer->used;
}

static inline void buffer_add(struct buffer *buffer, struct span span)
{
	memcpy(buffer_reserve(buffer, span.length), span.text, span.length);
	buffer->used += span.length;
}

static inline void buffer_puts(struct buffer *buffer, const char *text)
{
	buffer_add(buffer, span_of(text));
}

static inline void buffer_putc(struct buffer *buffer, char c)
{
	*buffer_reserve(buffer, 1) = c;
	buffer->used++;
}

static inline void buffer_number(struct buffer *buffer, int64_t number)
{
	uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
	char *at = buffer_reserve(buffer, NUMBER_DIGITS);
	size_t length = 1 + (size_t)(number < 0) + (rest >= 10);

	for (uint64_t higher = rest / 100; higher > 0; higher /= 10)
		length++;
	buffer->used += length;
	/* Two digits go down even for one, which spares a branch that dice would mispredict. */
	at[length - 1 - (rest >= 10)] = (char)('0' + rest / 10 % 10);
	at[length - 1] = (char)('0' + rest % 10);
	for (rest /= 100; rest > 0; rest /= 10)
		at[length-- - 3] = (char)('0' + rest % 10);
	if (number < 0)
		at[0] = '-';
}

static inline struct span buffer_span(const struct buffer *buffer)
{
	return buffer->used == 0 ? SPAN_EMPTY : (struct span){ buffer->data, buffer->used };
}

#endif
