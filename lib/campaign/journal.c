#include <libgen.h>
#include <stdlib.h>

#include "campaign/journal.h"

enum when { ANY_TIME, DAY_OPEN };

/* What each event needs. One that isn't here has no place in a journal. */
static const struct form_of_event {
	bool known;
	enum when when;
	enum key needs[6];
} forms[EVENT_NONE + 1] = {
	[EVENT_START] = { true, ANY_TIME, { KEY_HEX, KEY_BELIEVED, KEY_PARTY, KEY_FOOD } },
	[EVENT_DAY] = { true, ANY_TIME, { KEY_DAY, KEY_BUDGET } },
	[EVENT_SCOUT] = { true, DAY_OPEN, { KEY_DAY, KEY_STEP, KEY_RATIONS } },
	[EVENT_HUNT] = { true, DAY_OPEN, { KEY_DAY, KEY_STEP, KEY_RATIONS } },
	[EVENT_ENTER] = { true, DAY_OPEN, { KEY_DAY, KEY_STEP, KEY_LEFT, KEY_HEX, KEY_BELIEVED } },
	[EVENT_EXPLORE] = { true, DAY_OPEN, { KEY_DAY, KEY_STEP, KEY_LEFT } },
	[EVENT_PARTIAL] = { true, DAY_OPEN,
	    { KEY_DAY, KEY_STEP, KEY_LEFT, KEY_HEX, KEY_PROGRESS } },
	[EVENT_MOUNT] = { true, DAY_OPEN, { KEY_DAY, KEY_STEP, KEY_DIED } },
	[EVENT_REST] = { true, DAY_OPEN, { KEY_DAY, KEY_STEP, KEY_FOOD, KEY_FATIGUE } },
	[EVENT_BLOCKED] = { true, DAY_OPEN, { KEY_HEADING } },
	[EVENT_HALT] = { true, ANY_TIME, { KEY_HALT } },
	[EVENT_NOTE] = { true, ANY_TIME, { KEY_TEXT } },
	[EVENT_REROLL] = { true, ANY_TIME, { KEY_SALT } },
	[EVENT_PLAYED] = { true, ANY_TIME, { KEY_DATE } },
	[EVENT_RETRACTION] = { true, ANY_TIME, { KEY_DAY } },
	[EVENT_TALK] = { true, ANY_TIME, { KEY_REACTION } },
	[EVENT_FOLLOW] = { true, ANY_TIME, { KEY_LAIR } },
	[EVENT_ORDER] = { .known = true },
	[EVENT_SET] = { .known = true },
	[EVENT_RESUME] = { .known = true },
	[EVENT_CHANGE] = { .known = true },
	[EVENT_POSTED] = { .known = true },
};

static void read_path(
    const struct journal *journal, const struct record *record, enum key key, char **stored)
{
	const char *slash = strrchr(journal->path, '/');
	struct span path = record_text(record, key);
	struct buffer full = { 0 };

	if (path.length == 0)
		return;
	buffer_printf(&full, "%.*s%.*s",
	    SPAN(span_between(
	        journal->path, slash == NULL || path.text[0] == '/' ? journal->path : slash + 1)),
	    SPAN(path));
	free(*stored);
	*stored = full.data;
}

void journal_read_files(struct journal *journal, const struct record *record)
{
	read_path(journal, record, KEY_WORLD, &journal->world);
	read_path(journal, record, KEY_TABLES, &journal->tables);
	read_path(journal, record, KEY_HEX_KEY, &journal->key);
	read_path(journal, record, KEY_RULES, &journal->rules);
	journal->rules_changed |=
	    record_has(record, KEY_RULES) && record_event(record) != EVENT_JOURNAL;
	journal->builtin =
	    record_int(record, KEY_BUILTIN, journal->builtin && !record_has(record, KEY_TABLES));
	if (record_has(record, KEY_SEASON)) {
		free(journal->season);
		journal->season = memory_string(record_text(record, KEY_SEASON));
	}
}

static bool check_keys(const struct record *record)
{
	for (const struct field *field = record->fields; field < record->fields + record->count;
	     field++)
		if (field->key == KEY_UNKNOWN)
			return fail(
			    "%.*s: unknown key; correct it, or remove it", BRIEF(field->name));
	return true;
}

bool journal_check_format(const struct record *record)
{
	int format = record_int(record, KEY_FORMAT, 0);

	return format <= JOURNAL_FORMAT ||
	    fail("format=%d is newer than this program reads (%d); upgrade Overland", format,
	        JOURNAL_FORMAT);
}

bool journal_read_header(struct journal *journal, const struct record *record)
{
	if (!journal_check_format(record) || faulted)
		return false;
	if (record_event(record) != EVENT_JOURNAL || !record_has(record, KEY_FORMAT) ||
	    record_text(record, KEY_SEED).length == 0)
		return fail(
		    "not a journal: the first record must be event=journal, with format and seed; trek init starts one");
	journal->seed = memory_string(record_text(record, KEY_SEED));
	if (record_has(record, KEY_WORLD_SEED))
		journal->world_seed = memory_string(record_text(record, KEY_WORLD_SEED));
	journal_read_files(journal, record);
	return check_keys(record);
}

bool journal_read_first(struct journal *journal, struct records *in)
{
	in->needs_ends = true;
	if (!records_next(in))
		return fail("%s: empty, so not a journal; trek init starts one", in->reader.name);
	return journal_read_header(journal, &in->record) || reader_blame(&in->reader);
}

