/* What a hex of the map puts on a record. */
#ifndef CAMPAIGN_SIGHT_H
#define CAMPAIGN_SIGHT_H

#include "campaign/campaign.h"
#include "world/map/map.h"

/* sides has a bit for each side by which a road or a path would count. */
struct ground sight_ground(const struct map *, const struct cell *, unsigned sides, bool visited);

void sight_write_place(const struct map *, const struct cell *, struct record *);
void sight_write_around(
    const struct map *, const struct cell *, struct record *); /* if it is a height */
void sight_write_feature(const struct map *, const struct cell *, struct record *);

#endif
