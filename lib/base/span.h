/* A slice of text that lives elsewhere, and the ways that people's words are compared. */
#ifndef BASE_SPAN_H
#define BASE_SPAN_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define LENGTH(array) (sizeof(array) / sizeof(array)[0])

/* The two arguments for "%.*s": whole, or cut to a length that suits a message. */
#define SPAN(span) (int)(span).length, (span).text
#define BRIEF(span) span_brief(span), (span).text

#define SPAN_EMPTY ((struct span){ "", 0 })

struct span {
	const char *text;
	size_t length;
};

/* The best suggestion so far for a misspelt word. */
struct nearest {
	struct span typed;
	const char *word;
	size_t distance;
};

struct span span_trim(struct span);
bool span_has(struct span, char);
bool span_take_prefix(struct span *, const char *); /* in either letter case */
bool span_take_suffix(struct span *, const char *);
int span_brief(struct span);

/* Takes what comes before the first of the separators, and drops that separator too. */
struct span span_cut(struct span *, const char *separators);

/* Takes the next word, skipping separators. False when there is none. */
bool span_next(struct span *, const char *separators, struct span *word);

/* Equal but for letter case and "-", "_" or spaces. */
bool span_spells(struct span, const char *word);

/* Takes the digits at the start, if there are any. Too many of them read as INT64_MAX. */
bool span_take_number(struct span *, int64_t *);

/* A whole number in base 10, with a sign or none, and within a range. */
bool span_number(struct span, int64_t low, int64_t high, int64_t *);

size_t span_distance(struct span, const char *word); /* in slips of the hand */
void nearest_offer(struct nearest *, const char *word);

static inline struct span span_of(const char *text)
{
	return (struct span){ text, strlen(text) };
}

static inline struct span span_between(const char *start, const char *end)
{
	return (struct span){ start, (size_t)(end - start) };
}

static inline struct span span_after(struct span span, size_t skip)
{
	return (struct span){ span.text + skip, span.length - skip };
}

static inline const char *span_end(struct span span)
{
	return span.text + span.length;
}

static inline size_t span_indent(struct span line)
{
	return (size_t)(span_trim(line).text - line.text);
}

static inline bool span_equal(struct span a, struct span b)
{
	return a.length == b.length && memcmp(a.text, b.text, a.length) == 0;
}

/* tolower asks for the locale each time, and there is only ever C. */
static inline char char_lower(char c)
{
	return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool char_is_among(char c, const char *set)
{
	while (*set != '\0' && *set != c)
		set++;
	return *set != '\0';
}

static inline bool span_is_made_of(struct span span, const char *set)
{
	for (size_t i = 0; i < span.length; i++)
		if (!char_is_among(span.text[i], set))
			return false;
	return true;
}

/* Spans hold no NUL, so this stops at the word's end. */
static inline bool span_is(struct span span, const char *word)
{
	size_t i = 0;

	while (i < span.length && span.text[i] == word[i])
		i++;
	return i == span.length && word[i] == '\0';
}

#endif
