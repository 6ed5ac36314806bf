#include <ctype.h>
#include <stdlib.h>

#include "house/spelling.h"
#include "map/hex_entry.h"
#include "map/key_note.h"

enum { OPENING_MOST = 400, LEVEL_MOST = 100 };

static struct note_reading reading;

static struct span value_of(enum note_field field)
{
	return buffer_span(&reading.values[field].text);
}

static void blame(enum note_field field)
{
	if (faulted)
		fault_place(reading.values[field].path, reading.values[field].line);
	fault_pass();
}

static void read_danger(struct hex_entry *entry)
{
	struct span text = value_of(NOTE_DANGER);

	span_take_suffix(&text, ".");
	int danger = spelling_find(text, danger_words);

	if ((entry->has_danger = danger >= 0))
		entry->danger = (enum danger)danger;
	else if (text.length > 0)
		fail("Danger: %.*s: expected normal, dangerous or very dangerous", BRIEF(text));
	blame(NOTE_DANGER);
}

/* A word with a capital is the owner's name, unless it is nearly one of ours. */
static bool is_aside(struct span word)
{
	struct nearest nearest = { .typed = word };

	for (int i = 0; owner_words[i] != NULL; i++)
		nearest_offer(&nearest, owner_words[i]);
	for (int i = 0; alignment_words[i] != NULL; i++)
		nearest_offer(&nearest, alignment_words[i]);
	return spelling_find(word, WORDS("level", "lvl", "a", "an", "the", "of", "user")) >= 0 ||
	    (isupper((unsigned char)word.text[0]) && (word.length < 6 || nearest.distance != 1));
}

static bool read_owner_word(struct hex_entry *entry, struct span word)
{
	int owner =
	    span_spells(word, "magic") ? OWNER_MAGIC_USER : spelling_find(word, owner_words);
	int alignment = spelling_find(word, alignment_words);
	int64_t level;

	if (owner >= 0 && !entry->has_owner) {
		entry->has_owner = true;
		entry->owner = (enum owner)owner;
	} else if (alignment >= 0 && !entry->has_alignment) {
		entry->has_alignment = true;
		entry->alignment = (enum alignment)alignment;
	} else if (entry->level == 0 && span_take_number(&word, &level)) {
		entry->level = level <= LEVEL_MOST ? (int)level : 0;
		return entry->level > 0 &&
		    (word.length == 0 || spelling_find(word, WORDS("st", "nd", "rd", "th")) >= 0);
	} else {
		return owner < 0 && alignment < 0 && is_aside(word);
	}
	return true;
}

static void read_owner(struct hex_entry *entry)
{
	struct span text = value_of(NOTE_OWNER), word;

	while (!faulted && span_next(&text, " ,.;()-", &word))
		if (!read_owner_word(entry, word))
			fail(
			    "Owner: can't place \"%.*s\"; expected any of a Name, chaotic, neutral or lawful, a level to 100, and fighter, cleric, magic-user, dwarf, elf or halfling",
			    BRIEF(word));
	blame(NOTE_OWNER);
}

/* A long paragraph is cut after a sentence, or else a word. */
static struct span opening_of(struct span text)
{
	struct span opening = span_cut(&text, "\n");
	size_t length = OPENING_MOST, word = 0;

	if (opening.length <= OPENING_MOST)
		return opening;
	for (; length > OPENING_MOST / 4; length--) {
		if (opening.text[length] == ' ' && char_is_among(opening.text[length - 1], ".!?"))
			return (struct span){ opening.text, length };
		word = word == 0 && opening.text[length] == ' ' ? length : word;
	}
	return (struct span){ opening.text, word > 0 ? word : (size_t)span_brief(opening) };
}

static void read_fields(struct hex_entry *entry)
{
	entry->terrain = value_of(NOTE_TERRAIN);
	entry->owner_text = value_of(NOTE_OWNER);
	entry->text = buffer_span(&reading.text);
	entry->opening =
	    opening_of(span_after(entry->text, reading.opening - (reading.opening > 0)));
	entry->seen = value_of(NOTE_SEEN);
	entry->found = value_of(NOTE_FOUND);
	entry->table = value_of(NOTE_TABLE);
	entry->halt = value_of(NOTE_HALT);
	entry->halts = reading.values[NOTE_HALT].path != NULL;
	read_danger(entry);
	if (!faulted)
		read_owner(entry);
}

