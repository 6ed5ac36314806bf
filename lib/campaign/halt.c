#include "campaign/halt.h"
#include "rules/encounter.h"

enum halt halt_for(const struct campaign *campaign, const struct record *record, enum event event,
    enum plan plan_before)
{
	enum halt ending = plan_before == campaign->plan  ? HALT_NONE
	    : campaign_has_arrived(campaign, plan_before) ? HALT_ARRIVED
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
	if ((event == EVENT_ENTER && campaign_has_missed(campaign)) ||
	    record_int(record, KEY_NAV, NAV_UNSURE) == NAV_LOST)
		return HALT_LOST;
	return event == EVENT_REST && campaign->party.food == 0 ? HALT_HUNGRY : ending;
}
