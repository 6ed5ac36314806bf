#include <ctype.h>

#include "map/text_mapper.h"

#define CURLY_LEAD '\xe2' /* the first byte of each curly quote */

static word_list opening = { "\"", "“", "„", "”", "#", NULL }, closing = { "\"", "”", "“", NULL };

/* Takes what comes before the first of the marks, and drops that mark. NULL if there is none. */
static const char *cut_at(struct span *text, word_list marks, struct span *before)
{
	const char *end = span_end(*text);

	*before = *text;
	for (const char *at = text->text; at < end; at++) {
		for (int i = 0; (*at == '"' || *at == '#' || *at == CURLY_LEAD) && marks[i] != NULL;
		     i++) {
			*text = span_between(at, end);
			if (span_take_prefix(text, marks[i])) {
				*before = span_between(before->text, at);
				return marks[i];
			}
		}
	}
	*text = span_between(end, end);
	return NULL;
}

/* Takes "owner=" from the end of the words. */
static struct span take_tag(struct span *words)
{
	const char *end = span_end(*words);

	if (span_take_suffix(words, "="))
		while (words->length > 0 && isalpha((unsigned char)span_end(*words)[-1]))
			words->length--;
	return span_between(span_end(*words), end);
}

static void take_size(struct span *text)
{
	struct span rest = *text, word;

	if (span_next(&rest, " \t", &word) && span_is_made_of(word, "0123456789"))
		*text = rest;
}

/* Such as rotate(30). */
static bool take_transform(struct span *text)
{
	struct span rest = span_trim(*text), name = span_cut(&rest, "(");

	if (name.length == 0 || !span_is_made_of(name, "abcdefghijklmnopqrstuvwxyzXY") ||
	    !span_has(rest, ')'))
		return false;
	span_cut(&rest, ")");
	*text = rest;
	return true;
}

struct span map_label_without_link(struct span label)
{
	if (span_has(label, '|'))
		span_take_suffix(&label, "]]");
	while (span_has(label, '|'))
		span_cut(&label, "|");
	return span_trim(label);
}

bool map_label_take(struct span *text, struct labelled *part)
{
	const char *mark = cut_at(text, opening, &part->words);
	struct span tag, label;

	*part = (struct labelled){ span_trim(part->words), SPAN_EMPTY };
	if (mark == NULL || *mark == '#')
		return false;
	if (cut_at(text, closing, &label) == NULL)
		return fail("the label's closing quote is missing");
	tag = take_tag(&part->words);
	part->words = span_trim(part->words);
	if (tag.length == 0 || span_spells(tag, "name="))
		part->label = map_label_without_link(label);
	take_size(text);

	/* A turned label with no words of its own is a caption, written across many hexes. */
	while (take_transform(text))
		if (part->words.length == 0)
			part->label = SPAN_EMPTY;
	return true;
}
