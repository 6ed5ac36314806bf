#include <stdio.h>

#include "campaign/state.h"
#include "house/spelling.h"

void state_start(struct state *state, const struct rules *rules)
{
	*state = (struct state){ .rules = rules };
	orders_start(&state->orders);
	state->seen.unseen_cost = rules->terrain[TERRAIN_CLEAR].cost;
}

void state_copy(struct state *state, const struct state *from)
{
	struct hex_index visits = state->visits, seen = state->seen.costs;

	hex_index_copy(&visits, &from->visits);
	hex_index_copy(&seen, &from->seen.costs);
	*state = *from;
	state->visits = visits;
	state->seen.costs = seen;
}

void state_free(struct state *state)
{
	route_free(&state->route);
	hex_index_free(&state->visits);
	hex_index_free(&state->seen.costs);
}

/* Unseen ground is supposed clear, so seeing that it is changes nothing. */
static void see(struct state *state, struct hex hex, int cost)
{
	static unsigned long sightings;
	int known = hex_index_get(&state->seen.costs, hex);

	if (cost != (known == 0 ? state->seen.unseen_cost : known)) {
		hex_index_set(&state->seen.costs, hex, cost);
		state->seen.version = ++sightings;
	}
}

/* Water that is seen from the wrong place is forgotten, or it could wall the party in for good. */
static void see_around(struct state *state, struct span around)
{
	for (int side = 0; side < HEX_SIDES && around.length > 0; side++) {
		const struct terrain *terrain = terrain_named(state->rules, span_cut(&around, ","));
		struct hex hex = hex_neighbour(state->layout, state->believed, side);

		if (terrain != NULL && terrain->kind != TERRAIN_OCEAN)
			see(state, hex, terrain->cost);
		else if (!state->party.nav.astray)
			see(state, hex, SEEN_BARRED);
	}
}

static void pass_goal(struct state *state)
{
	bool right = hex_equal(state->hex, state->believed);

	state->reached += right && state->reached == state->next;
	state->next++;
}

/*
 * A party that learns where it is goes back for any hex that it only believed it had passed.
 * One that wrongly believes it has arrived stops, as if it had, unless it can see otherwise.
 */
static void pass_goals(struct state *state)
{
	if (state->plan != PLAN_TO)
		return;
	struct hex last = state->goals[state->count - 1];

	if (!state->party.nav.astray &&
	    !(state->next == state->count - 1 && hex_equal(state->hex, last)))
		state->next = state->reached;
	while (
	    state->next < state->count - 1 && hex_equal(state->believed, state->goals[state->next]))
		pass_goal(state);
	if (state_has_missed(state) &&
	    (hex_equal(state->hex, last) || !(state->in_sight || state->insists))) {
		state->plan = PLAN_NONE;
		state->fell_short = !hex_equal(state->hex, last);
	}
}

/* Any record's hex counts, as the referee may have corrected it. */
static void apply_position(struct state *state, const struct record *record, enum event event)
{
	struct hex was = state->hex;

	record_hex(record, KEY_HEX, &state->hex);
	if (record_hex(record, KEY_BELIEVED, &state->believed) &&
	    (event == EVENT_START || event == EVENT_ENTER || event == EVENT_SET))
		state->at_place = record_has(record, KEY_PLACE);
	if (event == EVENT_DAY && record_flag(record, KEY_BEARINGS))
		state->believed = state->hex;
	state->party.nav.astray |= !hex_equal(state->hex, state->believed);
	if (!state->mapped && state->plan == PLAN_ROUTE)
		state->plan = PLAN_NONE;
	if (!hex_equal(was, state->hex) || !state->mapped) {
		hex_index_set(
		    &state->visits, state->hex, hex_index_get(&state->visits, state->hex) + 1);
		state->party.progress = 0;
	}
	state->mapped = true;
	if (event == EVENT_ENTER && record_has(record, KEY_COST))
		see(state, state->believed, record_int(record, KEY_COST, 1));
	see_around(state, record_text(record, KEY_AROUND));
}

/* The rules may have lost a terrain since, and that must not close the journal. */
static void apply_ground(struct state *state, const struct record *record, enum event event)
{
	struct ground *ground = event == EVENT_PARTIAL ? &state->beyond : &state->here;
	const struct terrain *terrain =
	    terrain_named(state->rules, record_text(record, KEY_TERRAIN));
	bool moves = event == EVENT_START || event == EVENT_ENTER || event == EVENT_PARTIAL ||
	    event == EVENT_SET;

	if (!moves && terrain == ground->terrain)
		return;
	if (event == EVENT_SET)
		state->party.progress = 0;
	if (terrain != NULL)
		ground_read(record, state->rules, ground);
	else
		ground->terrain = NULL;
}

/* For the same reason, a route that can't be read stands with no hexes, and the next move fails. */
static void apply_route(struct state *state, const struct record *record)
{
	route_free(&state->route);
	bool sound = route_parse(state->rules, record_text(record, KEY_ROUTE), &state->route);

	state->count = sound ? (int)state->route.count : 0;
	state->plan = sound && state->count == 0 ? PLAN_NONE : PLAN_ROUTE;
	if (!sound)
		snprintf(state->route_fault, sizeof state->route_fault, "%s", fault_message());
	fault_clear();
}

static void apply_destination(struct state *state, const struct record *record)
{
	struct span via = record_text(record, KEY_VIA), hex;

	state->count = 0;
	while (span_next(&via, ", ", &hex))
		if (!(state->count < VIA_MOST ||
		        fail("more than the limit of %d hexes", VIA_MOST)) ||
		    !hex_parse(hex, &state->goals[state->count++])) {
			fault_prefix("via=%.*s: ", BRIEF(hex));
			return;
		}
	record_hex(record, KEY_TO, &state->goals[state->count++]);
}

