/* The numbers of a row, and dice amid words. */
#include <ctype.h>

#include "notation/notation.h"
#include "table/grid.h"

enum { DICE_TEXT_MOST = 48 };

static bool ends_word(struct span rest)
{
	return rest.length == 0 || !isalnum((unsigned char)rest.text[0]);
}

static bool take_integer(struct span *text, int64_t *number)
{
	struct span rest = span_trim(*text);
	bool negative = span_take_prefix(&rest, "-") || span_take_prefix(&rest, "−");

	if (!span_take_number(&rest, number) || *number > TOTAL_MOST)
		return false;
	*number = negative ? -*number : *number;
	*text = rest;
	return true;
}

/* A range that ends in 00 or 0 ends at 100 or 10, as the dice are read. */
static bool take_high(struct span *text, struct numbers *out)
{
	struct span rest = *text;
	int64_t high;

	if (!cell_take_any(
	        &rest, WORDS("->", out->low < 0 ? "-" : "--", "-", "–", "—", "−", "..", "to ")) ||
	    !take_integer(&rest, &high) || !ends_word(rest) ||
	    (high < out->low && high != 0 && rest.length > 0))
		return false;
	if (high == 0 && out->low > 0)
		high = out->low < 10 && rest.text[-2] != '0' ? 10 : 100;
	out->high = high;
	*text = rest;
	return true;
}

bool numbers_next(struct span *text, struct numbers *out)
{
	bool below = cell_take_any(text, WORDS("<=", "≤")),
	     above = !below && cell_take_any(text, WORDS(">=", "≥"));
	int strict = span_take_prefix(text, "<") ? -1 : span_take_prefix(text, ">");

	if (!take_integer(text, &out->low))
		return false;
	out->high = out->low += strict;
	if (take_high(text, out))
		return true;
	if (below || strict < 0 ||
	    cell_take_any(text, WORDS("or less", "or lower", "or fewer", "or under", "or below")))
		out->low = -OPEN_ENDED;
	else if (above || strict > 0 ||
	    cell_take_any(
	        text, WORDS("+", "or more", "or higher", "or over", "or above", "and up")))
		out->high = OPEN_ENDED;
	return ends_word(*text);
}

struct span numbers_cut(struct span *item, struct numbers *first)
{
	const char *const *marks = WORDS(".", ")", ":", "- ", "– ", "— ");
	struct span rest = span_trim(*item), more;
	bool bold = span_take_prefix(&rest, "**");
	const char *start = rest.text;
	struct numbers later;

	if (!numbers_next(&rest, first) ||
	    (rest.length > 1 && rest.text[0] == '.' && isdigit((unsigned char)rest.text[1])))
		return SPAN_EMPTY;
	for (more = rest; span_take_prefix(&more, ",") && numbers_next(&more, &later);)
		rest = more;
	const char *end = rest.text;

	cell_take_any(&rest, marks);
	if (bold && span_take_prefix(&rest, "**"))
		cell_take_any(&rest, marks);
	if (rest.length > 0 && span_trim(rest).text == end && *end != '\n')
		return SPAN_EMPTY;
	*item = span_trim(rest);
	return span_between(start, end);
}

/* A spreadsheet may have put ' or = before them, to keep 1-2 from becoming a date. */
struct span numbers_in(struct span cell, struct numbers *first)
{
	if (span_number(cell, 0, TOTAL_MOST, &first->low) && cell.text[0] != '+') {
		first->high = first->low;
		return cell;
	}
	cell = cell_core(cell);
	if (cell_take_any(&cell, WORDS("'", "=")))
		cell = cell_core(cell);
	span_take_suffix(&cell, ".0");
	struct span numbers = numbers_cut(&cell, first);

	return cell.length == 0 ? numbers : SPAN_EMPTY;
}

bool numbers_are_bare(struct span item)
{
	int64_t number;
	struct numbers numbers;

	cell_take_bullet(&item);
	struct span rest = item;

	return span_take_number(&rest, &number) && span_take_prefix(&rest, " ") &&
	    rest.length > 0 && isalpha((unsigned char)rest.text[0]) &&
	    numbers_next(&item, &numbers) && numbers.low == numbers.high;
}

static bool starts_with_die(struct span text)
{
	int64_t count;

	span_take_number(&text, &count);
	return span_take_prefix(&text, "d") && text.length > 0 &&
	    (isdigit((unsigned char)text.text[0]) || text.text[0] == '%' ||
	        (text.text[0] == 'F' && ends_word(span_after(text, 1))));
}

/* Coins and feet are often written hard against their dice: 2d6gp. */
static bool may_end_dice(struct span rest)
{
	return ends_word(rest) ||
	    (cell_take_any(&rest, WORDS("pp", "gp", "ep", "sp", "cp", "ft", "p")) &&
	        ends_word(rest));
}

struct span dice_leading(struct span text)
{
	struct span dice = { text.text, 0 };
	struct notation notation;
	size_t stop;

	if (starts_with_die(text))
		dice.length = text.length < DICE_TEXT_MOST ? text.length : DICE_TEXT_MOST;
	for (; dice.length > 0; dice.length--) {
		char last = span_end(dice)[-1];

		/* A ! after dice in an entry is as likely to be a shout, unless more follows. */
		if (last == ' ' || (last == '!' && dice.length == text.length) ||
		    !may_end_dice(span_after(text, dice.length)))
			continue;
		bool parsed = notation_parse(&notation, dice.text, dice.length, &stop) == NULL;

		notation_free(&notation);
		if (parsed && stop == dice.length)
			break;
		dice.length = stop < dice.length ? stop + 1 : dice.length;
	}
	return dice;
}

static struct span from_first_die(struct span text)
{
	for (bool in_word = false; text.length > 0 && (in_word || !starts_with_die(text));
	     text = span_after(text, 1))
		in_word = isalnum((unsigned char)text.text[0]);
	return text;
}

bool dice_are_named(struct span text)
{
	return from_first_die(text).length > 0;
}

/* What is hard against the dice belongs to them, unless it adds a word, as d6+Terrain does. */
struct span dice_named(struct span text)
{
	text = from_first_die(text);
	struct span dice = dice_leading(text), rest = span_after(text, dice.length);

	if (rest.length < 2 || !char_is_among(rest.text[0], "+-/") ||
	    !isalpha((unsigned char)rest.text[1]) || starts_with_die(span_after(rest, 1)))
		dice.length += span_cut(&rest, " \t\n()],;:.?*_`'\"\xc2\xe2").length;
	return text.length > 0 ? dice : SPAN_EMPTY;
}
