#include "cli/totals.h"
#include "cli/output.h"

enum { CHUNK = 4096, WORTH_A_TABLE = 4 * TABULATED_MOST };

/* One store writes a whole line, and the next overwrites what it didn't need. */
struct line {
	char text[7];
	uint8_t length;
};

static bool spell_totals(const struct tabulation *table, struct line *lines)
{
	struct buffer text = { 0 };
	size_t i = 0;

	for (; i < table->size; i++, text.used = 0) {
		buffer_number(&text, table->totals[i]);
		buffer_putc(&text, '\n');
		if (text.used > sizeof lines[i].text)
			break;
		memcpy(lines[i].text, text.data, text.used);
		lines[i].length = (uint8_t)text.used;
	}
	buffer_free(&text);
	return i == table->size;
}

static bool write_from_table(const struct notation *notation, struct dice *dice, size_t left)
{
	static struct tabulation table;
	static struct line lines[TABULATED_MOST];
	uint16_t runs[CHUNK];

	if (!notation_tabulate(notation, &table) || !spell_totals(&table, lines))
		return false;
	for (size_t count; left > 0; left -= count) {
		char *at = buffer_reserve(&output, sizeof(struct line) * CHUNK);

		count = left < CHUNK ? left : CHUNK;
		stream_runs(&dice->stream, (uint32_t)table.sides, table.count, runs, count);
		for (size_t i = 0; i < count; i++) {
			size_t length = lines[runs[i]].length;

			memcpy(at, &lines[runs[i]], sizeof(struct line));
			at += length;
		}
		output.used = (size_t)(at - output.data);
		output_spill();
	}
	return true;
}

void totals_write(const struct rolls *rolls, struct dice *dice, int times)
{
	if (rolls->count == 1 && times >= WORTH_A_TABLE &&
	    write_from_table(&rolls->list[0].notation, dice, (size_t)times))
		return;
	while (times-- > 0) {
		for (size_t i = 0; i < rolls->count; i++) {
			buffer_number(&output, notation_roll(&rolls->list[i].notation, dice, NULL));
			buffer_putc(&output, '\n');
		}
		if (output.used >= OUTPUT_FLUSH_AT)
			output_flush();
	}
}
