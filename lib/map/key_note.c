#include "map/key_note.h"
#include "house/spelling.h"
#include "map/hex_list.h"
#include "record/words.h"
#include "table/syntax.h"

enum { LABEL_MOST = 24 };

static word_list field_words = { [NOTE_SEEN] = "seen",
	[NOTE_FOUND] = "found",
	[NOTE_HALT] = "halt",
	[NOTE_TERRAIN] = "terrain",
	[NOTE_TABLE] = "table",
	[NOTE_DANGER] = "danger",
	[NOTE_OWNER] = "owner",
	NULL };
static word_list title_words = { "title", "name", "hex-name", NULL };

void note_reading_clear(struct note_reading *r)
{
	for (struct note_value *value = r->values; value < r->values + NOTE_FIELDS; value++)
		*value = (struct note_value){ .text = { value->text.data, 0, value->text.room } };
	r->title.used = r->text.used = r->opening = 0;
}

/* Only the exact word: a key may well have a line about its Dangers or its Tables. */
static enum note_field field_named(struct span name)
{
	int field = 0;

	while (field < NOTE_FIELDS && !span_spells(name, field_words[field]))
		field++;
	return (enum note_field)field;
}

/* A tick in a column headed Seen is the referee's own record, and says nothing to tell. */
static void set_field(struct note_reading *r, enum note_field field, struct span text)
{
	static word_list no = { "no", "n", "false", "none", "-", "—", "0", NULL },
	                 yes = { "yes", "y", "true", "x", "✓", "1", NULL };
	struct note_value *value = &r->values[field];
	bool tick = spelling_find(text, yes) >= 0 || text.length == 0;

	if (value->settled || spelling_find(text, no) >= 0 || span_is(text, "—") ||
	    (tick && field <= NOTE_FOUND) || (text.length == 0 && field != NOTE_HALT))
		return;
	if (value->path == NULL) {
		value->path = r->path;
		value->line = r->pending_line;
	} else if (span_equal(text, buffer_span(&value->text))) {
		return;
	} else if (field >= NOTE_TABLE) {
		fail("this hex already has its %s, on line %ld; give it one", field_words[field],
		    value->line);
		fault_place(r->path, r->pending_line);
		fault_pass();
		return;
	}
	if (!tick || field != NOTE_HALT)
		buffer_printf(&value->text, "%s%.*s", value->text.used > 0 ? " " : "", SPAN(text));
}

static void add_paragraph(struct note_reading *r, struct span text)
{
	if (text.length == 0)
		return;
	if (r->text.used > 0)
		buffer_putc(&r->text, '\n');
	if (r->opening == 0 && !r->labelled)
		r->opening = r->text.used + 1;
	buffer_add(&r->text, text);
}

/* YAML puts quotes around a value, brackets around a list, or a mark before the lines below. */
static struct span without_yaml(struct span value)
{
	cell_take_any(&value, WORDS(">-\n", "|-\n", ">\n", "|\n"));
	value = span_trim(value);
	if (value.length > 1 &&
	    ((char_is_among(value.text[0], "'\"") && span_end(value)[-1] == value.text[0]) ||
	        (value.text[0] == '[' && cell_ends_with(value, "]") &&
	            !span_has(span_after(value, 1), '['))))
		return (struct span){ value.text + 1, value.length - 2 };
	return value;
}

static void flush(struct note_reading *r)
{
	static struct buffer plain;
	struct span text = buffer_span(&r->pending);

	plain.used = 0;
	if (!r->terrain_only || r->pending_field == NOTE_TERRAIN) {
		markup_strip(&plain, r->front_matter ? without_yaml(text) : text, 0);
		if (r->pending_field == NOTE_FIELDS)
			add_paragraph(r, buffer_span(&plain));
		else
			set_field(r, r->pending_field, buffer_span(&plain));
	}
	r->pending.used = 0;
	r->pending_field = NOTE_FIELDS;
}

