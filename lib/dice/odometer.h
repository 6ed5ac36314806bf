/*
 * The enumerator. A rule is run again and again; each roll that it asks for is a wheel, and
 * between runs the last wheel turns, until every outcome has come up once.
 */
#ifndef DICE_ODOMETER_H
#define DICE_ODOMETER_H

#include "dice/chance.h"

enum { ODOMETER_WHEELS = 64 };

struct odometer {
	struct chance chance; /* of the rolls made so far in this run */
	int used, set;
	struct {
		int position, size;
	} wheels[ODOMETER_WHEELS];
};

void odometer_start(struct odometer *);
bool odometer_turn(struct odometer *); /* false after the last outcome */

int odometer_total(struct odometer *, int count, int sides);

/* Only the highest face and the number of dice that show it are true; the rest read 1. */
void odometer_pool(struct odometer *, int count, int sides, int *faces);

#endif
