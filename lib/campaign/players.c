/* Nothing is copied unless it is listed here, so a new key or event is secret until it is. */
#include "campaign/players.h"
#include "map/text_mapper.h"
#include "rules/distance.h"
#include "rules/encounter.h"
#include "steps/tell.h"
#include "travel/orders.h"

#define TAKE(view, secret, ...) take(view, secret, (const enum key[]){ __VA_ARGS__, KEY_UNKNOWN })

static void take(struct record *view, const struct record *secret, const enum key *list)
{
	for (; *list != KEY_UNKNOWN; list++)
		record_take(view, secret, *list);
}

/* The only hex that players are given is the one that they believe. */
static void take_hex(struct record *view, const struct record *secret)
{
	if (record_has(secret, KEY_BELIEVED))
		record_set_text(view, KEY_HEX, record_text(secret, KEY_BELIEVED));
}

/* Text that comes to nothing is left out. */
static void give(struct record *view, enum key key, struct span text)
{
	if ((text = span_trim(text)).length > 0)
		record_set_text(view, key, text);
}

static void take_place(struct record *view, const struct record *secret)
{
	TAKE(view, secret, KEY_PLACE);
	if (record_has(secret, KEY_PLACE))
		give(view, KEY_NAME, map_label_without_link(record_text(secret, KEY_NAME)));
}

/* A feature is "label (words)", or only one of the two. */
static void take_feature(struct record *view, const struct record *secret)
{
	struct span feature = record_text(secret, KEY_FEATURE);

	give(view, KEY_FEATURE,
	    record_has(secret, KEY_SHOWN) ? record_text(secret, KEY_SHOWN)
	                                  : map_label_without_link(span_cut(&feature, "(")));
}

/* The weather is one cell; after a semicolon may come the others of its row. */
static void take_sky(struct record *view, const struct record *secret)
{
	struct span sky = record_text(secret, KEY_SKY);

	give(view, KEY_SKY,
	    record_has(secret, KEY_SHOWN) ? record_text(secret, KEY_SHOWN) : span_cut(&sky, ";"));
}

static void take_sights(struct record *view, const struct record *secret)
{
	take_hex(view, secret);
	TAKE(view, secret, KEY_TERRAIN, KEY_ROAD, KEY_PATH, KEY_LANDMARK, KEY_CASTLE, KEY_RIVER,
	    KEY_SEEN, KEY_LAYOUT, KEY_AROUND, KEY_SIGHTS);
	take_place(view, secret);
}

static void take_encounter(struct record *view, const struct record *secret)
{
	enum surprise surprise = (enum surprise)record_int(secret, KEY_SURPRISE, SURPRISE_NONE);

	TAKE(view, secret, KEY_ENC, KEY_FORAGE, KEY_OMEN);
	if (record_has(secret, KEY_OMEN))
		TAKE(view, secret, KEY_OMEN_TEXT);
	if (encounter_is_met((enum enc)record_int(secret, KEY_ENC, ENC_NOTHING)) &&
	    (surprise == SURPRISE_NONE || surprise == SURPRISE_OTHER)) {
		give(view, KEY_CREATURE, tell_creature(secret));
		TAKE(view, secret, KEY_DISTANCE, KEY_UNIT);
	}
}

static void take_verdict(struct record *view, const struct record *secret)
{
	enum nav verdict = (enum nav)record_int(secret, KEY_NAV, NAV_UNSURE);

	if (verdict == NAV_ON_TRACK || verdict == NAV_LOST)
		record_set(view, KEY_NAV, verdict);
}

/* Of a part-crossed hex they know only what they were making for. */
static void take_aim(struct record *view, const struct record *secret)
{
	take_hex(view, secret);
	TAKE(view, secret, KEY_HEADING, KEY_EXPLORING);
	if (!record_has(secret, KEY_HEX))
		give(view, KEY_TERRAIN,
		    record_text(secret, record_has(secret, KEY_AIMED) ? KEY_AIMED : KEY_TERRAIN));
}

