#include <stdlib.h>
#include <strings.h>

#include "campaign/gazetteer.h"
#include "campaign/players.h"
#include "trek.h"

static const struct option_spec options[] = {
	{ .name = "all", .key = KEY_ALL },
	{ .name = "players", .key = KEY_PLAYERS },
	{ 0 },
};

static struct gazetteer book;
static struct record record;

static void read_journal(struct open_campaign *campaign, bool players)
{
	struct records *in = campaign_reread(campaign, (struct bookmark){ 0, 0 });

	while (records_next(in))
		if (!players || players_view(&record, &in->record))
			gazetteer_apply(&book, players ? &record : &in->record);
	gazetteer_end_journal(&book);
	reader_close(&in->reader);
	die_if_faulted(STATUS_FAILED);
}

static void start_record(struct hex hex)
{
	record_start(&record, EVENT_LOOK);
	record_set_hex(&record, KEY_HEX, hex);
}

static void write_ways(enum layout layout, const uint8_t *ways)
{
	const char *sides[HEX_SIDES];
	struct buffer text = { 0 };

	for (int side = 0; side < HEX_SIDES; side++)
		sides[side] = heading_names[hex_heading(layout, side)];
	for (int way = 0; way < WAYS; way++) {
		if (ways[way] != 0)
			buffer_printf(&text, "%sa %s ", text.used > 0 ? "; " : "", way_words[way]);
		add_series(&text, sides, ways[way], " and ");
	}
	record_mark_text(&record, KEY_WAYS, buffer_span(&text));
	buffer_free(&text);
}

static void write_known(const struct known_hex *known)
{
	record_mark_text(&record, KEY_TERRAIN, known_text(known->terrain));
	if (known->place != PLACE_NONE)
		record_mark_text(&record, KEY_PLACE, span_of(place_words[known->place]));
	record_mark_text(&record, KEY_NAME, known_text(known->name));
	write_ways(book.layout, known->ways);
}

static void write_mapped(const struct open_campaign *campaign, const struct cell *cell)
{
	record_mark_text(
	    &record, KEY_TERRAIN, span_of(map_tile(&campaign->map, cell)->ground.terrain->name));
	sight_write_place(&campaign->map, cell, &record);
	write_ways(campaign->map.layout, cell->ways);
	sight_write_secrets(&campaign->trek, cell, &record);
	record_drop(&record, KEY_OPENING);
}

static void show_text(struct hex hex, const char *label, struct span text)
{
	if (text.length == 0)
		return;
	start_record(hex);
	record_set_format(&record, KEY_TEXT, "%s%.*s", label, SPAN(text));
	output_record(&record);
}

/* Terrain and Owner are shown as written, since they may say more than the game reads in them. */
static void show_entry(struct hex hex, const struct hex_entry *entry, const struct tile *tile)
{
	struct span text = entry->text, line;

	while (span_next(&text, "\n", &line))
		show_text(hex, "", line);
	if (!span_spells(entry->terrain, tile->ground.terrain->name))
		show_text(hex, "Terrain: ", entry->terrain);
	show_text(hex, "Owner: ", entry->owner_text);
	start_record(hex);
	record_mark_text(&record, KEY_SEEN, entry->seen);
	record_mark_text(&record, KEY_FOUND, entry->found);
	record_mark_text(&record, KEY_TABLE, entry->table);
	record_mark_text(&record, KEY_MET, entry->halt);
	record_mark(&record, KEY_ASK, entry->halts);
	record_mark(&record, KEY_LEVEL, entry->level);
	if (entry->has_danger)
		record_set(&record, KEY_DANGER, entry->danger);
	if (entry->has_owner)
		record_set(&record, KEY_OWNER, entry->owner);
	if (entry->has_alignment)
		record_set(&record, KEY_ALIGNMENT, entry->alignment);
	if (record.count > 2)
		output_record(&record);
}

static void show_detail(const struct detail *detail, bool players)
{
	record_copy(&record, record_decode(span_of(detail->line)));
	record_mark(&record, KEY_DOUBTFUL, players && detail->doubtful);
	output_record(&record);
}

/* The referee has the map and the key, and so needs of the journal only what happened. */
static void show_hex(const struct open_campaign *campaign, const struct known_hex *known, bool all)
{
	const struct cell *cell =
	    campaign->trek.map != NULL ? map_cell(&campaign->map, known->hex) : NULL;
	bool players = option_flag(campaign->call, KEY_PLAYERS);
	struct hex_entry entry;

	start_record(known->hex);
	if (cell != NULL)
		write_mapped(campaign, cell);
	else
		write_known(known);
	record_mark(&record, KEY_DOUBTFUL, players && known->trust == TRUST_DOUBTED);
	bool keyed = cell != NULL && sight_entry(&campaign->trek, cell, &entry);

	if (all && !keyed && known->detail_count == 0 &&
	    record.count <= 2 + record_has(&record, KEY_TERRAIN))
		return;
	output_record(&record);
	if (keyed)
		show_entry(known->hex, &entry, map_tile(&campaign->map, cell));
	for (size_t i = 0; i < known->detail_count; i++)
		if (cell == NULL || known->details[i].dated)
			show_detail(&known->details[i], players);
}

static int by_hex(const void *left, const void *right)
{
	struct hex a = ((const struct known_hex *)left)->hex,
	           b = ((const struct known_hex *)right)->hex;

	return a.x != b.x ? a.x - b.x : a.y - b.y;
}

static void show_all(const struct open_campaign *campaign)
{
	for (size_t i = 0; i < campaign->map.count; i++)
		gazetteer_claim(&book, campaign->map.cells[i].hex);
	if (book.count > 1)
		qsort(book.hexes, book.count, sizeof *book.hexes, by_hex);
	for (size_t i = 0; i < book.count && !faulted; i++)
		show_hex(campaign, &book.hexes[i], true);
}

/* The map is not asked, since even its refusal would tell them something. */
static struct hex known_as(const char *text)
{
	struct hex hex = { 0, 0 };

	for (size_t i = 0; i < book.count; i++)
		if (book.hexes[i].name != NULL && strcasecmp(book.hexes[i].name, text) == 0)
			return book.hexes[i].hex;
	if (!hex_parse(span_of(text), &hex)) {
		fault_prefix("%.60s: the party knows of no such place; ", text);
		die(STATUS_MISCALLED);
	}
	return hex;
}

static void run(struct open_campaign *campaign)
{
	const struct call *call = campaign->call;
	bool players = option_flag(call, KEY_PLAYERS), all = option_flag(call, KEY_ALL);

	campaign_find(campaign, 1);
	if (all && call->operand_count > 0)
		die_miscalled("give a hex or --all, not both");
	campaign_open(campaign, false);
	files_need_map(campaign, "look");
	if (!players) {
		files_load_map(campaign);
		files_load_key(campaign);
	}
	read_journal(campaign, players);
	struct hex hex = players ? campaign->trek.state.believed : campaign->trek.state.hex;

	if (call->operand_count > 0)
		hex = players ? known_as(call->operands[0])
		              : files_hex(campaign, "", span_of(call->operands[0]));
	if (all)
		show_all(campaign);
	else
		show_hex(campaign, gazetteer_claim(&book, hex), false);
}

const struct command look_command = {
	"look",
	{
	    .name = "trek look",
	    .summary = "tell all about a hex, or about every hex",
	    .examples = "  trek look party.log Highwatch\n"
	                "  trek look party.log --all --players --format markdown\n",
	    .operands = "[JOURNAL] [HEX]",
	    .options = { options, story_options },
	    .say = say_anything,
	},
	run,
};
