#include <ctype.h>

#include "house/spelling.h"
#include "map/hex_list.h"
#include "record/words.h"
#include "table/syntax.h"

static const char marks[] = " \t\n,;&+#*_`\"'=[]()";

static bool is_alphanumeric_at(struct span text, size_t at)
{
	return at < text.length && isalnum((unsigned char)text.text[at]);
}

static void skip(struct span *text, const char *set)
{
	while (
	    text->length > 0 && !is_alphanumeric_at(*text, 0) && char_is_among(text->text[0], set))
		*text = span_after(*text, 1);
}

/* 305 and 305.0 are what spreadsheets make of 0305, but 012 is a serial number and 1.2 a chapter.
 */
static bool take_hex(struct span *text, struct hex *hex)
{
	struct span rest = *text;
	int64_t number;
	int level;

	if (span_take_number(&rest, &number) &&
	    (rest.text - text->text == 4 || (rest.text - text->text == 3 && number >= 100)) &&
	    (rest.length < 2 || rest.text[0] != '.' || !is_alphanumeric_at(rest, 1) ||
	        (!is_alphanumeric_at(rest, 2) && span_take_prefix(&rest, ".0")))) {
		*hex = (struct hex){ (int)number / 100, (int)number % 100 };
	} else if (rest = *text,
	    !hex_take(&rest, hex, &level) || level != 0 || rest.text - text->text < 5) {
		return false;
	}
	*text = rest;
	return !is_alphanumeric_at(rest, 0);
}

bool hex_list_next(struct span *list, struct hex *least, struct hex *most)
{
	static word_list dashes = { "-", "–", NULL };
	struct span rest = *list;

	skip(&rest, marks);
	span_take_prefix(&rest, "and ");
	if (rest.length < 3 || isalpha((unsigned char)rest.text[0]) || !take_hex(&rest, least))
		return false;
	struct span more = rest;

	if (rest.length > 3 && rest.text[0] == '-' && rest.text[3] == '-' &&
	    isdigit((unsigned char)rest.text[1]))
		return false; /* a date */
	if (more.length > 0 && !char_is_among(more.text[0], " ,") && cell_take_any(&more, dashes) &&
	    take_hex(&more, most) && most->x >= least->x && most->y >= least->y)
		rest = more;
	else
		*most = *least;
	*list = rest;
	return true;
}

static bool take_word_hex(struct span *text)
{
	skip(text, marks);
	if (!span_take_prefix(text, "hex"))
		return false;
	span_take_prefix(text, "es");
	skip(text, " #:-_*[");
	return true;
}

/* As the second number does in "0305 1000 Steps". */
static bool opens_title(struct span rest)
{
	int64_t number;

	return span_take_prefix(&rest, " ") && span_take_number(&rest, &number) &&
	    number % 100 == 0;
}

/* Three digits may be any number, unless they are known to be a hex. */
static bool is_too_short(struct span text)
{
	int64_t number;

	skip(&text, marks);
	const char *start = text.text;

	return span_take_number(&text, &number) && text.text - start == 3 &&
	    !span_take_prefix(&text, ".");
}

static struct span take_list(struct span *text, bool known)
{
	struct span rest = *text;
	struct hex least, most;

	known |= take_word_hex(&rest);
	struct span list = { rest.text, 0 };

	while (rest.length > 0 && (known || !is_too_short(rest)) &&
	    (list.length == 0 || !opens_title(rest)) && hex_list_next(&rest, &least, &most)) {
		list = span_between(list.text, rest.text);
		*text = rest;
	}
	return list;
}

struct span hex_list_in_cell(struct span cell)
{
	struct span list = take_list(&cell, true);

	return span_is_made_of(cell, marks) ? list : SPAN_EMPTY;
}

struct span hex_list_cut(struct span *heading)
{
	static word_list dashes = { "–", "—", NULL };
	struct span list = take_list(heading, false), rest = *heading;

	if (list.length > 0) {
		skip(heading, " \t.:,-_*`])");
		if (!is_alphanumeric_at(*heading, 0))
			cell_take_any(heading, dashes);
		*heading = span_trim(*heading);
		return list;
	}
	struct span title = span_cut(&rest, "([:");

	list = take_list(&rest, false);
	if (list.length == 0 || !span_is_made_of(rest, marks))
		return SPAN_EMPTY;
	*heading = span_trim(title);
	return list;
}

bool hex_list_is_named(struct span cell)
{
	static word_list ends = { "no", "nr", "num", "number", "id", "key", "ref", "code", "coord",
		"coordinate", NULL };
	struct span word;

	cell = cell_core(cell);
	if (!take_word_hex(&cell))
		return false;
	while (span_next(&cell, " _-#.:", &word))
		if (spelling_find(word, ends) < 0)
			return false;
	return true;
}
