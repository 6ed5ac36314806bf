/* Signs of a layout that isn't read. Without these, it would pass for a plain list. */
#include <ctype.h>

#include "table/grid.h"

static const char outline[] =
    "this is an outline of names and values, such as YAML, which is not read; write a row on each line, as \"1-3 wolves\" or \"- wolves\"";

static const char several_rows[] =
    "this line seems to hold more than one row; put each on a line of its own";

static const char *foreign_syntax(struct span line)
{
	static const char forms[][2][20] = { { "{|", "wiki markup" }, { "||", "wiki markup" },
		{ "|===", "AsciiDoc" }, { "[table", "BBCode" }, { "[list", "BBCode" },
		{ "\\begin", "LaTeX" }, { "{\"", "JSON" }, { "{ \"", "JSON" }, { "[{", "JSON" },
		{ "[\"", "JSON" }, { ".. ", "reStructuredText" },
		{ "!import-table", "a Roll20 script" } };

	for (size_t i = 0; i < LENGTH(forms); i++)
		if (cell_opens_with(line, forms[i][0]))
			return forms[i][1];
	if (span_is(line, "[") || span_is(line, "{"))
		return "JSON";
	/* <Forest> by itself may be a title. */
	return span_take_prefix(&line, "<") && span_has(line, '>') &&
	        !char_is_among(line.text[0], "= 0123456789") &&
	        (span_has(line, '/') ||
	            !(isupper((unsigned char)line.text[0]) || line.text[0] == '<'))
	    ? "HTML or XML"
	    : NULL;
}

/* Markdown may quote anything, so one sign of that clears the file. */
bool doubt_syntax(const struct blocks *blocks)
{
	struct span path = span_of(blocks->document->path);
	const char *form = span_take_suffix(&path, ".ipt") ? "Inspiration Pad's format" : NULL;
	size_t found = 0;

	for (size_t line = blocks->line;
	     blocks->separator == SPLIT_NONE && line < blocks->document->count; line++) {
		struct span text = document_line(blocks->document, line);

		if (cell_opens_with(text, "# ") || cell_opens_with(text, "##") ||
		    (line_is_divider(text) && span_has(text, '-') && !span_is(text, "|-")))
			return false;
		if (form == NULL && (form = foreign_syntax(text)) != NULL)
			found = line;
	}
	if (form == NULL)
		return false;
	fail(
	    "this is %s, which is not read; write a row on each line, as \"1-3 wolves\", or see TABLES in overland(5)",
	    form);
	document_blame(blocks->document, found);
	return true;
}

/* A word and then : or =, as a settings file has them. */
static bool is_setting(struct span line)
{
	while (line.length > 0 &&
	    (islower((unsigned char)line.text[0]) || char_is_among(line.text[0], "_\"")))
		line = span_after(line, 1);
	return cell_take_any(&line, WORDS(": ", ":\n", "="));
}

/* As "Moor: 1:adder 2-3:hare" does. */
static bool holds_row(struct span line)
{
	struct numbers numbers;

	for (struct span word; span_next(&line, " ", &word);)
		if (numbers_next(&word, &numbers) && numbers.low < numbers.high &&
		    cell_opens_with(word, ":"))
			return true;
	return false;
}

/* An entry starts with a word, a number, a quote, a bracket or emphasis. Perchance's weights follow
 * a ^. */
static bool has_markup(struct span line)
{
	struct span weight = line, plain = line;
	int64_t number;

	span_cut(&weight, "^");
	return span_cut(&plain, "{}\t").length < line.length ||
	    span_take_number(&weight, &number) || iscntrl((unsigned char)line.text[0]) ||
	    (ispunct((unsigned char)line.text[0]) && !char_is_among(line.text[0], "\"'([\\*_`-?"));
}

static const char *doubt_item(const struct grid *grid, size_t line, size_t indent)
{
	struct span text = grid_line(grid, line), rest = text;
	struct numbers numbers;

	if (grid->bulleted && !grid_row_numbers(grid, line, &numbers))
		return "this line has no bullet; give it one, or put a heading above it";
	if (grid->bulleted) {
		span_cut(&text, "\n");
		return is_setting(span_trim(text)) ? outline : NULL;
	}
	if (numbers_cut(&rest, &numbers).length > 0 && !numbers_are_bare(text) && rest.length > 0)
		return "this line is numbered, and others are not; number every row, or put - before each";
	if (holds_row(text))
		return several_rows;
	if (has_markup(text))
		return "this line has markup that is not read; write plain entries, or put - before each";
	if (is_setting(text) || cell_ends_with(text, ":") || cell_opens_with(text, "table:"))
		return outline;
	return grid_indent(grid, line) > indent + 1 || grid_indent(grid, line) + 1 < indent
	    ? "this line is indented differently, as in an outline, which is not read; put # before each table's name, and - before each entry"
	    : NULL;
}

