/* A file's syntax, which is chosen once, and its lines in blocks. */
#include <ctype.h>

#include "table/syntax.h"

enum { SETEXT_MOST = 60 };

static bool is_rule(struct span line)
{
	return line.length >= 3 && char_is_among(line.text[0], "-=*_") &&
	    span_is_made_of(line, (char[]){ line.text[0], ' ', '\0' });
}

bool line_is_divider(struct span line)
{
	return span_is_made_of(line, "| -:+=\t") &&
	    (span_has(line, '|') || cell_opens_with(line, "+")) &&
	    (span_has(line, '-') || span_has(line, '='));
}

/* The marks become spaces, so that none is left inside lines that are joined later. */
static void unquote(struct document *document, size_t line)
{
	struct span text = document_line(document, line);
	char *start = document->text.data + document->lines[line].start;

	while (span_take_prefix(&text, "> ") || span_take_prefix(&text, ">"))
		continue;
	if (cell_opens_with(text, "[!")) {
		span_cut(&text, "]");
		cell_take_any(&text, WORDS("-", "+"));
	}
	memset(start, ' ', (size_t)(text.text - start));
	document->lines[line] =
	    (struct extent){ (uint32_t)(text.text - document->text.data), (uint32_t)text.length };
}

/* Returns the comment's last line. One that shares a line with other text is left to its cell. */
static size_t empty_comment(
    struct document *document, size_t line, const char *open, const char *close)
{
	struct span text = document_line(document, line);

	if (!span_take_prefix(&text, open))
		return line;
	while (!span_take_prefix(&text, close) && line < document->count) {
		if (text.length == 0)
			document_empty(document, line++);
		text = text.length > 0 ? span_after(text, 1) : document_line(document, line);
	}
	if (text.length == 0 && line < document->count)
		document_empty(document, line);
	return line;
}

static void empty_decoration(struct document *document, size_t line, bool markdown)
{
	for (; line < document->count; line++) {
		struct span text = document_line(document, line);

		if (text.length == 0 || !char_is_among(text.text[0], "><%`~"))
			continue;
		if (markdown && text.text[0] == '>' &&
		    (text.length == 1 || char_is_among(text.text[1], " >|[")))
			unquote(document, line);
		if (cell_opens_with(document_line(document, line), "```") ||
		    cell_opens_with(text, "~~~"))
			document_empty(document, line);
		if (markdown)
			line = empty_comment(
			    document, empty_comment(document, line, "<!--", "-->"), "%%", "%%");
	}
}

static size_t after_front_matter(const struct document *document)
{
	if (!span_is(document_line(document, 0), "---") ||
	    !span_has(document_raw(document, 1), ':'))
		return 0;
	for (size_t line = 1; line < document->count; line++)
		if (span_is(document_line(document, line), "---"))
			return line + 1;
	return 0;
}

/* Takes the next line that is neither empty nor one of Hex Describe's remarks. */
static struct span take_line(const struct document *document, size_t *line)
{
	struct span text;

	do
		text = document_line(document, (*line)++);
	while ((text.length == 0 || text.text[0] == '#') && *line < document->count);
	return text;
}

static bool is_hex_describe(const struct document *document)
{
	size_t line = 0;
	struct span name = take_line(document, &line), row = take_line(document, &line);
	int64_t weight;

	return span_take_prefix(&name, ";") && !span_has(name, ';') &&
	    span_take_number(&row, &weight) && cell_opens_with(row, ",");
}

void blocks_start(struct blocks *blocks, struct document *document)
{
	struct span path = span_of(document->path), first = document_line(document, 0);

	*blocks =
	    (struct blocks){ .document = document, .is_org = span_take_suffix(&path, ".org") };
	if (span_take_prefix(&first, "sep=") && first.length <= 1) {
		blocks->separator = (char)(first.length == 0 ? '\t' : first.text[0]);
		blocks->line = 1;
	} else if (span_take_suffix(&path, ".csv")) {
		blocks->separator = ',';
	} else if (span_take_suffix(&path, ".tsv")) {
		blocks->separator = '\t';
	} else if (is_hex_describe(document)) {
		blocks->separator = SPLIT_WEIGHT;
	} else {
		blocks->line = after_front_matter(document);
	}
	empty_decoration(document, blocks->line, blocks->separator == SPLIT_NONE);
}

static bool take_hashes(struct blocks *blocks, struct block *block)
{
	struct span rest = block->text;

	for (block->level = -1; span_take_prefix(&rest, "#");)
		block->level++;
	bool spaced = rest.length == 0 || isblank((unsigned char)rest.text[0]);
	bool is_tag = block->level == 0 &&
	    (blocks->has_tags || (span_has(rest, '#') && !cell_ends_with(rest, "#")));

	if (block->level >= HEADING_LEVELS ||
	    (!spaced && (is_tag || !isalnum((unsigned char)rest.text[0]))))
		return false;
	while (cell_ends_with(rest, "#"))
		rest.length--;
	block->text = rest;
	blocks->has_tags |= cell_opens_with(rest, " ");
	return true;
}

