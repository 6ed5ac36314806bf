/* A cell's text without its Markdown. */
#include <ctype.h>

#include "house/spelling.h"
#include "table/syntax.h"

/* The end of a link or of emphasis is sought only this far, so that the work stays linear. */
enum { REACH = 1024, DEPTH_MOST = 3 };

enum meaning { SPACE, COMMENT, CLASS, PICTURE, ROLLER, WIKI_LINK, LINK, EMPHASIS, NO_MARK };

static const struct mark {
	char open[11], close[4];
	enum meaning meaning;
} marks[] = { { " ", "", SPACE }, { "\n", "", SPACE }, { "\xc2\xa0", "", SPACE },
	{ "<br>", "", SPACE }, { "<br/>", "", SPACE }, { "<br />", "", SPACE },
	{ "<!--", "-->", COMMENT }, { "%%", "%%", COMMENT }, { "{.", "}", CLASS },
	{ "![[", "]]", PICTURE }, { "![[", "]]", WIKI_LINK }, { "![", "]", LINK },
	{ "`dice:", "`", ROLLER }, { "`dice+:", "`", ROLLER }, { "`dice-:", "`", ROLLER },
	{ "`dice-mod:", "`", ROLLER }, { "[[", "]]", WIKI_LINK }, { "[", "]", LINK },
	{ "***", "***", EMPHASIS }, { "**", "**", EMPHASIS }, { "__", "__", EMPHASIS },
	{ "*", "*", EMPHASIS }, { "_", "_", EMPHASIS }, { "`", "`", EMPHASIS } };

struct stripper {
	struct buffer *out;
	size_t start;
	int flags, depth;
};

/* If the text starts with open and has close, takes all that and gives what is between. */
static bool take_between(
    struct span *text, const char *open, const char *close, struct span *inside)
{
	struct span rest = *text;

	if (!span_take_prefix(&rest, open))
		return false;
	const char *at = rest.text, *end = rest.length > REACH ? at + REACH : span_end(rest);

	while (close[0] != '\0' && (at = memchr(at, close[0], (size_t)(end - at))) != NULL &&
	    !cell_opens_with(span_between(at, span_end(rest)), close))
		at++;
	if (at == NULL)
		return false;
	*inside = span_between(rest.text, at);
	*text = span_between(at + strlen(close), span_end(rest));
	return true;
}

/* 2d6 becomes [2d6], [[a^b]]|c becomes [a^b|c], and 1d4[](a.md#^b) becomes [1d4[a.md#^b]]. */
static void add_roller(struct buffer *out, struct span code)
{
	struct span rest = code, word, link = SPAN_EMPTY, dice = span_cut(&rest, "[\\|");

	rest = span_after(code, dice.length);
	dice = span_trim(dice);
	bool linked = take_between(&rest, "[[", "]]", &link) ||
	    (take_between(&rest, "[", "]", &word) && take_between(&rest, "(", ")", &link));
	bool counted = linked && dice.length > 0,
	     named = span_has(link, '#') || span_has(link, '^');

	if (!linked && span_has(code, '[')) {
		buffer_printf(out, "[%.*s]", SPAN(span_trim(code)));
		return;
	}
	buffer_printf(out, "[%.*s%s", SPAN(dice), counted ? "[" : "");
	while (link.length > 0) {
		bool space = span_take_prefix(&link, "%20");

		buffer_putc(out, (char)(space ? ' ' : link.text[0]));
		link = span_after(link, !space);
	}
	/* After a bar comes a column's name, or a flag that only says how Obsidian shows the roll.
	 */
	while (span_next(&rest, "\\|", &word))
		if (spelling_find(word = span_trim(word),
		        WORDS("nodice", "render", "norender", "form", "noform")) < 0)
			buffer_printf(out, "%s|%.*s", named ? "" : "#", SPAN(word));
	buffer_puts(out, counted ? "]]" : "]");
}