/* What comes before a number or a range at the end of the line. Empty if there is none. */
static struct span before_last_number(struct span line)
{
	struct span stem = line;

	while (cell_ends_with(stem, ")]%\""))
		stem.length--;
	if (!cell_ends_with(stem, "0123456789") || dice_are_named(line))
		return SPAN_EMPTY;
	while (cell_ends_with(stem, "0123456789-–"))
		stem.length--;
	return cell_ends_with(stem, " :=,;|([x*.") ? stem : SPAN_EMPTY;
}

/* Where the other lines are together, one that stands apart at either end may be no entry. */
static void doubt_ends(struct grid *grid)
{
	size_t second = grid_next(grid, grid->first + 1), last = grid_last(grid);

	if (second > grid->first + 1 && last > second &&
	    grid_next(grid, second + 1) == second + 1 && grid->plain && grid->title.length == 0)
		grid_doubt(grid, grid->first,
		    "this line stands apart, so it may be a title or an entry; put # before it, or remove the empty line");
	if (last > second && grid_next(grid, last - 1) == last &&
	    cell_ends_with(grid_line(grid, last), ".") &&
	    !cell_ends_with(grid_line(grid, grid->first), "."))
		grid_doubt(grid, last,
		    "this sentence stands apart, so it may be a note or an entry; put # before it, or remove the empty line");
}

static bool opens_with_percent(struct span line)
{
	int64_t number;

	cell_take_bullet(&line);
	return span_take_number(&line, &number) && cell_opens_with(span_trim(line), "%");
}

void doubt_rows(struct grid *grid)
{
	struct span first = before_last_number(grid_line(grid, grid->first));
	bool headed = !grid->plain && !grid->bulleted, end_in_numbers = !headed, percents = !headed;
	bool differ = false; /* "Room 1" and "Room 2" are names */
	size_t indent = grid_indent(grid, grid->first);
	struct cells cells;

	if (!grid->bulleted)
		doubt_ends(grid);
	for (size_t line = grid->first; line < grid->end && !headed;
	     line = grid_next(grid, line + 1)) {
		struct span stem = before_last_number(grid_line(grid, line));

		end_in_numbers &= stem.length > 0;
		percents &= opens_with_percent(grid_line(grid, line));
		differ |= !span_equal(stem, first);
		grid_split(grid, line, &cells);
		if (cells.filled > 1)
			grid_doubt(grid, grid->first,
			    "this line may be a header or an entry; number the rows in the first column, or add a header such as Creature,Weight or Creature,Notes");
		if (grid->separator == SPLIT_NONE)
			grid_doubt(grid, line, doubt_item(grid, line, indent));
	}
	if (percents)
		grid_doubt(grid, grid->first,
		    "every entry starts with a percent, which may be its chance; write ranges, as \"1-30 wolves\", or use a column headed Weight");
	if (end_in_numbers && differ)
		grid_doubt(grid, grid->first,
		    "every entry ends with a number, which may be its roll or its weight; put rolls first, as \"1-3 wolves\", or use a column headed Weight");
}

/* A book may print rows side by side. The first line then has the number that follows the last's.
 */
void doubt_side_by_side(struct grid *grid)
{
	struct span rest = grid_line(grid, grid->first);
	struct numbers last, inner;

	if (!grid_row_numbers(grid, grid_last(grid), &last) ||
	    numbers_cut(&rest, &inner).length == 0)
		return;
	for (struct span word; span_next(&rest, " \t", &word);) {
		struct span next = span_trim(rest);

		if (numbers_cut(&next, &inner).length > 0 && next.length > 0 &&
		    inner.low > last.high && inner.low == last.high + 1 &&
		    (inner.high > inner.low || rest.text[0] == ' ' ||
		        grid_last(grid) == grid->first))
			grid_doubt(grid, grid->first, several_rows);
	}
}
