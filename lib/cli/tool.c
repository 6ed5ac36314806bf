#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/tool.h"

static void out_of_memory(void)
{
	write_whole(STDERR_FILENO, span_of(program));
	write_whole(STDERR_FILENO, span_of(": out of memory\n"));
	exit(STATUS_FAILED);
}

const char *tool_rules_path(const struct call *call)
{
	return record_has(&call->options, KEY_RULES) ? option_string(call, KEY_RULES)
	                                             : getenv("OVERLAND_RULES");
}

void tool_load_rules(struct call *call, const char *path)
{
	if (path == NULL || *path == '\0')
		return;
	call->rules_given = true;
	if (!house_load(&call->game.rules, path))
		die(STATUS_FAILED);
	house_mark(&call->game.rules, call->game.mark);
}

static void start_dice(struct call *call)
{
	struct game *game = &call->game;

	game->trial = 1;
	game->trials = record_int(&call->options, KEY_COUNT, 1);
	game->stepwise = option_flag(call, KEY_STEPWISE);
	game->unique = option_flag(call, KEY_UNIQUE);
	if ((game->seed_given = record_has(&call->options, KEY_SEED)))
		game_seed(game, record_text(&call->options, KEY_SEED));
	else if (!game_unseed(game))
		die(STATUS_FAILED);
	if (option_flag(call, KEY_ODDS) && game->trials > 1)
		die_miscalled("--odds are exact, and need no trials; leave out -n");
}

static enum format format_of(const struct call *call)
{
	int given =
	    record_int(&call->options, KEY_OUTPUT, record_int(&call->options, KEY_STORY, -1));

	if (given >= 0)
		return (enum format)given;
	return call->usage->tells_story || isatty(STDOUT_FILENO) ? FORMAT_TEXT : FORMAT_RECORDS;
}

struct call *tool_start(const struct usage *usage, int argc, char **argv)
{
	static struct call call;

	program = usage->name;
	memory_exhausted = out_of_memory;
	call.usage = usage;
	options_parse(&call, argc, argv);
	output_open(&call, format_of(&call));
	rules_standard(&call.game.rules);
	if (option_flag(&call, KEY_HELP)) {
		options_help(&call, &output);
	} else if (option_flag(&call, KEY_VERSION)) {
		buffer_printf(&output, "%s (Overland) " OVERLAND_VERSION "\n", usage->name);
	} else {
		if (options_find(&call, KEY_SHOW_RULES) != NULL)
			tool_load_rules(&call, tool_rules_path(&call));
		start_dice(&call);
		if (!option_flag(&call, KEY_SHOW_RULES))
			return &call;
		house_show(&output, &call.game.rules);
	}
	output_close();
	exit(STATUS_DONE);
}

void tool_check(const struct call *call)
{
	if (faulted)
		die(call->game.dice.called.refused.sides != 0 ? STATUS_MISCALLED : STATUS_FAILED);
}

void tool_pace(const struct call *call)
{
	output_hold(call->game.called_next < call->game.called_count);
}

void tool_refuse_operand(const struct call *call, const char *operand)
{
	if (!faulted)
		fail("unexpected operand; see %s --help", program);
	fault_prefix("%.*s: ", BRIEF(span_of(operand)));
	options_suggest(call, operand);
	die(STATUS_MISCALLED);
}

int tool_finish(struct call *call)
{
	struct game *game = &call->game;

	tool_check(call);
	output_close();
	for (; game->called_next < game->called_count; game->called_next++)
		game->spare += game->called[game->called_next].count;
	if (game->spare > 0)
		complain("note: %d result%s given with --rolled went unused", game->spare,
		    plural(game->spare));
	return STATUS_DONE;
}

bool input_is_wanted(const struct call *call)
{
	struct stat in;

	if (call->operand_count > 0 || record_has(&call->options, KEY_COUNT) ||
	    record_has(&call->options, KEY_AFTER))
		return false;
	return fstat(STDIN_FILENO, &in) == 0 &&
	    (S_ISFIFO(in.st_mode) || S_ISSOCK(in.st_mode) || S_ISREG(in.st_mode));
}

void input_open(struct reader *reader, const char *path)
{
	struct stat in, out;

	if (is_dash(path))
		reader_attach(reader, STDIN_FILENO, "stdin");
	else if (!reader_open(reader, path))
		die(STATUS_FAILED);
	if (fstat(reader->fd, &in) == 0 && fstat(STDOUT_FILENO, &out) == 0 && S_ISREG(in.st_mode) &&
	    in.st_dev == out.st_dev && in.st_ino == out.st_ino)
		die_failed("%s: the input is also the output; write to another file", reader->name);
	reader->before_read = output_flush;
	output_expect_any_key();
}

/* At a terminal, whatever emptied the pipe has had its say already. */
void input_close(struct reader *reader, bool may_be_empty)
{
	reader_close(reader);
	if (faulted)
		reader_blame(reader);
	else if (reader->taken == 0 && !may_be_empty && isatty(STDERR_FILENO))
		exit(STATUS_FAILED);
	else if (reader->taken == 0 && !may_be_empty)
		die_failed(
		    "standard input is empty, so nothing was rolled; -n 1 rolls once, and - allows empty input");
}
