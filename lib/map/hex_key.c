#include <dirent.h>
#include <errno.h>
#include <stdlib.h>

#include "map/hex_key.h"
#include "map/hex_list.h"
#include "table/syntax.h"

enum { LINKS_MOST = 1000000 };

static void add_note(struct hex_key *key, struct key_note note, struct span hexes)
{
	size_t first = key->link_count;
	struct hex least, most;

	while (hexes.length > 0 && hex_list_next(&hexes, &least, &most))
		for (struct hex hex = least; hex.x <= most.x; hex.x++)
			for (hex.y = least.y; hex.y <= most.y && key->link_count <= LINKS_MOST;
			     hex.y++)
				*ARRAY_PUSH(key->links, key->link_count) =
				    (struct key_link){ hex, 0, (uint32_t)key->note_count };
	note.hexes = (uint32_t)(key->link_count - first);
	for (size_t i = first; i < key->link_count; i++)
		key->links[i].hexes = note.hexes;
	*ARRAY_PUSH(key->notes, key->note_count) = note;
}

static bool take_header(struct span line, const char *separators, struct key_note *row)
{
	struct cells cells;

	for (; *separators != '\0'; separators++) {
		cells_split(&cells, line, *separators);
		for (int column = 0; column < cells.count; column++) {
			if (hex_list_is_named(cells.cells[column]) && cells.filled > 1) {
				*row = (struct key_note){ .title = SPAN_EMPTY,
					.separator = *separators,
					.hex_column = column,
					.header = line };
				return true;
			}
		}
	}
	return false;
}

/* The last line to name a column of hexes before any is given. Returns the line after it. */
static size_t find_header(
    const struct document *document, const struct block *block, struct key_note *row)
{
	size_t first = block->end;
	struct cells cells;

	for (size_t line = block->first; line < block->end; line++) {
		if (take_header(document_raw(document, line),
		        block->separator == '|' ? "|" : ",;\t", row)) {
			first = line + 1;
		} else if (first < block->end) {
			cells_split(&cells, document_raw(document, line), row->separator);
			if (hex_list_in_cell(cells_at(&cells, row->hex_column)).length > 0)
				break;
		}
	}
	return first;
}

static bool refuse_hex(struct span text)
{
	return fail("\"%.*s\" is not a hex; write its column and row, as 0305", BRIEF(text));
}

/* A row with no hex goes on from the one above. A line of words alone is a title or a remark. */
static bool read_row_hexes(const struct cells *cells, int column, struct span *hexes)
{
	struct span cell = cell_core(cells_at(cells, column)), words = cell;

	if (hex_list_is_named(cell) ||
	    (cells->filled == 1 && cell.length > 0 &&
	        span_cut(&words, "0123456789").length == cell.length)) {
		*hexes = SPAN_EMPTY;
		return false;
	}
	if (cell.length > 0)
		*hexes = hex_list_in_cell(cell);
	if (hexes->length > 0)
		return true;
	refuse_hex(cell);
	return fault_append(", and format the column as text");
}

static void add_rows(struct hex_key *key, const struct block *block)
{
	struct document *document = &key->document;
	struct span hexes = SPAN_EMPTY;
	struct key_note row = { 0 };
	struct cells cells;
	size_t first = find_header(document, block, &row);

	if (first == block->end)
		return;
	key->has_table = true;
	cells_join_quoted(document, first, block->end, row.separator);
	cells_split(&cells, row.header, row.separator);
	int width = cells.count;

	for (size_t line = first;
	     fault_pass() && (line = cells_next_line(document, line, block->end)) < block->end;
	     line++) {
		cells_split(&cells, document_raw(document, line), row.separator);
		row.line = (uint32_t)line;
		if (cells_check(&cells, width, row.separator) &&
		    read_row_hexes(&cells, row.hex_column, &hexes))
			add_note(key, row, hexes);
		else if (faulted)
			document_blame(document, line);
	}
}

/* A section ends at the next heading that has hexes, or that is not below its own. */
static void add_sections(struct hex_key *key)
{
	size_t open = SIZE_MAX;
	int level = 0;
	struct blocks blocks;
	struct block block;

	for (blocks_start(&blocks, &key->document); !faulted && blocks_next(&blocks, &block);) {
		struct span title = block.text,
		            hexes = block.kind == BLOCK_HEADING ? hex_list_cut(&title) : SPAN_EMPTY;

		if (hexes.length > 0) {
			open = key->note_count;
			level = block.level;
			add_note(key,
			    (struct key_note){ .title = title, .line = (uint32_t)block.first },
			    hexes);
		} else if (block.kind == BLOCK_HEADING && block.level <= level) {
			open = SIZE_MAX;
		} else if (block.kind == BLOCK_CELLS &&
		    (open == SIZE_MAX || key->notes[open].hexes > 1)) {
			size_t before = key->note_count;

			add_rows(key, &block);
			open = key->note_count > before ? SIZE_MAX : open;
		}
		if (open != SIZE_MAX)
			key->notes[open].end = (uint32_t)block.end;
	}
}

