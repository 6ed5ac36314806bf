#include <sys/stat.h>

#include "map/hex_entry.h"
#include "map/world.h"

/* A title is the referee's own, so no hex gets a label. */
static bool add_terrain(struct map *map, const struct hex_key *key)
{
	struct hex_entry entry;
	struct hex hex;
	bool any = false;

	for (size_t at = 0; hex_key_next(key, &at, &hex) && hex_key_terrain(key, hex, &entry);) {
		struct span words = span_of(
		    *ARRAY_PUSH(map->texts, map->text_count) = memory_string(entry.terrain));

		any |= words.length > 0;
		if (!map_add(map, hex, words, SPAN_EMPTY, (size_t)entry.line - 1))
			return fault_place(entry.path, entry.line);
	}
	return any;
}

/* Markdown may as well hold a Text Mapper map, as its Obsidian port keeps one. */
static bool holds_map(const struct document *document)
{
	struct span text = buffer_span(&document->text);

	while (text.length > 0)
		if (map_fence_opens(span_trim(span_cut(&text, "\n"))))
			return true;
	return false;
}

bool world_load(struct map *map, const char *path, const struct rules *rules)
{
	struct span name = span_of(path);
	struct stat status;
	struct hex_key key;
	bool markdown = span_take_suffix(&name, ".md");

	if (!markdown && !span_take_suffix(&name, ".csv") && !span_take_suffix(&name, ".tsv") &&
	    !(stat(path, &status) == 0 && S_ISDIR(status.st_mode)))
		return map_load(map, path, rules);
	map_start(map, rules, WORDING_LOOSE);
	document_of_text(&map->document, path, SPAN_EMPTY);
	bool has_terrain = hex_key_load(&key, path) && add_terrain(map, &key);
	bool is_key = !markdown || has_terrain ||
	    ((key.link_count > 0 || key.has_table) && !holds_map(&key.document));

	hex_key_free(&key);
	if (!is_key) {
		fault_clear();
		map_free(map);
		return map_load(map, path, rules);
	}
	if (faulted || !map_finish(map) || map->count > 0)
		return !faulted;
	if (has_terrain)
		return fail(
		    "%s: no terrain in this key is known:%s; teach each word with a house rule, such as terrain.wold like=hills",
		    path, map->left_off.text.data);
	return fail(
	    "%s: no hex in this key has a terrain; give each a field such as \"Terrain: forest\", or use it beside a map",
	    path);
}