static void apply_plan(struct state *state, const struct record *record)
{
	int moves[GO_MOST];

	state->next = state->reached = state->walked = 0;
	state->fell_short = false;
	if (record_has(record, KEY_TO)) {
		state->plan = PLAN_TO;
		state->in_sight = record_has(record, KEY_PLACE);
		apply_destination(state, record);
	} else if (record_has(record, KEY_ROUTE) && !faulted) {
		apply_route(state, record);
	} else if ((state->count = record_list(record, KEY_GO, moves, GO_MOST)) > 0) {
		state->plan = PLAN_GO;
		for (int i = 0; i < state->count; i++)
			state->moves[i] = (uint8_t)moves[i];
	} else {
		state->plan = record_flag(record, KEY_CAMP) ? PLAN_CAMP : PLAN_NONE;
	}
	state->adrift &= state->orders.value[ORDER_PRESS_ON];
	if (!faulted)
		pass_goals(state);
}

/* Orders answer a halt for want of orders. An encounter still waits for the referee. */
static void apply_order(struct state *state, const struct record *record)
{
	bool plans = record_has(record, KEY_TO) || record_has(record, KEY_GO) ||
	    record_has(record, KEY_ROUTE) || record_has(record, KEY_CAMP);

	if (record_flag(record, KEY_ANY_WEATHER))
		orders_drop(&state->orders, ORDER_WEATHER);
	orders_read(&state->orders, record, ANY_ORDER);
	if (plans)
		apply_plan(state, record);
	if ((plans || record_flag(record, KEY_BEARINGS) || record_flag(record, KEY_HUNT)) &&
	    !halt_needs_referee(state->halt))
		state->halt = HALT_NONE;
}

/*
 * What a day of bearings had no room for waits for the next. If they show that a party which
 * presses on has stopped short, it goes on.
 */
static void apply_dawn(struct state *state, const struct record *record)
{
	for (int i = 0; i < ORDERS; i++)
		if ((order_specs[i].traits & ONE_DAY) &&
		    orders_allow(&state->party.orders, (enum order)i))
			orders_drop(&state->orders, (enum order)i);
	if (!record_flag(record, KEY_BEARINGS))
		return;
	if (state->fell_short && state->orders.value[ORDER_PRESS_ON])
		state->plan = PLAN_TO;
	state->fell_short = false;
	pass_goals(state);
}

static void apply_partial(struct state *state, const struct record *record)
{
	record_hex(record, KEY_HEX, &state->ahead);
	state->begun = record_flag(record, KEY_EXPLORING)
	    ? MOVE_EXPLORE
	    : record_int(record, KEY_HEADING, HEADING_N);
}

static void apply_blocked(struct state *state, const struct record *record)
{
	int side = hex_side_toward(
	    state->layout, (enum heading)record_int(record, KEY_HEADING, HEADING_N));

	if (!state->party.nav.astray && side != NO_WAY)
		see(state, hex_neighbour(state->layout, state->believed, side), SEEN_BARRED);
}

static void pass_move(struct state *state)
{
	if (state->plan == PLAN_ROUTE && state->count > 0 &&
	    ++state->walked < state->route.stretches[state->next].count)
		return;
	state->walked = 0;
	if ((state->plan == PLAN_GO || state->plan == PLAN_ROUTE) && ++state->next >= state->count)
		state->plan = PLAN_NONE;
}

void state_apply(struct state *state, const struct record *record, enum event event)
{
	party_apply(&state->party, record, event);
	if (event_is_travel(event) || event == EVENT_BLOCKED || event == EVENT_RESUME)
		state->halt = HALT_NONE;
	if (event == EVENT_ENTER || event == EVENT_EXPLORE)
		pass_move(state);
	if (event == EVENT_ENTER && record_has(record, KEY_PLACE))
		state->party.nav = navigation_found();
	state->layout = (enum layout)record_int(record, KEY_LAYOUT, (int)state->layout);
	if (event != EVENT_PARTIAL &&
	    (record_has(record, KEY_HEX) || record_has(record, KEY_BELIEVED)))
		apply_position(state, record, event);
	if (!state->mapped && record_has(record, KEY_TERRAIN))
		apply_ground(state, record, event);
	switch (event) {
	case EVENT_START:
	case EVENT_ENTER:
	case EVENT_SET:
		pass_goals(state);
		break;
	case EVENT_PARTIAL:
		apply_partial(state, record);
		break;
	case EVENT_DAY:
		apply_dawn(state, record);
		break;
	case EVENT_ORDER:
		apply_order(state, record);
		break;
	case EVENT_BLOCKED:
		apply_blocked(state, record);
		break;
	case EVENT_HALT:
		if ((state->halt = (enum halt)record_int(record, KEY_HALT, HALT_NONE)) ==
		    HALT_BLOCKED)
			state->plan = PLAN_NONE;
		break;
	case EVENT_REROLL:
		state->salt = record_int(record, KEY_SALT, 0);
		state->salted_day = state->party.day + !state->party.open;
		break;
	default:
		break;
	}
	if (event == EVENT_REST || event == EVENT_BLOCKED)
		state->adrift |= record_int(record, KEY_NAV, NAV_UNSURE) == NAV_LOST;
	state->adrift &= state->party.nav.astray;
	if (state->halt == HALT_HUNGRY && state->party.food > 0)
		state->halt = HALT_NONE;
}
