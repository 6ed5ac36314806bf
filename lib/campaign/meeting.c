/* The encounter die in a campaign, and all that follows from it. */
#include "campaign/map_walk.h"
#include "rules/distance.h"
#include "rules/encounter.h"
#include "table/creature_step.h"

void meeting_begin(struct map_walk *trek, int day, int step)
{
	struct roll_context *context = trek->walk.context;

	context->salt = trek->state.salted_day == day ? (uint32_t)trek->state.salt : 0;
	context->nav = trek->state.party.nav;
	context->stepwise = trek->at_table;
	context_begin(context, day, step);
}

void meeting_swap_dice(struct map_walk *trek)
{
	struct roll_context *context = trek->walk.context;
	struct world_dice other = trek->world_dice;

	if (trek->shares_world) {
		trek->world_dice = (struct world_dice){ context->dice.stream.key, context->salt };
		context->dice.stream.key = other.key;
		context->salt = other.salt;
	}
}

/* The players' dice count from here until context_end, and for no other roll. */
static void take_called(struct map_walk *trek)
{
	if (trek->called_left > 0) {
		trek->walk.context->dice.called = *trek->called++;
		trek->called_left--;
	}
}

static void roll_distance_and_reaction(struct map_walk *trek)
{
	orders_write(&trek->walk.record, &trek->state.orders, ON_MEETINGS);
	distance_step.roll(&trek->walk.record, trek->walk.context);
	reaction_step.roll(&trek->walk.record, trek->walk.context);
}

/* The key's table comes first, then one named for the hex, then Road, and then the terrain's. */
static void roll_creature(
    struct map_walk *trek, const struct cell *cell, const struct ground *ground)
{
	struct record *record = &trek->walk.record;
	struct roll_context *context = trek->walk.context;
	bool night = record_event(record) == EVENT_REST;
	char number[HEX_TEXT_SIZE];
	struct hex_entry entry;
	bool keyed = sight_entry(trek, cell, &entry);
	const struct span names[] = {
		keyed ? entry.table : SPAN_EMPTY,
		cell != NULL ? hex_format(cell->hex, number) : SPAN_EMPTY,
		cell != NULL ? cell->label : SPAN_EMPTY,
		span_of(ground->road && !night && !record_has(record, KEY_TABLE) ? "Road" : ""),
	};

	if (record_int(record, KEY_ENC, ENC_NOTHING) == ENC_LAND)
		creature_step.roll(record, context);
	else
		creature_roll(record, context,
		    tables_for_place(context->tables, names, LENGTH(names),
		        names[0].length > 0 ? NULL : ground->terrain, night));
}

static void roll_castle(struct map_walk *trek, const struct cell *cell)
{
	struct record *record = &trek->walk.record;
	struct hex_entry entry;

	if (sight_entry(trek, cell, &entry)) {
		if (entry.has_owner)
			record_set(record, KEY_OWNER, entry.owner);
		if (entry.has_alignment)
			record_set(record, KEY_ALIGNMENT, entry.alignment);
		record_mark(record, KEY_LEVEL, entry.level);
	}
	meeting_swap_dice(trek);
	castle_roll_lord(record, trek->walk.context);
	meeting_swap_dice(trek);
	castle_step.roll(record, trek->walk.context);
}

void meeting_roll(struct map_walk *trek, const struct cell *cell, const struct ground *ground)
{
	struct roll_context *context = trek->walk.context;
	struct record *record = &trek->walk.record;

	meeting_begin(trek, trek->state.party.day, trek->state.party.step + 1);
	take_called(trek);
	encounter_step.roll(record, context);
	if (trek->bare || faulted)
		return;
	enum enc result = (enum enc)record_int(record, KEY_ENC, ENC_NOTHING);

	if (trek->creatures && (result == ENC_OMEN || encounter_is_met(result)))
		roll_creature(trek, cell, ground);
	if (encounter_is_met(result))
		roll_distance_and_reaction(trek);
	if (ground->castle && record_event(record) == EVENT_ENTER)
		roll_castle(trek, cell);
	context_end(context);
}

/* A sequel has no step of its own, and rolls the dice that its meeting would have gone on to. */
static struct record *begin_sequel(struct map_walk *trek, enum event event)
{
	record_start(&trek->walk.record, event);
	record_set(&trek->walk.record, KEY_DAY, trek->state.party.day);
	meeting_begin(trek, trek->scene.day, trek->scene.step);
	take_called(trek);
	return &trek->walk.record;
}

void meeting_talk(struct map_walk *trek, const struct record *options)
{
	struct record *record = begin_sequel(trek, EVENT_TALK);

	record_set(record, KEY_REACTION, trek->scene.stage);
	orders_write(record, &trek->state.orders, ON_MEETINGS);
	if (trek->scene.cha != 0)
		record_set(record, KEY_CHA, trek->scene.cha);
	record_take(record, options, KEY_CHA);
	record_take(record, options, KEY_CONDUCT);
	reaction_step.roll(record, trek->walk.context);
	record_drop(record, KEY_ENC);
	context_end(trek->walk.context);
}

void meeting_follow(struct map_walk *trek)
{
	static const enum key kept[] = { KEY_TERRAIN, KEY_WEATHER, KEY_SCOUT, KEY_TABLE, KEY_DICE,
		KEY_ROLL, KEY_CREATURE, KEY_SHOWN, KEY_SECRET };
	struct roll_context *context = trek->walk.context;
	struct record *record = begin_sequel(trek, EVENT_FOLLOW);
	const struct record *omen = record_decode(buffer_span(&trek->scene.meeting));
	int roll;

	record_set(record, KEY_LAIR,
	    encounter_finds_lair(
	        context->rules.lair_up_to, context_dice(context, PURPOSE_LAIR, 0), &roll));
	record_set(record, KEY_LAIR_ROLL, roll);
	for (size_t i = 0; i < LENGTH(kept); i++)
		record_take(record, omen, kept[i]);
	sight_write_position(&trek->state, record);
	record_set(record, KEY_LIGHT,
	    distance_light((enum weather)record_int(omen, KEY_WEATHER, 0), trek->scene.night));
	roll_distance_and_reaction(trek);
	context_end(context);
}