/* A list may be on the lines below, whose bullets become spaces. */
static struct span hexes_in_front_matter(struct document *document)
{
	struct blocks blocks;

	blocks_start(&blocks, document);
	for (size_t line = 1; line + 1 < blocks.line; line++) {
		struct span value = document_raw(document, line), item;

		if (char_is_among(value.text[0], " \t-") ||
		    !hex_list_is_named(span_cut(&value, ":")))
			continue;
		for (size_t next = line + 1;
		     item = document_line(document, next), span_take_prefix(&item, "- "); next++) {
			document->text.data[item.text - 2 - document->text.data] = ' ';
			value = span_between(value.text, span_end(item));
		}
		struct span hexes = hex_list_in_cell(value);

		if (hexes.length == 0 && !span_is_made_of(value, " []\"'")) {
			refuse_hex(cell_core(value));
			document_blame(document, line);
		}
		return hexes;
	}
	return SPAN_EMPTY;
}

/* Only a note whose name has no hex need be opened now. */
static void add_file(struct hex_key *key, char *path)
{
	struct span title = span_of(strrchr(path, '/') + 1), hexes = SPAN_EMPTY;
	struct document document = { 0 };

	if (title.text[0] != '.' &&
	    (span_take_suffix(&title, ".md") || span_take_suffix(&title, ".txt")) &&
	    (hexes = hex_list_cut(&title)).length == 0 && document_load(&document, path))
		hexes = hexes_in_front_matter(&document);
	if (hexes.length > 0)
		add_note(key, (struct key_note){ .title = title, .file = path }, hexes);
	else
		free(path);
	document_free(&document);
}

static void add_folder(struct hex_key *key, const char *folder, struct dirent **names, int count)
{
	struct span prefix = span_of(folder);
	struct buffer path = { 0 };

	span_take_suffix(&prefix, "/");
	for (int i = 0; i < count; i++) {
		path.used = 0;
		buffer_printf(&path, "%.*s/%s", SPAN(prefix), names[i]->d_name);
		add_file(key, memory_string(buffer_span(&path)));
		fault_pass();
		free(names[i]);
	}
	buffer_free(&path);
	free(names);
}

static int by_hex(const void *left, const void *right)
{
	const struct key_link *a = left, *b = right;

	return a->hex.x != b->hex.x ? a->hex.x - b->hex.x : a->hex.y - b->hex.y;
}

static int by_precedence(const void *left, const void *right)
{
	const struct key_link *a = left, *b = right;

	if (!hex_equal(a->hex, b->hex))
		return by_hex(a, b);
	return a->hexes != b->hexes ? (int)a->hexes - (int)b->hexes : (int)a->note - (int)b->note;
}

bool hex_key_load(struct hex_key *key, const char *path)
{
	struct dirent **names;
	int count = scandir(path, &names, NULL, alphasort);

	*key = (struct hex_key){ 0 };
	if (count >= 0) {
		document_of_text(&key->document, path, SPAN_EMPTY);
		add_folder(key, path, names, count);
	} else if (errno != ENOTDIR) {
		return fail_system(path);
	} else if (document_load(&key->document, path)) {
		add_sections(key);
	}
	if (key->link_count > LINKS_MOST)
		return fail("%s: more than the limit of a million hexes", path);
	if (key->link_count == 0)
		return fail(
		    "%s: no hex found; expected headings such as \"## 0305 The Hanged Man\", files named that way, or a column headed Hex",
		    path);
	qsort(key->links, key->link_count, sizeof *key->links, by_precedence);
	return !faulted;
}

void hex_key_free(struct hex_key *key)
{
	for (size_t i = 0; i < key->note_count; i++)
		free(key->notes[i].file);
	free(key->notes);
	free(key->links);
	document_free(&key->document);
}

const struct key_link *hex_key_find(const struct hex_key *key, struct hex hex)
{
	const struct key_link wanted = { .hex = hex };
	const struct key_link *link = key->link_count == 0
	    ? NULL
	    : bsearch(&wanted, key->links, key->link_count, sizeof wanted, by_hex);

	while (link != NULL && link > key->links && hex_equal(link[-1].hex, hex))
		link--;
	return link;
}

bool hex_key_next(const struct hex_key *key, size_t *at, struct hex *hex)
{
	if (*at == key->link_count)
		return false;
	*hex = key->links[*at].hex;
	while (*at < key->link_count && hex_equal(key->links[*at].hex, *hex))
		++*at;
	return true;
}
