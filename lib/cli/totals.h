/* Bare totals in bulk: the very ones that rolling record by record would give. */
#ifndef CLI_TOTALS_H
#define CLI_TOTALS_H

#include "steps/roll.h"

/* Writes each expression's total on a line, so many times over. */
void totals_write(const struct rolls *, struct dice *, int times);

#endif
