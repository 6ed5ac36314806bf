/* A step as a tool: it rolls for its operands, or on the records of standard input. */
#ifndef CLI_FILTER_H
#define CLI_FILTER_H

#include "cli/tool.h"

#include "steps/step.h"

struct filter {
	struct usage usage; /* its first two tables of options set keys on records */
	const struct step *step;

	/* Puts an operand's keys on a record. Gives the number of such records, or 0 on a fault. */
	int (*operand)(struct record *, struct span, const struct rules *);
	enum key named;    /* or: an operand is free text, for this key */
	const char *usual; /* the operand when there is none, or NULL */
	enum key modifier; /* what a signed operand sets */
};

int filter_main(const struct filter *, int argc, char **argv);
void filter_run(const struct filter *, struct call *);

/* Operands: a hex of a route, and the setting of an encounter. */
int operand_hex(struct record *, struct span, const struct rules *);
int operand_setting(struct record *, struct span, const struct rules *);

#endif
