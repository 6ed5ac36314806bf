#include <unistd.h>

#include "campaign/tell_campaign.h"
#include "cli/filter.h"
#include "house/spelling.h"
#include "steps/odds.h"
#include "table/creature_step.h"

static const struct option_spec options[] = {
	{ .name = "modifier", .key = KEY_TABLE_MOD, .letter = 'm' },
	{ .name = "die", .key = KEY_DIE },
	{ .name = "unique", .key = KEY_UNIQUE },
	{ .name = "list", .key = KEY_LIST },
	{ .name = "check", .key = KEY_CHECK },
	{ 0 },
};

static const struct filter enctable = {
	.usage = {
		.name = "enctable",
		.summary = "roll on your own tables",
		.examples = "  enctable forest\n"
"  enctable wilds.md forest\n"
		            "  enctable wilds.md --list\n"
		            "  hexday forest:2 hills | encdie | enctable wilds.md | encdist | reaction\n",
		.operands = "[FILE] [TABLE]",
		.options = { options, odds_options, dice_options, logged_options },
		.say = say_anything,
		.signed_operands = true,
	},
	.step = &creature_step,
};

static struct record record;

static void describe(struct table *table)
{
	struct buffer columns = { 0 };

	record_start(&record, EVENT_LISTING);
	record_set_text(&record, KEY_TABLE, span_of(table_name(table)));
	record_set(&record, KEY_LINE, (int64_t)table->grid->first + 1);
	if (table_read_rows(table, table->file->die)) {
		record_set_text(&record, KEY_DICE, span_of(table->die_text));
		record_set(&record, KEY_ROWS, (int64_t)table->row_count);
	} else {
		fault_clear();
		record_set_format(&record, KEY_TEXT, "%s", fault_message());
	}
	while ((table = table->beside) != NULL)
		buffer_printf(&columns, "%s%s", columns.used > 0 ? "; " : "", table_name(table));
	if (columns.used > 0)
		record_set_text(&record, KEY_COLUMNS, buffer_span(&columns));
	output_record(&record);
	buffer_free(&columns);
}

static void list(struct tables *tables)
{
	for (size_t i = 0; i < tables->count; i++)
		if (tables->list[i].whole)
			describe(&tables->list[i]);
}

static void note_unrolled(const char *path, long line, struct span dice)
{
	complain("%s:%ld: note: %.*s is left as text; write [%.*s] to roll it", path, line,
	    SPAN(dice), SPAN(dice));
}

static void note_out_of_reach(const struct table *table)
{
	for (const struct row *row = table->rows; row < table->rows + table->row_count; row++) {
		if (table->wraps ||
		    (row->numbers.high >= table->die.low && row->numbers.low <= table->die.high))
			continue;
		complain("%s:%ld: note: %s reaches this row only with a modifier",
		    table->file->document.path, (long)row->line + 1, table->die_text);
		return;
	}
}

static void check(struct tables *tables)
{
	check_start();
	tables_check(tables);
	tables_each_unrolled(tables, note_unrolled);
	for (const struct table *table = tables->list; table < tables->list + tables->count;
	     table++)
		if (table->state == TABLE_READY &&
		    (table->whole || table_is_divided(table->across)))
			note_out_of_reach(table);
	check_end();
}

static void give_odds(struct call *call, struct table *table)
{
	struct distribution odds = { 0 };

	table_odds(table, record_int(&call->options, KEY_TABLE_MOD, 0), &odds);
	for (size_t i = 0; i < odds.count; i++) {
		odds_start(&record, &call->context, "result");
		record_set_text(&record, KEY_VALUE,
		    table_text(table, &table->rows[odds.shares[i].value], PART_WRITTEN));
		odds_write(&record, odds.shares[i].chance);
		record_set_text(&record, KEY_TABLE, span_of(table_name(table)));
		output_record(&record);
	}
	distribution_free(&odds);
}

static void draw(struct call *call, struct table *table)
{
	struct roll_context *context = &call->context;

	while (tool_next_trial(call)) {
		if (context->unique)
			output_hold(true);
		context_record(context, &record, EVENT_TABLE);
		record_set(&record, KEY_STEP, 1);
		options_stamp(call, options, &record, true);
		context_begin(context, 0, 1);
		table_write_draw(&record, context, table);
		context_end(context);
		context_stamp(context, &record);
		output_record(&record);
	}
}

static void roll_directly(struct call *call, struct tables *tables)
{
	struct table *table = call->operand_count > 0
	    ? tables_named(tables, span_of(call->operands[0]))
	    : tables_only(tables);

	if (table_prepare(tables, table))
		(option_flag(call, KEY_ODDS) ? give_odds : draw)(call, table);
}

static bool names_builtin(const struct call *call)
{
	const char *operand = call->operands[0];
	struct span name = span_of(operand);

	return is_dash(operand) ||
	    (access(operand, F_OK) != 0 &&
	        (span_spells(name, "flyer") || span_spells(name, "weather") ||
	            terrain_spelt(&call->context.rules, name, NULL) != NULL));
}

/* Takes the operand that names the file, if there is one. */
static bool load(struct call *call, struct tables *tables)
{
	if (call->operand_count == 0 || (call->operand_count == 1 && names_builtin(call)))
		return tables_load_builtin(tables, &call->context.rules);
	call->operand_count--;
	return tables_load(tables, *call->operands++, &call->context.rules);
}

int main(int argc, char **argv)
{
	static struct tables tables;
	struct call *call = tool_start(&enctable.usage, argc, argv);

	tool_take_modifier(call, KEY_TABLE_MOD);
	if (call->operand_count > 2)
		die_miscalled(
		    "%.60s: one table at a time; quote a name that has spaces", call->operands[2]);
	if (!load(call, &tables))
		die(STATUS_FAILED);
	tables.die = record_text(&call->options, KEY_DIE);
	call->context.tables = &tables;
	bool filters = call->operand_count > 0 ? is_dash(call->operands[0]) : input_is_wanted(call);

	if (option_flag(call, KEY_CHECK))
		check(&tables);
	else if (option_flag(call, KEY_LIST))
		list(&tables);
	else if (option_flag(call, KEY_ODDS) && (filters || call->context.called_count > 0))
		die_miscalled(
		    "--odds is for one table, with no stream and no --rolled; name the table, or give -n 1");
	else if (filters)
		filter_run(&enctable, call);
	else
		roll_directly(call, &tables);
	return tool_finish(call);
}