static void start(struct note_reading *r, enum note_field field, bool labelled)
{
	flush(r);
	r->pending_field = field;
	r->pending_line = r->line;
	r->labelled = labelled;
}

/* Takes "Seen:", "**Seen:**", "**Seen**:" or "Seen::", and gives the word, if there is one. */
static struct span take_label(struct span *line)
{
	struct span rest = *line, label = span_cut(&rest, ":");
	size_t marks = 0;

	if (label.length == line->length || label.length > LABEL_MOST)
		return SPAN_EMPTY;
	while (marks < label.length && char_is_among(label.text[marks], "*_"))
		marks++;
	if (cell_core(label).length == label.length && marks > 0 && rest.length >= marks &&
	    memcmp(rest.text, label.text, marks) == 0) {
		label = span_after(label, marks);
		rest = span_after(rest, marks);
	}
	span_take_prefix(&rest, ":");
	*line = span_trim(rest);
	return cell_core(label);
}

static void set_title(struct note_reading *r, struct span title)
{
	if (r->title.used == 0 && !r->terrain_only)
		markup_strip(&r->title, cell_core(title), 0);
}

/* Only an indented line with no bullet is part of the field above it: any other may be a secret. */
static bool runs_on(const struct note_reading *r, struct span raw, struct span label)
{
	struct span line = span_trim(raw);

	if (cell_take_bullet(&line))
		return r->front_matter && r->pending_field == NOTE_TERRAIN;
	if (line.length == 0 || char_is_among(line.text[0], "#|"))
		return false;
	if (r->pending_field != NOTE_FIELDS)
		return span_indent(raw) > 0 && field_named(label) == NOTE_FIELDS &&
		    spelling_find(label, WORDS("secret", "note", "gm", "dm", "referee")) < 0;
	return r->pending.used > 0 && label.length == 0 && !char_is_among(r->pending.data[0], "#|");
}

/* As "**0604 Ferry.**" and "0604 Ferry" do, but not "1200 gold". */
static bool opens_with_hex(struct span line)
{
	bool bold = span_take_prefix(&line, "**") || span_take_prefix(&line, "__");
	struct hex hex;
	int level;

	return (span_take_prefix(&line, "hex ") || bold || cell_opens_with(line, "0")) &&
	    hex_take(&line, &hex, &level);
}

/* Players must not be told at one hex what was written for another, or for someone in it. */
static void check_whose(const struct note_reading *r, enum note_field field, size_t indent)
{
	if (r->terrain_only)
		return;
	if (r->other_hex_line > 0)
		fail(
		    "this %s may be for the hex on line %ld; make that line a heading, or put this above it",
		    field_words[field], r->other_hex_line);
	else if (r->item_line > 0 && indent > r->item_indent)
		fail(
		    "this %s may be about the item on line %ld, and not the hex; remove its indent, or use another word",
		    field_words[field], r->item_line);
	else
		return;
	fault_place(r->path, r->line);
	fault_pass();
}

/* In front matter, what is indented is part of another value, and never a field of the hex. */
static void read_line(struct note_reading *r, struct span raw)
{
	struct span line = span_trim(raw), item = line;
	size_t indent = span_indent(raw);
	bool bullet = cell_take_bullet(&item);
	struct span value = item, label = take_label(&value);
	struct span name = r->front_matter && (bullet || indent > 0) ? SPAN_EMPTY : label;
	enum note_field field = field_named(name);

	if (opens_with_hex(item))
		r->other_hex_line = r->line;
	if (line.length > 0 && indent <= r->item_indent)
		r->item_line = 0;
	if (field != NOTE_FIELDS) {
		check_whose(r, field, indent);
		start(r, field, true);
		buffer_add(&r->pending, value);
	} else if (runs_on(r, raw, label)) {
		buffer_putc(&r->pending, '\n');
		buffer_add(&r->pending, item);
	} else if (r->front_matter && r->title.used == 0 && spelling_find(name, title_words) >= 0) {
		set_title(r, without_yaml(value));
	} else {
		start(r, NOTE_FIELDS,
		    r->front_matter || (line.length > 0 && char_is_among(line.text[0], "#|")));
		buffer_add(
		    &r->pending, r->front_matter && hex_list_is_named(name) ? SPAN_EMPTY : line);
	}
	if (r->item_line == 0 && !r->front_matter && (bullet || cell_ends_with(line, ":"))) {
		r->item_line = r->line;
		r->item_indent = indent;
	}
}

