#include "trek.h"

static void run(struct desk *desk)
{
	desk_journal_path(desk, 1);
	desk_open(desk, true);
	if (desk->trek.campaign.halt == HALT_NONE) {
		complain("note: there is no halt to lift");
		return;
	}
	trek_emit(&desk->trek, desk_record(desk, EVENT_RESUME));
	desk_commit(desk);
}

const struct command resume_command = {
	"resume",
	{
	    .name = "trek resume",
	    .summary = "lift a halt without playing",
	    .examples = "  trek resume party.log\n",
	    .operands = "JOURNAL",
	    .options = { output_options },
	},
	run,
};
