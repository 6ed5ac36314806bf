/* The sentences for trek look: a heading for each hex, and a line for each thing known of it. */
#include "campaign/tell_campaign.h"
#include "travel/walk.h"

static const char *where(const struct record *record)
{
	return record_flag(record, KEY_DOUBTFUL) ? ", perhaps elsewhere" : "";
}

static void say_field(
    struct page *page, const struct record *record, const char *name, enum key key)
{
	struct span text = record_text(record, key);

	if (!record_has(record, key))
		return;
	page_begin(page, 1);
	if (*name != '\0')
		page_say(page, "%s%s: ", name, where(record));
	page_say(page, "%.*s%s", SPAN(text), full_stop(text));
}

static void say_ground(struct teller *teller, const struct record *record)
{
	struct span name = record_text(record, record_has(record, KEY_NAME) ? KEY_NAME : KEY_TITLE);
	struct page *page = &teller->page;

	page_heading(page, "%.*s%s%.*s%s", SPAN(record_text(record, KEY_HEX)),
	    name.length > 0 ? " " : "", SPAN(name),
	    record_flag(record, KEY_DOUBTFUL) ? " (doubtful)" : "");
	page_begin(page, 1);
	if (record_flag(record, KEY_DOUBTFUL))
		page_say(page, "They mapped this while lost, so it may lie elsewhere.");
	page_begin(page, 1);
	if (!record_has(record, KEY_TERRAIN)) {
		page_say(page, "They have not seen it.");
		return;
	}
	if (record_has(record, KEY_PLACE))
		page_say(page, "A %.*s in ", SPAN(record_text(record, KEY_PLACE)));
	else
		page_say(page, "In ");
	say_terrain(page, record_text(record, KEY_TERRAIN));
	page_say(page, "%s%.*s.", record_has(record, KEY_WAYS) ? ", with " : "",
	    SPAN(record_text(record, KEY_WAYS)));
	if (!span_equal(name, record_text(record, KEY_TITLE)))
		say_field(page, record, "In the key", KEY_TITLE);
	say_field(page, record, "Hidden", KEY_HIDDEN);
}

static void say_owner(struct page *page, const struct record *record)
{
	if (record_has(record, KEY_ALIGNMENT))
		page_say(page, " %s", tell_word(record, KEY_ALIGNMENT));
	if (record_has(record, KEY_OWNER))
		page_say(page, " %s", tell_word(record, KEY_OWNER));
	if (record_has(record, KEY_LEVEL))
		page_say(page, " of level %d", record_int(record, KEY_LEVEL, 0));
}

static void say_entry(struct page *page, const struct record *record)
{
	page_begin(page, 1);
	page_say(page, "%.*s", SPAN(record_text(record, KEY_TEXT)));
	say_field(page, record, "Seen", KEY_SEEN);
	say_field(page, record, "Found", KEY_FEATURE);
	say_field(page, record, record_has(record, KEY_FEATURE) ? "" : "Found", KEY_FOUND);
	say_field(page, record, "Table", KEY_TABLE);
	page_begin(page, 1);
	if (record_has(record, KEY_DANGER))
		page_say(page, "Danger: %s.", tell_word(record, KEY_DANGER));
	page_begin(page, 1);
	if (record_has(record, KEY_ASK))
		page_say(page, "Play halts here. %.*s", SPAN(record_text(record, KEY_MET)));
}

static void say_happening(struct page *page, const struct record *record)
{
	struct span creature = tell_clause(record, KEY_CREATURE);
	int day = record_int(record, KEY_DAY, 0);

	page_begin(page, 1);
	page_say(
	    page, "%s %d%s: ", day > 0 ? "Day" : "Before day", day > 0 ? day : 1, where(record));
	if (record_has(record, KEY_TEXT)) {
		page_say(page, "%s %.*s",
		    record_flag(record, KEY_PUBLIC) ? "a rumour." : "a secret note.",
		    SPAN(record_text(record, KEY_TEXT)));
		return;
	}
	if (record_has(record, KEY_STANCE)) {
		page_say(page, "they met the patrol of a");
		say_owner(page, record);
		page_say(page, " (%s)", tell_word(record, KEY_STANCE));
	} else if (record_has(record, KEY_ENC)) {
		page_say(page, "they met %.*s%s",
		    SPAN(creature.length > 0 ? creature : span_of("something")),
		    record_flag(record, KEY_LAIR) ? ", in its lair" : "");
	} else {
		page_say(page, "the talk ended");
	}
	if (record_has(record, KEY_REACTION))
		page_say(page, " (%s)", reaction_names[record_int(record, KEY_REACTION, 0)]);
	page_say(page, ".");
}

void say_look(struct teller *teller, const struct record *record)
{
	if (teller_is_new_subject(teller, record_text(record, KEY_HEX)))
		say_ground(teller, record);
	else if (record_has(record, KEY_DAY))
		say_happening(&teller->page, record);
	else
		say_entry(&teller->page, record);
}
