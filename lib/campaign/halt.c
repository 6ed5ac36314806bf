#include "campaign/halt.h"
#include "rules/encounter.h"

static bool has_place(const struct map *map, struct hex hex)
{
	const struct cell *cell = map_cell(map, hex);

	return cell != NULL && map_tile(map, cell)->place != PLACE_NONE;
}

/* A missed destination gives itself away only if there should have been a place to see. */
enum halt halt_for(const struct campaign *campaign, const struct map *map,
    const struct record *record, enum event event, enum plan plan_before)
{
	enum halt ending = plan_before == campaign->plan ? HALT_NONE
	    : plan_before == PLAN_TO                     ? HALT_ARRIVED
	                                                 : HALT_ORDERS;

	if (event == EVENT_BLOCKED && !campaign->adrift &&
	    (campaign->plan == PLAN_GO || campaign->map != MAP_NONE))
		return HALT_BLOCKED;
	if (campaign->press_on)
		return ending;
	if (encounter_is_met((enum enc)record_int(record, KEY_ENC, ENC_NOTHING)))
		return HALT_ENCOUNTER;
	if (record_has(record, KEY_STANCE))
		return HALT_CASTLE;
	if (event == EVENT_ENTER && campaign_has_missed(campaign))
		return has_place(map, campaign->believed) ? HALT_LOST : HALT_ORDERS;
	if (record_int(record, KEY_NAV, NAV_UNSURE) == NAV_LOST)
		return HALT_LOST;
	return event == EVENT_REST && campaign->party.food == 0 ? HALT_HUNGRY : ending;
}
