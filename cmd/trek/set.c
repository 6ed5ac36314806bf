#include "trek.h"

static const struct option_spec options[] = {
	{ .name = "at", .key = KEY_HEX },
	{ .name = "believed", .key = KEY_BELIEVED },
	{ .name = "lost", .key = KEY_LOST, .help = "the party is lost; --lost=no ends that" },
	{ .name = "astray", .key = KEY_ASTRAY },
	{ .name = "rations", .key = KEY_FOOD },
	{ .name = "party", .key = KEY_PARTY },
	{ .name = "fatigue", .key = KEY_FATIGUE },
	{ .name = "mounted", .key = KEY_MOUNTED },
	{ .name = "laden", .key = KEY_LADEN },
	{ 0 },
};

/* A party that knew where it was still knows, unless the referee says otherwise. */
static void set_position(struct desk *desk, struct record *set)
{
	const struct campaign *campaign = &desk->trek.campaign;
	struct hex hex = campaign->hex, believed = campaign->believed;
	bool moved = record_has(set, KEY_HEX) || record_has(set, KEY_BELIEVED);
	bool astray = record_int(set, KEY_ASTRAY, campaign->party.bearing.astray);

	if (moved)
		desk_load_world(desk, desk->journal.world, NULL);
	if (record_has(set, KEY_HEX))
		hex = desk_hex(desk, KEY_HEX, record_text(set, KEY_HEX));
	if (record_has(set, KEY_BELIEVED))
		believed = desk_hex(desk, KEY_BELIEVED, record_text(set, KEY_BELIEVED));
	else if (!astray)
		believed = hex;
	record_drop(set, KEY_BELIEVED);
	if (moved)
		record_set_hex(set, KEY_HEX, hex);
	/* The players are told of a new belief, and of nothing else. */
	if (!hex_equal(believed, campaign->believed)) {
		record_set_hex(set, KEY_BELIEVED, believed);
		if (map_cell(&desk->map, hex) != NULL)
			record_set_text(set, KEY_TERRAIN,
			    span_of(map_tile(&desk->map, map_cell(&desk->map, hex))
			                ->ground.terrain->name));
	}
	if (moved || record_has(set, KEY_LOST))
		record_set(set, KEY_ASTRAY,
		    !hex_equal(hex, believed) || record_int(set, KEY_ASTRAY, astray && !moved));
}

static void run(struct desk *desk)
{
	desk_journal_path(desk, 1);
	desk_open(desk, true);
	struct record *set = desk_record(desk, EVENT_SET);

	options_stamp(desk->call, options, set, true);
	if (set->count <= 2)
		die_miscalled("say what to set, such as --rations 30");
	set_position(desk, set);
	trek_emit(&desk->trek, set);
	desk_commit(desk);
}

const struct command set_command = {
	"set",
	{
	    .name = "trek set",
	    .summary = "correct the party's state",
	    .examples = "  trek set party.log --rations 30 --lost=no\n",
	    .operands = "JOURNAL",
	    .options = { options, output_options },
	},
	run,
};
