#include <stdlib.h>

#include "house/spelling.h"
#include "map/tile.h"
#include "record/key.h"

word_list place_words = { "none", "landmark", "house", "thorp", "hamlet", "tower", "fort",
	"village", "port", "town", "city", "metropolis", "keep", "castle", NULL };

static const char part_separators[] = "-_0123456789";

static const struct synonym map_synonyms[] = {
	{ "tree", TERRAIN_FOREST },
	{ "fir", TERRAIN_FOREST },
	{ "rainforest", TERRAIN_JUNGLE },
	{ "prairie", TERRAIN_GRASSLANDS },
	{ "savanna", TERRAIN_GRASSLANDS },
	{ "bush", TERRAIN_CLEAR },
	{ "brushland", TERRAIN_CLEAR },
	{ "coast", TERRAIN_CLEAR },
	{ "coastal", TERRAIN_CLEAR },
	{ "island", TERRAIN_CLEAR },
	{ "moor", TERRAIN_HILLS },
	{ "foothills", TERRAIN_HILLS },
	{ "rough", TERRAIN_HILLS },
	{ "volcano", TERRAIN_MOUNTAINS },
	{ "volcanoes", TERRAIN_MOUNTAINS },
	{ "sand", TERRAIN_DESERT },
	{ "dune", TERRAIN_DESERT },
	{ "ice", TERRAIN_BARREN },
	{ "snow", TERRAIN_BARREN },
	{ "glacier", TERRAIN_BARREN },
	{ "wasteland", TERRAIN_BARREN },
	{ "dead-lands", TERRAIN_BARREN },
	{ "fen", TERRAIN_SWAMP },
	{ "mire", TERRAIN_SWAMP },
	{ "mud-flats", TERRAIN_SWAMP },
	{ "fin", TERRAIN_OCEAN },
	{ "", TERRAIN_KINDS },
};

static word_list colours = { "light", "dark", "green", "grey", "gray", "blue", "white", "black",
	"brown", "red", "yellow", "orange", "purple", "pink", "soil", "dust", "rock", "poisoned",
	"dry", "empty", "pale", "deep", "bright", "large", "small", NULL };

/* The features that Text Mapper's own tile sets draw. */
static word_list drawn_features = { "cave", "ruin", "ruined", "shrine", "law", "chaos", "zone",
	"stone", "needle", "bubble", "pyramid", NULL };

/* No tile is named by these, and few sentences do without them. */
static word_list sentence_words = { "a", "an", "the", "and", "or", "but", "not", "no", "of", "in",
	"on", "at", "to", "by", "with", "from", "for", "near", "under", "below", "above", "where",
	"who", "which", "that", "is", "are", "was", "has", "have", "here", "there", NULL };

/* Between loose words; among tile words, they are the mark of a sentence. */
static const char punctuation[] = " \t,!\"$%&()*+./:;<=>?@[\\]^`{|}~";

struct reading {
	const struct rules *rules;
	enum wording wording;
	struct ground land, water;
	struct tile *tile;
	enum place settlement;
	bool ruined; /* this word is */
	bool ruins;  /* a word by itself says so, which is taken to be about any castle or tower */
	bool clear;
	struct buffer feature, ignored;
};

/* Of a word's parts, the latest in this list decides. */
enum sense { SENSE_COLOUR, SENSE_UNKNOWN, SENSE_KNOWN, SENSE_HIDDEN };

/* A word that keeps a place out of plain sight. */
static bool hides_place(struct span word)
{
	static word_list hiding = { "ruined", "ruin", "hidden", "secret", "abandoned", "lost",
		"buried", "sunken", "underwater", "underground", NULL };

	return spelling_find(word, hiding) >= 0;
}

static void add_terrain(struct reading *reading, const struct terrain *terrain)
{
	if (terrain == &reading->rules->terrain[TERRAIN_CLEAR])
		reading->clear = true;
	else
		ground_mix(
		    terrain->kind == TERRAIN_OCEAN ? &reading->water : &reading->land, terrain);
}

static enum sense read_place(struct reading *reading, enum place place)
{
	reading->tile->drawn = true;
	if (reading->ruined ||
	    (reading->ruins && !place_is_settlement(place) && place != PLACE_LANDMARK))
		return SENSE_HIDDEN;
	if (place > reading->tile->place)
		reading->tile->place = place;
	if (place_is_settlement(place) && place > reading->settlement)
		reading->settlement = place;
	return SENSE_KNOWN;
}

static enum sense read_part(
    struct reading *reading, struct span part, const struct terrain *terrain)
{
	int place = spelling_find(part, place_words);
	const char *meant;

