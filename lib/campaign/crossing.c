/* The first two steps of a move: the party picks a hex, and the referee checks for getting lost. */
#include "campaign/map_walk.h"

enum { STAY = -1 };

bool crossing_needs_bearings(const struct state *state)
{
	return state_is_travelling(state) && (state->adrift || state_has_missed(state));
}

/* On a map: a heading, MOVE_EXPLORE, or STAY. */
static int next_move(struct map_walk *trek)
{
	const struct state *state = &trek->state;

	if (state->plan == PLAN_GO)
		return state->moves[state->next];
	int side = steer(&trek->steering[state->next], trek->map,
	    state_has_map(state) ? NULL : &state->seen, state->believed, state->goals[state->next]);

	return side == NO_WAY ? STAY : (int)hex_heading(state->layout, side);
}

static const struct cell *land_beyond(const struct map_walk *trek, int side)
{
	return map_land(trek->map, hex_neighbour(trek->state.layout, trek->state.hex, side));
}

static void take_side(const struct map_walk *trek, struct crossing *way, int side)
{
	way->taken = side;
	if ((way->cell = land_beyond(trek, side)) != NULL)
		way->ground = sight_ground(trek, way->cell, 1u << hex_opposite(side));
}

static bool pick_exploring(const struct map_walk *trek, struct crossing *way)
{
	way->move =
	    (struct move){ .exploring = true, .resumes = trek->state.begun == MOVE_EXPLORE };
	way->cell = sight_here(trek);
	way->ground = sight_camp(trek);
	return true;
}

/* A party that has taken its bearings doesn't finish a stray. */
static bool pick_on_map(struct map_walk *trek, struct crossing *way)
{
	const struct state *state = &trek->state;
	int move = next_move(trek), begun = NO_WAY;

	if (move == STAY || move == MOVE_EXPLORE)
		return move != STAY && pick_exploring(trek, way);
	if ((way->aimed = hex_side_toward(state->layout, (enum heading)move)) == NO_WAY)
		return fail("%s: the hexes of this map have no such side; give new orders",
		    move_words[move]);
	if (state->party.progress > 0 && move == state->begun)
		begun = hex_side_between(state->layout, state->hex, state->ahead);
	way->move.resumes = begun != NO_WAY && land_beyond(trek, begun) != NULL &&
	    (begun == way->aimed || state->party.nav.astray);
	take_side(trek, way, way->move.resumes ? begun : way->aimed);
	way->move.road =
	    state->orders.value[ORDER_ROAD] || (sight_here(trek)->ways[WAY_ROAD] >> way->taken & 1);
	return true;
}

static bool pick_on_paper(const struct map_walk *trek, struct crossing *way)
{
	const struct state *state = &trek->state;

	if (state->count == 0)
		return fail(
		    "correct the route on line %ld of the journal, or give new orders with trek order: %s",
		    state->route_line, state->route_fault);
	way->ground = state->route.stretches[state->next].ground;
	if (way->ground.terrain == NULL)
		return pick_exploring(trek, way);
	sight_add_orders(state, &way->ground);
	way->move.road = way->ground.road;
	way->move.resumes = state->party.progress > 0 && state->begun != MOVE_EXPLORE &&
	    way->ground.terrain == state->beyond.terrain;
	return true;
}

bool crossing_pick(struct map_walk *trek, struct crossing *way)
{
	const struct state *state = &trek->state;

	*way = (struct crossing){ 0 };
	if (!state_is_travelling(state) || crossing_needs_bearings(state))
		return false;
	if ((state->plan == PLAN_ROUTE) == state->mapped)
		return fail("the orders were for a campaign %s a map; give new ones",
		    state->mapped ? "without" : "on");
	return state->mapped ? pick_on_map(trek, way) : pick_on_paper(trek, way);
}

void crossing_name(const struct map_walk *trek, const struct crossing *way, struct buffer *out)
{
	const struct state *state = &trek->state;

	if (!state->mapped)
		stretch_format(
		    out, &(struct stretch){ state->route.stretches[state->next].ground, 1 });
	else
		buffer_puts(out,
		    move_words[way->move.exploring ? MOVE_EXPLORE
		                                   : (int)hex_heading(state->layout, way->aimed)]);
}

