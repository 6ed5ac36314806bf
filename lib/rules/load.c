#include "rules/load.h"
#include "rules/arithmetic.h"

enum { RIDING_ANIMAL = 5, PACK_ANIMAL = 10, FED_BY_ONE_LOAD = 5, ONE_EACH = -1 };

static const int slots[] = {
	[LOAD_LIGHT] = 3,
	[LOAD_MEDIUM] = 5,
	[LOAD_PACKED] = 7,
	[LOAD_MAX] = 10,
};

static const struct {
	int load, rest_dice;
} gear_chart[] = {
	[GEAR_NONE] = { 0, 0 },
	[GEAR_LIGHT] = { 1, 1 },
	[GEAR_BASIC] = { 3, 2 },
	[GEAR_FULL] = { ONE_EACH, 3 },
};

/* Whoever has room and carries least; among those, whoever has most room. -1 if all are full. */
static int next_bearer(const struct loadout *out, int party)
{
	int best = -1;

	for (int i = 0; i < party; i++)
		if (out->free[i] > 0 &&
		    (best < 0 || out->shares[i] < out->shares[best] ||
		        (out->shares[i] == out->shares[best] && out->free[i] > out->free[best])))
			best = i;
	return best;
}

void load_pack(struct loadout *out, const struct packing *in)
{
	int bearer;

	out->rations = in->days * ((in->party + FED_BY_ONE_LOAD - 1) / FED_BY_ONE_LOAD);
	out->gear = gear_chart[in->gear].load == ONE_EACH ? in->party : gear_chart[in->gear].load;
	out->group = out->rations + out->gear;
	out->rest_dice = gear_chart[in->gear].rest_dice;
	out->animal_room = in->riding * RIDING_ANIMAL + in->pack * PACK_ANIMAL;
	out->on_animals = at_most(out->animal_room, out->group);
	out->over = out->group - out->on_animals;
	for (int i = 0; i < in->party; i++) {
		out->shares[i] = 0;
		out->free[i] = slots[in->loads[i]];
	}
	while (out->over > 0 && (bearer = next_bearer(out, in->party)) >= 0) {
		out->shares[bearer]++;
		out->free[bearer]--;
		out->over--;
	}
}
