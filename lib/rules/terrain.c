#include <stddef.h>

#include "rules/terrain.h"

/* clang-format off */
const struct terrain standard_terrain[TERRAIN_KINDS] = {
	/* name         kind                cost  danger            plants wildlife         view */
	{ "clear",      TERRAIN_CLEAR,      1,    DANGER_NORMAL,    true,  WILDLIFE_NORMAL, VIEW_OPEN },
	{ "grasslands", TERRAIN_GRASSLANDS, 1,    DANGER_NORMAL,    true,  WILDLIFE_NORMAL, VIEW_OPEN },
	{ "inhabited",  TERRAIN_INHABITED,  1,    DANGER_NORMAL,    true,  WILDLIFE_NORMAL, VIEW_OPEN },
	{ "city",       TERRAIN_CITY,       1,    DANGER_NORMAL,    false, WILDLIFE_SPARSE, VIEW_OPEN },
	{ "river",      TERRAIN_RIVER,      1,    DANGER_DANGEROUS, true,  WILDLIFE_NORMAL, VIEW_OPEN },
	{ "barren",     TERRAIN_BARREN,     1,    DANGER_DANGEROUS, false, WILDLIFE_SPARSE, VIEW_OPEN },
	{ "ocean",      TERRAIN_OCEAN,      1,    DANGER_DANGEROUS, false, WILDLIFE_SPARSE, VIEW_OPEN },
	{ "aerial",     TERRAIN_AERIAL,     1,    DANGER_DANGEROUS, false, WILDLIFE_SPARSE, VIEW_FAR },
	{ "forest",     TERRAIN_FOREST,     2,    DANGER_DANGEROUS, true,  WILDLIFE_NORMAL, VIEW_OBSCURED },
	{ "hills",      TERRAIN_HILLS,      2,    DANGER_DANGEROUS, true,  WILDLIFE_NORMAL, VIEW_OPEN },
	{ "desert",     TERRAIN_DESERT,     2,    DANGER_DANGEROUS, false, WILDLIFE_SPARSE, VIEW_OPEN },
	{ "swamp",      TERRAIN_SWAMP,      3,    DANGER_VERY,      true,  WILDLIFE_NORMAL, VIEW_OPEN },
	{ "jungle",     TERRAIN_JUNGLE,     3,    DANGER_VERY,      true,  WILDLIFE_NORMAL, VIEW_OBSCURED },
	{ "mountains",  TERRAIN_MOUNTAINS,  3,    DANGER_VERY,      false, WILDLIFE_NORMAL, VIEW_FAR },
};
/* clang-format on */

struct ground ground_of(const struct terrain *terrain)
{
	return (
	    struct ground){ .terrain = terrain, .view = terrain->view, .danger = terrain->danger };
}

/* The costliest part counts, then the most dangerous, then the first. Any part can obscure. */
void ground_mix(struct ground *ground, const struct terrain *part)
{
	const struct terrain *so_far = ground->terrain;
	bool obscured = ground->view == VIEW_OBSCURED || part->view == VIEW_OBSCURED;

	if (so_far == NULL || part->cost > so_far->cost ||
	    (part->cost == so_far->cost && part->danger > so_far->danger))
		*ground = ground_of(part);
	if (obscured)
		ground->view = VIEW_OBSCURED;
}