/* closed has a bit for each wander that can't be. */
static void roll_check(struct map_walk *trek, unsigned closed)
{
	orders_write(&trek->walk.record, &trek->state.orders, ON_CHECKS);
	meeting_begin(trek, trek->state.party.day, trek->state.party.step + 1);
	trek->walk.context->closed = closed;
	navigation_step.roll(&trek->walk.record, trek->walk.context);
}

/* Those that would lead into water, or off the map. */
static unsigned closed_wanders(const struct map_walk *trek, int side)
{
	enum layout layout = trek->state.layout;
	unsigned closed = 0;

	for (int wander = 0; wander < WANDERS; wander++) {
		enum heading turned = navigation_turn(&trek->walk.context->rules.navigation,
		    layout_is_pointy(layout), hex_heading(layout, side), (enum wander)wander);

		closed |= (unsigned)(land_beyond(trek, hex_side_toward(layout, turned)) == NULL)
		    << wander;
	}
	return closed;
}

static void check_on_map(struct map_walk *trek, struct crossing *way)
{
	const struct state *state = &trek->state;
	struct record *record = &trek->walk.record;

	record_set(record, KEY_HEADING, hex_heading(state->layout, way->aimed));
	record_mark(record, KEY_LAYOUT, state->layout);
	if (!way->move.resumes)
		roll_check(trek, closed_wanders(trek, way->aimed));
	if (record_has(record, KEY_WANDER)) {
		take_side(trek, way,
		    hex_side_toward(state->layout, (enum heading)record_int(record, KEY_WENT, 0)));
		record_drop(record, KEY_DANGER);
		ground_write(record, &way->ground);
	} else {
		record_drop(record, KEY_WENT);
	}
	if (way->move.resumes || !record_flag(record, KEY_LOST))
		record_set(record, KEY_ASTRAY, state->party.nav.astray);
	record_mark(record, KEY_RIVER, way->cell->ways[WAY_RIVER] >> hex_opposite(way->taken) & 1);
	record_set_hex(record, KEY_HEX, way->cell->hex);
	record_set_hex(record, KEY_AIMED, hex_neighbour(state->layout, state->hex, way->aimed));
	record_set_hex(
	    record, KEY_BELIEVED, hex_neighbour(state->layout, state->believed, way->aimed));
}

static void take_check(struct record *record, const struct record *from)
{
	static const enum key check[] = { KEY_NAV, KEY_NAV_ROLL, KEY_NAV_MOD, KEY_NAV_TARGET,
		KEY_NAV_WHY, KEY_WANDER, KEY_LOST, KEY_ASTRAY, KEY_HOPELESS };

	for (size_t i = 0; i < LENGTH(check); i++)
		if (record_has(from, check[i]))
			record_set(record, check[i], record_number(from, check[i], 0));
}

/* The move becomes a halt that holds its check, and any dice that the players rolled for it. */
static void halt_for_stray(struct map_walk *trek)
{
	static struct record move;
	struct record *record = &trek->walk.record;

	record_copy(&move, record);
	record_start(record, EVENT_HALT);
	record_take(record, &move, KEY_DAY);
	record_set(record, KEY_HALT, HALT_STRAYED);
	record_set_text(record, KEY_AIMED, record_text(&move, KEY_TERRAIN));
	take_check(record, &move);
	record_mark(record, KEY_WARNED, trek->scene.warned && record_has(record, KEY_HOPELESS));
	if (trek->called_left > 0) {
		record_set_list(record, KEY_KEPT, trek->called->results, trek->called->count);
		trek->called++;
		trek->called_left--;
	}
}

bool crossing_check(struct map_walk *trek, struct crossing *way)
{
	struct record *record = &trek->walk.record;

	ground_write(record, &way->ground);
	if (trek->state.mapped) {
		check_on_map(trek, way);
	} else if (trek->scene.stray.used > 0 && !trek->bare) {
		const struct record *stray = record_decode(buffer_span(&trek->scene.stray));

		take_check(record, stray);
		orders_write(record, &trek->state.orders, ON_CHECKS);
		record_set_text(
		    record, KEY_AIMED, record_keep(record, record_text(stray, KEY_AIMED)));
		record_set(record, KEY_CHECKED, true);
	} else if (!way->move.resumes) {
		roll_check(trek, 0);
		if (trek->at_table && record_has(record, KEY_WANDER))
			halt_for_stray(trek);
	}
	return record_event(record) != EVENT_HALT;
}