static bool check_order(const struct record *record, enum event event, const struct party *party)
{
	int due = party->day + (event == EVENT_DAY), day = record_int(record, KEY_DAY, due);

	if (event == EVENT_DAY && party->open)
		return fail(
		    "day %d has not ended; a record is missing or out of order", party->day);
	if (day != due && event != EVENT_RETRACTION)
		return fail(
		    "day=%d where day %d was due; a record is missing or out of order", day, due);
	if (forms[event].when == DAY_OPEN && !party->open)
		return fail("event=%s falls between days; a record is missing or out of order",
		    event_words[event]);
	if (record_int(record, KEY_STEP, party->step + 1) != party->step + 1)
		return fail(
		    "step %d was due; a record is missing or out of order", party->step + 1);
	return !faulted;
}

static bool check_record(
    const struct record *record, enum event event, const struct party *party, bool mapped)
{
	if (!forms[event].known)
		return fail(
		    "event=%.*s has no place in a journal; correct it, or start the line with #",
		    BRIEF(record_text(record, KEY_EVENT)));
	if ((event == EVENT_START) != (party->members == 0))
		return fail("event=start must be the second record, and come only once");
	for (const enum key *key = forms[event].needs; *key != KEY_UNKNOWN; key++) {
		enum key needed =
		    !mapped && (*key == KEY_HEX || *key == KEY_BELIEVED) ? KEY_TERRAIN : *key;

		if (!record_has(record, needed))
			return fail("event=%s needs %s=", event_words[event], keys[needed].name);
	}
	if (!mapped && !record_has(record, KEY_WORLD) &&
	    (record_has(record, KEY_HEX) || record_has(record, KEY_BELIEVED)))
		return fail(
		    "a hex needs a map, and this journal names no world=; remove one or add the other");
	if (record_has(record, KEY_AT) && !record_hex(record, KEY_AT, &(struct hex){ 0, 0 }))
		return false;
	return check_keys(record) && check_order(record, event, party);
}

static void keep_books(struct journal *journal, const struct reader *reader,
    const struct record *record, enum event event)
{
	struct bookmark here = { reader->offset, reader->line - 1 };

	if (event == EVENT_CHANGE) {
		struct span command = record_text(record, KEY_COMMAND);

		journal->last_change = here;
		journal->at_table = span_is(command, "go") || span_is(command, "camp") ||
		    (journal->at_table && !span_is(command, "day"));
	}
	if (event == EVENT_SET)
		journal_read_files(journal, record);
	if (event == EVENT_PLAYED && journal->date.length > 0)
		journal->date_played |= span_equal(record_text(record, KEY_DATE), journal->date);
	if (event == EVENT_POSTED && record_flag(record, KEY_PLAYERS) == journal->for_players) {
		journal->last_post = journal->unposted;
		journal->unposted = here;
	}
}

bool journal_read_rest(
    struct journal *journal, struct records *in, struct state *state, struct scene *scene)
{
	while (records_next(in)) {
		enum event event = record_event(&in->record);

		if (!check_record(&in->record, event, &state->party, journal->world != NULL) ||
		    event == EVENT_RETRACTION)
			continue;
		keep_books(journal, &in->reader, &in->record, event);
		state_apply(state, &in->record, event);
		if (event == EVENT_ORDER && record_has(&in->record, KEY_ROUTE))
			state->route_line = in->reader.line;
		scene_apply(scene, &in->record, event);
	}
	journal->lines = in->reader.line;
	if (state->party.members == 0)
		fail("the journal has no event=start");
	return !faulted || reader_blame(&in->reader);
}

/* Only the folders are resolved, so that a link to the file stays a link. */
static char *real_folder(const char *path, struct buffer *out)
{
	char *copy = memory_string(span_of(path)), *folder = realpath(dirname(copy), NULL);

	if (folder == NULL)
		fail_system(path);
	buffer_printf(out, "%s/", folder == NULL || folder[1] == '\0' ? "" : folder);
	free(folder);
	free(copy);
	return out->data;
}

char *journal_relative(const char *journal_path, const char *named)
{
	struct span name = span_of(named);

	while (name.length > 1 && span_take_suffix(&name, "/"))
		continue;
	char *file = memory_string(name);
	struct buffer from = { 0 }, to = { 0 }, path = { 0 };
	const char *here = real_folder(journal_path, &from), *there = real_folder(file, &to),
	           *slash = strrchr(file, '/');
	size_t shared = 0;

	for (size_t i = 0; here[i] != '\0' && here[i] == there[i]; i++)
		shared = here[i] == '/' ? i + 1 : shared;
	for (const char *at = here + shared; *at != '\0'; at++)
		buffer_puts(&path, *at == '/' ? "../" : "");
	/* With nothing in common but the root, the two will not be moved together. */
	if (shared == 1)
		path.used = shared = 0;
	buffer_printf(&path, "%s%s", there + shared, slash == NULL ? file : slash + 1);
	buffer_free(&from);
	buffer_free(&to);
	free(file);
	return path.data;
}

void journal_free(struct journal *journal)
{
	free(journal->seed);
	free(journal->world);
	free(journal->tables);
	free(journal->rules);
	free(journal->key);
	free(journal->world_seed);
	free(journal->season);
	*journal = (struct journal){
		.path = journal->path, .date = journal->date, .for_players = journal->for_players
	};
}
