/* Rolling on a table, and on the tables and dice that its entries call for. */
#include "base/reader.h"
#include "notation/evaluate.h"
#include "steps/entry_name.h"
#include "table/entries.h"

enum { READ_MOST = 256 * LINE_MOST };

struct expansion {
	struct dice *dice;
	struct draw *draw;
	struct telling *out;
	int dice_rolled, depth;
	size_t read; /* bytes of entries, which may have given no text */
};

static bool expand(struct expansion *, struct table *, struct span text);

static void tell(struct telling *out, struct span text)
{
	buffer_add(&out->whole, text);
	buffer_add(&out->shown, text);
}

void draw_add_secret(struct draw *draw, struct span text)
{
	if (text.length > 0 && draw->secret.used > 0)
		buffer_puts(&draw->secret, "; ");
	buffer_add(&draw->secret, text);
}

void draw_add_withheld(struct draw *draw, const struct telling *telling)
{
	if (!span_equal(buffer_span(&telling->whole), buffer_span(&telling->shown)))
		draw_add_secret(draw, buffer_span(&telling->whole));
}

/* Every cell is expanded for both readers, and then cut back for whichever may not have it. */
static bool expand_row(struct expansion *e, struct table *table, const struct row *row)
{
	struct buffer *whole = &e->out->whole, *shown = &e->out->shown;
	size_t start = shown->used;

	draw_add_secret(e->draw, table_text(table, row, PART_SECRET));
	expand(e, table, table_text(table, row, PART_NAME));
	struct span name = span_after(buffer_span(shown), start);
	size_t first_cell = whole->used;

	if (!e->draw->one_cell || e->depth > 0)
		name = entry_name(name);
	size_t kept = (size_t)(span_end(name) - buffer_span(shown).text);

	expand(e, table, table_text(table, row, PART_REST));
	if (e->draw->one_cell) {
		struct span rest = span_after(buffer_span(whole), first_cell);

		span_cut(&rest, " ");
		draw_add_secret(e->draw, rest);
		whole->used = first_cell;
	}
	size_t end = whole->used;

	shown->used = table->has_seen ? start : kept;
	expand(e, table, table_text(table, row, PART_SEEN));
	whole->used = end;
	return !faulted;
}

static bool is_within_limits(const struct expansion *e, struct table *table)
{
	if (e->depth > NESTING_MOST)
		return fail(
		    "table \"%s\": tables call tables past the limit of 64 deep; give it more entries that don't",
		    table_name(table));
	return (e->dice_rolled <= DICE_MOST && e->read <= READ_MOST &&
	           e->out->whole.used <= LINE_MOST && e->out->shown.used <= LINE_MOST &&
	           e->draw->secret.used <= LINE_MOST) ||
	    fail("table \"%s\": one draw would pass the limit of 100,000 dice or 64 KiB of text",
	        table_name(table));
}

static void call_table(struct expansion *e, struct table *table, int64_t times)
{
	e->depth++;
	for (int64_t i = 0; i < times && !faulted; i++) {
		e->dice_rolled += table->die.dice + (table->die.dice == 0);
		tell(e->out, span_of(i > 0 ? ", " : ""));
		if (is_within_limits(e, table))
			expand_row(e, table, table_row(table, table_roll(table, e->dice), 0));
	}
	e->depth--;
}

static void choose(struct expansion *e, struct table *table, struct span choices)
{
	struct span choice;
	int count = 0;

	for (struct span rest = choices; piece_take_choice(&rest, &choice);)
		count++;
	for (int roll = count > 1 ? dice_roll(e->dice, 1, count) : 1; roll > 0; roll--)
		piece_take_choice(&choices, &choice);
	e->depth++;
	expand(e, table, choice);
	e->depth--;
}

static bool expand(struct expansion *e, struct table *table, struct span text)
{
	struct piece piece;

	e->read += text.length;
	while (text.length > 0 && !faulted && piece_take(table, &text, &piece)) {
		tell(e->out, piece.text);
		e->dice_rolled += piece.dice != NULL ? piece.dice->dice : 0;
		if (!is_within_limits(e, table))
			break;
		int64_t total = piece.dice != NULL ? notation_roll(piece.dice, e->dice, NULL) : 1;

		if (piece.table != NULL) {
			call_table(e, piece.table, total);
		} else if (piece.choices.text != NULL) {
			choose(e, table, piece.choices);
		} else if (piece.dice != NULL) {
			buffer_number(&e->out->whole, total);
			buffer_number(&e->out->shown, total);
		}
	}
	return !faulted;
}

bool table_expand(struct table *table, struct dice *dice, struct draw *draw)
{
	struct expansion result = { .dice = dice, .draw = draw, .out = &draw->result };
	struct expansion omen = { .dice = dice, .draw = draw, .out = &draw->omen };

	draw->result.whole.used = draw->result.shown.used = draw->secret.used = 0;
	draw->omen.whole.used = draw->omen.shown.used = 0;
	return expand_row(&result, table, draw->row) &&
	    expand(&omen, table, table_text(table, draw->row, PART_OMEN));
}

bool table_draw(struct table *table, int modifier, struct dice *dice, struct draw *draw)
{
	draw->roll = table_roll(table, dice);
	draw->row = table_row(table, draw->roll, modifier);
	return table_expand(table, dice, draw);
}