	if (place > PLACE_NONE)
		return read_place(reading, (enum place)place);
	if (terrain != NULL) {
		add_terrain(reading, terrain);
		return SENSE_KNOWN;
	}
	if (spelling_matches(part, "cliff"))
		return SENSE_KNOWN;
	if (spelling_find(part, colours) >= 0 || spelling_find(part, drawn_features) >= 0) {
		reading->tile->drawn = true;
		return spelling_find(part, colours) >= 0 ? SENSE_COLOUR : SENSE_HIDDEN;
	}
	if (part.length == 0) /* what is left of green2 */
		return SENSE_COLOUR;
	if (reading->wording == WORDING_TILES &&
	    (meant = terrain_misspelt(reading->rules, part, map_synonyms)) != NULL)
		fail(
		    "%.*s: did you mean %s? If not, teach the word with a house rule: terrain.%.*s like=%s",
		    BRIEF(part), meant, BRIEF(part),
		    terrain_spelt(reading->rules, span_of(meant), map_synonyms)->name);
	return SENSE_UNKNOWN;
}

static void add_word(struct buffer *words, struct span word)
{
	buffer_printf(words, "%s%.*s", words->used == 0 ? "" : " ", SPAN(word));
}

/* Beside a terrain or a place, a word's other parts only qualify it, as in large-town. */
static void read_word(struct reading *reading, struct span word)
{
	const struct terrain *whole = terrain_named(reading->rules, word);
	enum sense sense = SENSE_COLOUR;
	struct span rest = word, part;
	size_t ignored = reading->ignored.used;

	while (span_next(&rest, part_separators, &part))
		reading->ruined |= hides_place(part);
	if (whole != NULL && whole->kind != TERRAIN_CITY)
		sense = read_part(reading, word, whole);
	for (rest = sense == SENSE_COLOUR ? word : SPAN_EMPTY; rest.length > 0;) {
		const struct terrain *terrain =
		    terrain_take(reading->rules, &rest, part_separators, map_synonyms, &part);
		enum sense this = read_part(reading, part, terrain);

		if (this == SENSE_UNKNOWN)
			add_word(&reading->ignored, part);
		sense = this > sense ? this : sense;
	}
	if (sense == SENSE_HIDDEN ||
	    (sense == SENSE_UNKNOWN && reading->wording == WORDING_TILES)) {
		add_word(&reading->feature, word);
		reading->ignored.used = ignored;
	}
	reading->ruined = hides_place(word) && !spelling_matches(word, "ruin");
}

static bool check_word(struct span word)
{
	struct span rest = word;

	if (word_find(sentence_words, word) < 0 && word.text[0] != '\'' &&
	    span_cut(&rest, punctuation).length == word.length)
		return true;
	return fail("%.*s: this reads as a sentence, not as tile words; write such as "
	            "forest ruined-village \"Label\", and put sentences after # or in a hex key",
	    BRIEF(word));
}

/* Clear ground is mixed in last, so that any other terrain of the same cost names the hex. */
static struct ground choose_ground(struct reading *reading)
{
	const struct terrain *standard = reading->rules->terrain;

	if (reading->clear)
		ground_mix(&reading->land, &standard[TERRAIN_CLEAR]);
	if (reading->land.terrain != NULL)
		return reading->land;
	if (reading->water.terrain != NULL)
		return reading->water;
	if (reading->settlement >= PLACE_CITY)
		return ground_of(&standard[TERRAIN_CITY]);
	if (reading->settlement != PLACE_NONE)
		return ground_of(&standard[TERRAIN_INHABITED]);
	reading->tile->assumed_clear = true;
	return ground_of(&standard[TERRAIN_CLEAR]);
}

bool tile_parse(
    const struct rules *rules, struct span words, enum wording wording, struct tile *tile)
{
	const char *separators = wording == WORDING_LOOSE ? punctuation : " \t,";
	struct reading reading = { .rules = rules, .wording = wording, .tile = tile };
	struct span word;

	*tile = (struct tile){ 0 };
	for (struct span rest = words; span_next(&rest, separators, &word);) {
		if (wording == WORDING_TILES && !check_word(word))
			return false;
		reading.ruins |= hides_place(word);
	}
	while (!faulted && span_next(&words, separators, &word))
		read_word(&reading, word);
	tile->ground = choose_ground(&reading);
	tile->ground.landmark = tile->place != PLACE_NONE;
	tile->ground.castle = tile->place >= PLACE_KEEP;
	if (reading.feature.used > 0)
		tile->feature = memory_string(buffer_span(&reading.feature));
	if (reading.ignored.used > 0)
		tile->ignored = memory_string(buffer_span(&reading.ignored));
	buffer_free(&reading.feature);
	buffer_free(&reading.ignored);
	return !faulted;
}

void tile_free(struct tile *tile)
{
	free(tile->feature);
	free(tile->ignored);
}

bool tile_check_ground(const struct tile *tile)
{
	if (!tile->assumed_clear || tile->drawn)
		return true;
	if (tile->feature == NULL)
		return fail("the hex has no terrain; add one, such as forest");
	struct span words = span_of(tile->feature), unknown = span_cut(&words, " ");

	return fail(
	    "%.*s: no terrain is known by this word; add one that is, or teach it with a house rule: "
	    "terrain.%.*s like=hills",
	    BRIEF(unknown), BRIEF(unknown));
}

bool tile_is_word(const struct rules *rules, struct span word)
{
	return terrain_spelt(rules, word, map_synonyms) != NULL ||
	    spelling_find(word, place_words) > PLACE_NONE;
}