static void read_lines(
    struct note_reading *r, const struct document *document, size_t line, size_t end)
{
	for (; line < end && !faulted; line++) {
		r->line = (long)line + 1;
		read_line(r, document_raw(document, line));
	}
	flush(r);
}

/* Its first line may be a heading that only says again what it is. */
static void read_file(struct note_reading *r, const struct key_note *note)
{
	struct document document;
	struct blocks blocks;
	struct block block;

	if (document_load(&document, note->file)) {
		blocks_start(&blocks, &document);
		size_t body = blocks.line,
		       first = blocks.line = cells_next_line(&document, body, document.count);

		if (blocks_next(&blocks, &block) && block.kind == BLOCK_HEADING &&
		    block.level == 0) {
			hex_list_cut(&block.text);
			set_title(r, block.text);
			first = block.end;
		}
		while (blocks_next(&blocks, &block))
			continue;
		read_lines(r, &document, first, document.count);
		r->front_matter = true;
		r->other_hex_line = r->item_line = 0;
		read_lines(r, &document, 1, body - (body > 0));
		r->front_matter = false;
	}
	document_free(&document);
	fault_pass();
}

static void add_unquoted(struct buffer *out, struct span cell, char separator)
{
	for (size_t i = 0; i < cell.length; i++) {
		buffer_putc(out, cell.text[i]);
		i += cells_are_csv(separator) && cell_opens_with(span_after(cell, i), "\"\"");
	}
}

static void read_cell(struct note_reading *r, struct span name, struct span cell)
{
	span_take_suffix(&name, ":");
	if (spelling_find(name, title_words) >= 0 &&
	    (r->title.used == 0 || span_equal(cell, buffer_span(&r->title)))) {
		set_title(r, cell);
	} else if (name.length == 0 ||
	    spelling_find(name,
	        WORDS("description", "text", "note", "detail", "content", "entry", "summary")) >=
	        0) {
		while (cell.length > 0)
			read_line(r, span_cut(&cell, "\n"));
	} else {
		start(r, field_named(name), true);
		if (r->pending_field == NOTE_FIELDS)
			buffer_printf(&r->pending, "%.*s: ", SPAN(name));
		buffer_add(&r->pending, cell);
	}
	flush(r);
}

static void read_row(
    struct note_reading *r, const struct document *document, const struct key_note *note)
{
	struct cells header, cells;
	struct buffer cell = { 0 };

	cells_split(&header, note->header, note->separator);
	cells_split(&cells, document_raw(document, note->line), note->separator);
	r->line = (long)note->line + 1;
	for (int column = 0; column < cells.count && !faulted; column++) {
		cell.used = 0;
		r->item_line = 0;
		add_unquoted(&cell, cells.cells[column], note->separator);
		if (column != note->hex_column && cell.used > 0)
			read_cell(r, cell_core(cells_at(&header, column)), buffer_span(&cell));
	}
	buffer_free(&cell);
}

void note_read(struct note_reading *r, const struct hex_key *key, const struct key_note *note)
{
	r->path = note->file != NULL ? note->file : key->document.path;
	r->pending_field = NOTE_FIELDS;
	r->other_hex_line = r->item_line = 0;
	set_title(r, note->title);
	if (note->file != NULL)
		read_file(r, note);
	else if (note->separator != SPLIT_NONE)
		read_row(r, &key->document, note);
	else
		read_lines(r, &key->document, note->line + 1, note->end);
}