/* Org mode's heading. */
static bool take_stars(struct block *block)
{
	struct span rest = block->text, stars = span_cut(&rest, " ");

	if (!span_is_made_of(stars, "*") || stars.length > HEADING_LEVELS)
		return false;
	block->level = (int)stars.length - 1;
	block->text = rest;
	return true;
}

/* As in "[Wolves]: beasts/wolf.md", but not "[Wolves]: asleep". */
static bool take_link(struct block *block)
{
	struct span rest = span_after(block->text, 1), name = span_cut(&rest, "]"), address;

	if (!span_take_prefix(&rest, ":") || !span_next(&rest, " ", &address) ||
	    !cell_is_address(address))
		return false;
	block->text = name;
	return true;
}

static enum block_kind classify_markdown(struct blocks *blocks, size_t line, struct block *block)
{
	struct document *document = blocks->document;
	struct span text = block->text, under = document_line(document, line + 1);

	if (blocks->is_org && span_indent(document_raw(document, line)) == 0 && take_stars(block))
		return BLOCK_HEADING;
	if (text.text[0] == '#' && take_hashes(blocks, block))
		return BLOCK_HEADING;
	if (text.text[0] == '|' || line_is_divider(text) ||
	    (span_has(text, '|') && cells_next_line(document, line, line + 1) == line &&
	        line_is_divider(
	            document_line(document, cells_next_line(document, line + 1, document->count)))))
		return BLOCK_CELLS;
	if (text.text[0] == '^' && !span_has(text, ' '))
		return BLOCK_ID;
	if (text.text[0] == '[' && take_link(block))
		return BLOCK_LINK;
	if (is_rule(text) || (text.text[0] == '#' && isalpha((unsigned char)text.text[1]))) {
		document_empty(document, line);
	} else if (is_rule(under) && char_is_among(under.text[0], "=-") &&
	    text.length <= SETEXT_MOST && document_is_apart(document, line) &&
	    !cell_take_bullet(&text)) {
		block->level = under.text[0] == '-';
		return BLOCK_HEADING;
	}
	return BLOCK_TEXT;
}

/* Sets what a block that started at this line would be, but not its end. */
static enum block_kind classify(struct blocks *blocks, size_t line, struct block *block)
{
	block->text = document_line(blocks->document, line);
	if (blocks->separator == SPLIT_NONE)
		return block->text.length == 0 ? BLOCK_TEXT
		                               : classify_markdown(blocks, line, block);
	if (blocks->separator == SPLIT_WEIGHT && cell_opens_with(block->text, "#"))
		document_empty(blocks->document, line);
	return blocks->separator == SPLIT_WEIGHT && span_take_prefix(&block->text, ";")
	    ? BLOCK_HEADING
	    : BLOCK_CELLS;
}

/* A later row above a divider heads the next table, unless there are rules between all rows. */
static bool heads_another(const struct document *document, size_t line, bool apart)
{
	return line_is_divider(document_line(document, line + 1)) &&
	    span_has(document_raw(document, line + 2), '|') &&
	    (apart ||
	        !isdigit((unsigned char)cells_lead(document_line(document, line), '|').text[0]));
}

static void take_pipe_table(struct document *document, struct block *block)
{
	bool has_row = false;

	block->separator = '|';
	for (size_t line = block->first; line < document->count; line++) {
		struct span text = document_line(document, line);

		if (text.length == 0)
			continue;
		if (line_is_divider(text)) {
			block->ruled = true;
			document_empty(document, line);
		} else if (!span_has(text, '|') ||
		    (has_row && heads_another(document, line, line > block->end)) ||
		    (line > block->end && block->text.text[0] == '|' && text.text[0] != '|')) {
			break;
		}
		has_row = has_row || cells_next_line(document, line, line + 1) == line;
		block->end = line + 1;
	}
}

bool blocks_next(struct blocks *blocks, struct block *block)
{
	size_t line = blocks->line, count = blocks->document->count;
	struct block next;

	if (line >= count)
		return false;
	*block = (struct block){ .first = line, .end = line + 1, .separator = blocks->separator };
	block->kind = classify(blocks, line, block);
	if (block->kind == BLOCK_CELLS && block->separator == SPLIT_NONE)
		take_pipe_table(blocks->document, block);
	else if (block->kind == BLOCK_CELLS || block->kind == BLOCK_TEXT)
		while (block->end < count && classify(blocks, block->end, &next) == block->kind)
			block->end++;
	blocks->line = block->end;
	return true;
}
