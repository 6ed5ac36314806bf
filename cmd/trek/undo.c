#include "trek.h"

/* A date that was played stays played, and what was posted stays posted. */
static void take_back(struct desk *desk, struct span line, enum line_kind kind)
{
	enum event event = kind == LINE_RECORD ? record_event(&desk->record) : EVENT_PLAYED;

	buffer_printf(&desk->change, "%s%.*s\n",
	    event == EVENT_PLAYED || event == EVENT_POSTED ? "" : "# ", SPAN(line));
	if (!journal_is_bookkeeping(event))
		output_record(&desk->record);
}

static void run(struct desk *desk)
{
	struct reader reader;
	enum line_kind kind;
	struct span line;

	desk_journal_path(desk, 1);
	desk_open(desk, true);
	if (desk->journal.last_change.offset == 0)
		die_failed("%s: there is nothing to undo", desk->store.name);
	if (output_page() != NULL)
		page_heading(output_page(), "Taken back:");
	desk_reread(desk, desk->journal.last_change, &reader);
	while (!faulted && (kind = logfmt_next(&reader, &line, &desk->record)) != LINE_END)
		take_back(desk, line, kind);
	reader_close(&reader);
	if (!faulted)
		store_replace(
		    &desk->store, desk->journal.last_change.offset, buffer_span(&desk->change));
}

const struct command undo_command = {
	"undo",
	{
	    .name = "trek undo",
	    .summary = "take back the last change",
	    .examples = "  trek undo party.log\n",
	    .operands = "JOURNAL",
	    .options = { output_options },
	},
	run,
};
