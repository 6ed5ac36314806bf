/* What the words of a header or a heading say. */
#include <ctype.h>

#include "house/spelling.h"
#include "table/grid.h"

static const char separators[] = " \t,;/&()[]:*_-.\"`";

static const struct synonym flyers[] = { { "flyer", TERRAIN_AERIAL }, { "flier", TERRAIN_AERIAL },
	{ "", TERRAIN_KINDS } };

static bool is_secret(struct span cell)
{
	struct span first = span_cut(&cell, " '_-"), last = SPAN_EMPTY, word;

	while (span_next(&cell, " ", &word))
		last = word;
	return spelling_find(first, WORDS("note", "comment", "secret", "gm", "dm", "referee")) >=
	    0 &&
	    (last.length == 0 || spelling_find(last, WORDS("note", "secret", "only")) >= 0);
}

enum role header_role(struct span cell)
{
	static const char words[][8][10] = {
		[ROLE_CREATURE] = { "creature", "encounter", "monster", "result", "entry", "name" },
		[ROLE_NUMBER] = { "number", "no.", "#", "count", "qty", "quantity", "amount",
		    "appearing" },
		[ROLE_OMEN] = { "omen" },
		[ROLE_SEEN] = { "seen", "seen-as" },
		[ROLE_HIGH] = { "max", "maximum", "to", "high" },
		[ROLE_LOW] = { "min", "minimum", "from", "low" },
		[ROLE_KEY] = { "roll", "die", "dice", "die-roll", "dice-roll", "range" },
		[ROLE_WEIGHT] = { "weight", "frequency", "chance", "odds", "%", "percent" },
	};

	cell = cell_core(cell);
	if (span_take_suffix(&cell, ":") || span_take_suffix(&cell, " appearing"))
		cell = cell_core(cell);
	for (size_t role = 0; role < LENGTH(words) && cell.length > 0; role++)
		for (size_t i = 0; i < LENGTH(words[0]) && words[role][i][0] != '\0'; i++)
			if (words[role][i][0] == char_lower(cell.text[0]) &&
			    spelling_matches(cell, words[role][i]))
				return (enum role)role;
	if (span_take_suffix(&cell, " omen") || span_take_suffix(&cell, " omens"))
		return ROLE_OMEN;
	if (is_secret(cell))
		return ROLE_SECRET;
	return dice_are_named(cell) ? ROLE_KEY : ROLE_RESULT;
}

int header_find(const struct cells *header, enum role role)
{
	for (int column = 0; column < header->count; column++)
		if (header_role(header->cells[column]) == role)
			return column;
	return NO_COLUMN;
}

static bool is_filler_word(struct span word)
{
	return dice_are_named(word) ||
	    spelling_find(word,
	        WORDS("encounter", "table", "random", "wandering", "monster", "creature",
	            "wilderness", "terrain", "roll", "dice", "the", "in", "on", "at", "for", "of",
	            "and", "or", "by", "day", "daytime", "night", "–", "—")) >= 0;
}

bool header_is_filler(struct span name)
{
	struct span word;

	while (span_next(&name, separators, &word))
		if (!is_filler_word(word))
			return false;
	return true;
}

bool header_mentions(struct span name, const char *wanted)
{
	struct span word;

	while (span_next(&name, separators, &word)) {
		span_take_suffix(&word, "time");
		if (span_spells(word, wanted))
			return true;
	}
	return false;
}

struct terrain_set header_terrains(const struct rules *rules, struct span name)
{
	struct terrain_set set = { 0, 0 };
	struct span word;

	while (name.length > 0) {
		const struct terrain *terrain =
		    terrain_take(rules, &name, separators, flyers, &word);

		if (terrain == NULL && word.length > 0 && !is_filler_word(word))
			return (struct terrain_set){ 0, 0 };
		if (terrain == NULL)
			continue;
		ptrdiff_t place = terrain - rules->terrain;

		set.all |= UINT64_C(1) << place;
		if (spelling_matches(
		        word, place == TERRAIN_AERIAL ? flyers[0].word : terrain->name))
			set.own |= UINT64_C(1) << place;
	}
	return set;
}

bool header_names_setting(const struct rules *rules, struct span cell)
{
	return cell.length > 0 && header_role(cell) == ROLE_RESULT &&
	    (header_is_filler(cell) || header_terrains(rules, cell).all != 0);
}

/* Dice further along the line may be how many are met. */
bool header_is_certain(const struct rules *rules, const struct cells *cells)
{
	struct span first = cells_at(cells, cells->first);

	for (int column = 0; column < cells->count; column++)
		if (header_role(cells->cells[column]) != ROLE_RESULT &&
		    !dice_are_named(cells->cells[column]))
			return true;
	return (dice_are_named(first) && header_is_filler(first)) ||
	    header_terrains(rules, first).all != 0;
}

bool header_names_die(struct span line)
{
	struct span dice = dice_named(line), rest = line;

	return dice.length > 0 && !cell_take_bullet(&rest) &&
	    (dice.text != line.text || !isdigit((unsigned char)dice.text[0]) ||
	        header_is_filler(line));
}
