/* A day: its budget of points, the food that it brings, and what it costs in fatigue. */
#ifndef RULES_DAY_H
#define RULES_DAY_H

#include "dice/dice.h"
#include "rules/terrain.h"

enum { RECOVERS_ALL = -1 };

enum weather { WEATHER_FAIR, WEATHER_BAD, WEATHER_MURDEROUS };

enum day_factor {
	DAY_BAD_WEATHER,
	DAY_MURDEROUS_WEATHER,
	DAY_SCOUT,
	DAY_HUNT,
	DAY_HUNT_SPARSE,
	DAY_CAUTIOUS,
	DAY_ROAD,
	DAY_MOUNTED,
	DAY_FORCED_MARCH,
	DAY_FACTORS
};

struct day_rules {
	int budget;
	int points[DAY_FACTORS];
	int recovery;
};

struct orders {
	enum weather weather;
	enum wildlife wildlife;
	bool scout, hunt, cautious, mounted, forced_march, bearings;
};

extern const struct day_rules standard_day;

unsigned day_factors(const struct orders *, bool road); /* a bit for each day_factor */
int day_budget(const struct day_rules *, const struct orders *, bool road);
int day_scout(struct dice *);
int day_hunt(struct dice *);
int day_fatigue_at_dusk(const struct orders *, int fatigue);
bool day_mount_dies(int fatigue, struct dice *, int *roll);
int day_fatigue_after_rest(const struct day_rules *, const struct orders *, int fatigue, bool fed);

#endif
