/*
 * Where a campaign stands. It changes only by applying a record, so reading a journal
 * never rolls.
 */
#ifndef CAMPAIGN_STATE_H
#define CAMPAIGN_STATE_H

#include "campaign/steer.h"
#include "house/route.h"
#include "travel/party.h"

enum { VIA_MOST = 16, GO_MOST = 1000 };

enum plan { PLAN_NONE, PLAN_CAMP, PLAN_TO, PLAN_GO, PLAN_ROUTE };

struct state {
	const struct rules *rules;
	struct party party;
	bool mapped; /* if not, the referee has the map on paper, and there are no hexes here */
	struct ground here, beyond; /* with no map: of the party's hex, and of a part-crossed one */
	enum layout layout;
	struct hex hex, believed;
	bool at_place; /* it was told where it is by a named place there */

	/* The part-crossed hex: the move that was meant, and where it really leads. */
	int begun;
	struct hex ahead;

	enum plan plan;
	struct hex goals[VIA_MOST + 1]; /* the destination is last */
	uint8_t moves[GO_MOST];
	struct route route;    /* shared with any copy */
	char route_fault[160]; /* why it can't be read, if it has no hexes */
	long route_line;       /* in the journal */
	int walked;            /* hexes of the next stretch */
	int next, count;       /* in whichever of those the plan uses */
	bool in_sight;         /* the destination is a named place, so to miss it is to know */
	bool fell_short;       /* it stopped at the wrong hex, believing it the right one */
	bool insists;          /* as in a forecast, it makes sure of that before it stops */
	int reached;           /* goals that were really passed, and not only in belief */

	struct orders orders; /* those for a day wait for the next dawn */

	enum halt halt;
	bool adrift; /* the party knows that it is lost */
	int salt, salted_day;

	struct hex_index visits;
	struct sightings seen;
};

void state_start(struct state *, const struct rules *);
void state_apply(struct state *, const struct record *, enum event);
void state_copy(struct state *, const struct state *from);
void state_free(struct state *);

/* The party believes that it is where it was sent, and it isn't. */
static inline bool state_has_missed(const struct state *state)
{
	return state->plan == PLAN_TO && state->next == state->count - 1 &&
	    hex_equal(state->believed, state->goals[state->next]);
}

/* The last record ended the orders where they were meant to end. */
static inline bool state_has_arrived(const struct state *state, enum plan plan_before)
{
	return plan_before == PLAN_TO && state->plan == PLAN_NONE &&
	    hex_equal(state->hex, state->believed);
}

static inline bool state_is_travelling(const struct state *state)
{
	return state->plan == PLAN_TO || state->plan == PLAN_GO || state->plan == PLAN_ROUTE;
}

static inline bool state_has_map(const struct state *state)
{
	return state->orders.value[ORDER_MAP] != MAP_NONE;
}

#endif