/* As map.png and map.png|300 are, but not a note such as Mr. Bones. */
static bool is_picture(struct span embed)
{
	struct span name = span_cut(&embed, "\\|");

	for (const char *const *end =
	         WORDS(".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".avif", ".bmp");
	     *end != NULL; end++)
		if (span_take_suffix(&name, *end))
			return true;
	return false;
}

/* A comment may be a secret, so one that is never closed runs to the end. */
static bool take_mark(const struct mark *mark, struct span *text, struct span *inside)
{
	struct span address;

	if (mark->meaning == COMMENT && span_take_prefix(text, mark->open)) {
		while (text->length > 0 && !span_take_prefix(text, mark->close))
			*text = span_after(*text, 1);
		return true;
	}
	if (!take_between(text, mark->open, mark->close, inside))
		return false;
	while (mark->meaning == WIKI_LINK && span_has(*inside, '|'))
		span_cut(inside, "|");
	if (mark->meaning == CLASS)
		return inside->length > 0 && isalpha((unsigned char)inside->text[0]);
	if (mark->meaning == PICTURE)
		return is_picture(*inside);
	if (mark->meaning == LINK)
		return take_between(text, "(", ")", &address) && cell_is_address(address);
	return mark->meaning != EMPHASIS ||
	    (inside->length > 0 && span_trim(*inside).length == inside->length &&
	        (text->length == 0 || !isalnum((unsigned char)text->text[0])));
}

static enum meaning take_any_mark(
    const struct stripper *s, struct span *text, bool in_word, struct span *inside)
{
	for (const struct mark *mark = marks;
	     mark < marks + LENGTH(marks) && !isalnum((unsigned char)text->text[0]); mark++) {
		struct span rest = *text;

		if (mark->open[0] != text->text[0] || (mark->meaning == EMPHASIS && in_word) ||
		    (mark->meaning == ROLLER && (s->flags & MARKUP_ENTRY) == 0) ||
		    (mark->meaning > ROLLER && s->depth == DEPTH_MOST) ||
		    !take_mark(mark, &rest, inside))
			continue;
		*text = rest;
		return mark->meaning;
	}
	return NO_MARK;
}

/* After a line's end: a bullet or a number, which makes the next line a sub-item. */
static bool take_sub_item(struct span *text)
{
	struct span rest = *text;
	int64_t number;

	if (!cell_take_bullet(&rest) &&
	    !(span_take_number(&rest, &number) && span_take_prefix(&rest, ". ")))
		return false;
	*text = rest;
	return true;
}

/* After a line's end: whether that line was the first and all bold, and a sentence comes next. */
static bool follows_title(const char *start, struct span text)
{
	struct span before = span_trim(span_between(start, text.text - 1)), title;

	return take_between(&before, "**", "**", &title) && before.length == 0 &&
	    (text = span_trim(text)).length > 0 && isupper((unsigned char)text.text[0]);
}

static void add_character(const struct stripper *s, struct span *text)
{
	bool pair = text->length > 1 &&
	    ((text->text[0] == '\\' && ispunct((unsigned char)text->text[1])) ||
	        ((s->flags & MARKUP_CSV) != 0 && cell_opens_with(*text, "\"\"")));

	if (pair && (s->flags & MARKUP_ENTRY) != 0 && char_is_among(text->text[1], "[]"))
		buffer_putc(s->out, '\\');
	buffer_putc(s->out, text->text[pair]);
	*text = span_after(*text, 1 + (size_t)pair);
}

static void strip(struct stripper s, struct span text)
{
	for (const char *start = text.text; text.length > 0;) {
		bool in_word = text.text > start && isalnum((unsigned char)text.text[-1]);
		struct span inside = SPAN_EMPTY;
		enum meaning meaning = take_any_mark(&s, &text, in_word, &inside);

		if (meaning == NO_MARK)
			add_character(&s, &text);
		else if (meaning == ROLLER)
			add_roller(s.out, inside);
		else if (meaning > ROLLER)
			strip((struct stripper){ s.out, s.start, s.flags, s.depth + 1 }, inside);
		if (meaning == SPACE && s.out->used > s.start &&
		    s.out->data[s.out->used - 1] != ' ')
			buffer_putc(s.out, ' ');
		if (meaning == SPACE && text.text[-1] == '\n' &&
		    (take_sub_item(&text) || follows_title(start, text)))
			buffer_puts(s.out, "- ");
	}
}

void markup_strip(struct buffer *out, struct span cell, int flags)
{
	size_t start = out->used;

	if ((flags & MARKUP_ENTRY) != 0 && span_has(cell, '[') && span_take_prefix(&cell, "dice:"))
		add_roller(out, cell);
	else
		strip((struct stripper){ out, start, flags, 0 }, cell);
	out->used -= out->used > start && out->data[out->used - 1] == ' ';
}
