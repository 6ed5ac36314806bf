#include "rules/day.h"
#include "rules/arithmetic.h"

const struct day_rules standard_day = {
	.budget = 4,
	.points = {
		[DAY_BAD_WEATHER] = -1,
		[DAY_MURDEROUS_WEATHER] = -2,
		[DAY_SCOUT] = -1,
		[DAY_HUNT] = -2,
		[DAY_HUNT_SPARSE] = -4,
		[DAY_CAUTIOUS] = 0,
		[DAY_ROAD] = +1,
		[DAY_MOUNTED] = +2,
		[DAY_FORCED_MARCH] = +1,
	},
	.recovery = RECOVERS_ALL,
};

unsigned day_factors(const struct orders *orders, bool road)
{
	const bool holds[DAY_FACTORS] = {
		[DAY_BAD_WEATHER] = orders->weather == WEATHER_BAD,
		[DAY_MURDEROUS_WEATHER] = orders->weather == WEATHER_MURDEROUS,
		[DAY_SCOUT] = orders->scout,
		[DAY_HUNT] = orders->hunt && orders->wildlife == WILDLIFE_NORMAL,
		[DAY_HUNT_SPARSE] = orders->hunt && orders->wildlife == WILDLIFE_SPARSE,
		[DAY_CAUTIOUS] = orders->cautious,
		[DAY_ROAD] = road,
		[DAY_MOUNTED] = orders->mounted,
		[DAY_FORCED_MARCH] = orders->forced_march,
	};

	return factors_that_hold(holds, DAY_FACTORS);
}

/* Everything is summed before the floor, so a road can't rescue a day that is below 0. */
int day_budget(const struct day_rules *rules, const struct orders *orders, bool road)
{
	if (orders->bearings)
		return 0;
	return at_least(0, rules->budget + factors_sum(day_factors(orders, road), rules->points));
}

int day_scout(struct dice *dice)
{
	return dice_roll(dice, 1, 4);
}

int day_hunt(struct dice *dice)
{
	return dice_roll(dice, 1, 6);
}

int day_fatigue_at_dusk(const struct orders *orders, int fatigue)
{
	return orders->forced_march ? fatigue + 2 : fatigue;
}

/* For a mount that carries more than half a load. */
bool day_mount_dies(int fatigue, struct dice *dice, int *roll)
{
	*roll = dice_roll(dice, 1, 6);
	return *roll <= fatigue;
}

int day_fatigue_after_rest(
    const struct day_rules *rules, const struct orders *orders, int fatigue, bool fed)
{
	if (orders->forced_march || !fed)
		return fatigue;
	return rules->recovery == RECOVERS_ALL ? 0 : at_least(0, fatigue - rules->recovery);
}