/* A region adds its text, and whichever fields are still open. */
static void read_region(const struct hex_key *key, const struct key_note *note, struct buffer *name)
{
	struct buffer title = reading.title;

	for (int field = 0; field < NOTE_FIELDS; field++)
		reading.values[field].settled = reading.values[field].path != NULL;
	reading.title = *name;
	note_read(&reading, key, note);
	*name = reading.title;
	reading.title = title;
}

/* Reads the notes of the links from first up to end, which are in order of precedence. */
static bool read_links(const struct hex_key *key, const struct key_link *first,
    const struct key_link *end, struct hex_entry *entry)
{
	static struct buffer region;
	const struct key_note *note = &key->notes[first->note];

	*entry = (struct hex_entry){ .path = note->file != NULL ? note->file : key->document.path,
		.line = (long)note->line + 1,
		.own = first->hexes == 1 };
	note_reading_clear(&reading);
	region.used = 0;
	for (const struct key_link *link = first; link < end && !faulted; link++) {
		if (link->hexes == 1)
			note_read(&reading, key, &key->notes[link->note]);
		else
			read_region(key, &key->notes[link->note], &region);
	}
	entry->region = buffer_span(&region);
	entry->title = reading.title.used > 0 ? buffer_span(&reading.title) : entry->region;
	if (!faulted)
		read_fields(entry);
	return !faulted;
}

/* The end of a hex's links, or of those to its own notes. */
static const struct key_link *end_of(
    const struct hex_key *key, const struct key_link *first, bool own)
{
	const struct key_link *end = first + 1;

	while (end < key->links + key->link_count && hex_equal(end->hex, first->hex) &&
	    (!own || end->hexes == 1))
		end++;
	return end;
}

bool hex_key_entry(const struct hex_key *key, struct hex hex, struct hex_entry *entry)
{
	const struct key_link *first = hex_key_find(key, hex);

	return first != NULL && read_links(key, first, end_of(key, first, false), entry);
}

bool hex_key_terrain(const struct hex_key *key, struct hex hex, struct hex_entry *entry)
{
	reading.terrain_only = true;
	bool found = hex_key_entry(key, hex, entry);

	reading.terrain_only = false;
	return found;
}

/* Reads a hex's own notes together, or one region by itself. done has a flag for each note. */
static bool read_once(
    const struct hex_key *key, const struct key_link *link, bool *done, struct hex_entry *entry)
{
	const struct key_link *end = end_of(key, link, true);

	if (done[link->note])
		return false;
	for (const struct key_link *each = link; each < end; each++)
		done[each->note] = true;
	return read_links(key, link, end, entry);
}

static void check_table(struct tables *tables, struct span name)
{
	struct table *table = tables_for_place(tables, &name, 1, NULL, false);

	if (table != NULL)
		table_prepare(tables, table);
	else
		blame(NOTE_TABLE);
}

static void check_hexes(const struct hex_key *key, const struct map *map)
{
	char text[HEX_TEXT_SIZE];

	for (const struct key_link *link = key->links;
	     link < key->links + key->link_count && fault_pass(); link++) {
		const struct key_note *note = &key->notes[link->note];

		if (map_cell(map, link->hex) != NULL)
			continue;
		fail("hex %.*s is not on the map; correct the number, or add the hex",
		    SPAN(hex_format(link->hex, text)));
		fault_place(
		    note->file != NULL ? note->file : key->document.path, (long)note->line + 1);
	}
	fault_pass();
}

/* A key that is its own map has already listed the hexes that it leaves off. */
void hex_key_check(const struct hex_key *key, const struct map *map, struct tables *tables)
{
	bool *done = memory_zeroed(key->note_count, sizeof *done);
	struct hex_entry entry;

	if (map != NULL && strcmp(map->document.path, key->document.path) != 0)
		check_hexes(key, map);
	for (size_t i = 0; i < key->link_count && !faulted; i++)
		if (read_once(key, &key->links[i], done, &entry) && entry.table.length > 0 &&
		    tables != NULL)
			check_table(tables, entry.table);
	free(done);
}

void hex_key_each_public(const struct hex_key *key, text_visitor *visit)
{
	for (size_t i = 0; i < key->note_count && !faulted; i++) {
		note_reading_clear(&reading);
		note_read(&reading, key, &key->notes[i]);
		for (const struct note_value *value = reading.values;
		     value <= &reading.values[NOTE_FOUND]; value++)
			if (value->path != NULL)
				visit(value->path, value->line, buffer_span(&value->text));
	}
}