static bool take_travel(struct record *view, const struct record *secret, enum event event)
{
	switch (event) {
	case EVENT_DAY:
		TAKE(view, secret, KEY_WEATHER, KEY_FATIGUE, KEY_RESUMED);
		take_sky(view, secret);
		orders_take(view, secret, PUBLIC);
		if (record_flag(secret, KEY_BEARINGS))
			take_sights(view, secret);
		return true;
	case EVENT_SCOUT:
	case EVENT_HUNT:
		TAKE(view, secret, KEY_RATIONS);
		return true;
	case EVENT_MOUNT:
		TAKE(view, secret, KEY_MOUNT, KEY_FATIGUE, KEY_DIED);
		return true;
	case EVENT_REST:
		TAKE(view, secret, KEY_WEATHER, KEY_HEXES, KEY_MILES, KEY_FOOD, KEY_HUNGRY,
		    KEY_FATIGUE);
		TAKE(view, secret, KEY_LODGED);
		if (record_has(secret, KEY_LODGED))
			take_place(view, secret);
		take_encounter(view, secret);
		take_verdict(view, secret);
		return true;
	case EVENT_PARTIAL:
		take_aim(view, secret);
		return true;
	case EVENT_FOLLOW:
		take_hex(view, secret);
		TAKE(view, secret, KEY_LAIR);
		take_encounter(view, secret);
		return true;
	case EVENT_ENTER:
		take_sights(view, secret);
		TAKE(view, secret, KEY_HEADING, KEY_MISSED);
		if (record_has(secret, KEY_MISSED))
			record_set(view, KEY_NAV, NAV_LOST);
		take_encounter(view, secret);
		return true;
	case EVENT_EXPLORE:
		take_sights(view, secret);
		take_feature(view, secret);
		TAKE(view, secret, KEY_FOUND, KEY_ASK);
		return true;
	case EVENT_ENCOUNTER:
		take_encounter(view, secret);
		return true;
	default:
		return event == EVENT_CASTLE;
	}
}

/* A true arrival and a false one must sound the same. */
bool players_write_wait(struct record *view, enum halt halt)
{
	if (halt == HALT_NONE || halt == HALT_STRAYED)
		return false;
	record_set(view, KEY_WAITS, halt_needs_orders(halt) ? WAIT_ORDERS : WAIT_REFEREE);
	return true;
}

static bool take_campaign(struct record *view, const struct record *secret, enum event event)
{
	switch (event) {
	case EVENT_START:
		take_sights(view, secret);
		TAKE(view, secret, KEY_PARTY, KEY_FOOD);
		return true;
	case EVENT_BLOCKED:
		TAKE(view, secret, KEY_HEADING);
		take_verdict(view, secret);
		return true;
	case EVENT_NOTE:
		TAKE(view, secret, KEY_PUBLIC, KEY_AT, KEY_TEXT);
		return record_flag(secret, KEY_PUBLIC);
	case EVENT_RETRACTION:
		return record_flag(secret, KEY_PLAYERS);
	case EVENT_STATUS:
		take_hex(view, secret);
		take_place(view, secret);
		players_write_wait(view, (enum halt)record_int(secret, KEY_HALT, HALT_NONE));
		TAKE(view, secret, KEY_PARTY, KEY_FOOD, KEY_FATIGUE, KEY_TERRAIN, KEY_VIA, KEY_GO,
		    KEY_CAMP);
		orders_take(view, secret, PUBLIC);
		/*
		 * To be still making for the hex that they believe they are in would give
		 * it away.
		 */
		if (!span_equal(record_text(secret, KEY_TO), record_text(secret, KEY_BELIEVED)))
			TAKE(view, secret, KEY_TO);
		return true;
	case EVENT_SET:
		take_sights(view, secret);
		TAKE(view, secret, KEY_PARTY, KEY_FOOD, KEY_FATIGUE, KEY_MOUNTED, KEY_LADEN);
		return view->count > 1 + record_has(view, KEY_DAY);
	default:
		return false;
	}
}

/* The players pack for a quest, and see its clocks. */
static bool take_quest(struct record *view, const struct record *secret, enum event event)
{
	if (!event_is_quest(event))
		return false;
	TAKE(view, secret, KEY_PARTY, KEY_GEAR, KEY_RATION_LOAD, KEY_GEAR_LOAD, KEY_GROUP_LOAD,
	    KEY_ANIMAL_ROOM, KEY_ON_ANIMALS, KEY_SHARES, KEY_FREE, KEY_REST_DICE, KEY_OVER);
	TAKE(view, secret, KEY_GOAL, KEY_TO, KEY_OUTCOME, KEY_START, KEY_POSITION, KEY_EFFECT,
	    KEY_TICKS, KEY_FILLED, KEY_CLOCK, KEY_DONE);
	TAKE(view, secret, KEY_HUNTED, KEY_EAT, KEY_HUNGRY, KEY_RATION_DAYS, KEY_RATION_CLOCK);
	return true;
}

bool players_view(struct record *view, const struct record *secret)
{
	enum event event = record_event(secret);

	if (event == EVENT_OTHER || event == EVENT_NONE)
		return false;
	record_start(view, event);
	TAKE(view, secret, KEY_DAY);
	return take_travel(view, secret, event) || take_campaign(view, secret, event) ||
	    take_quest(view, secret, event);
}
