#include "cli/assumed.h"
#include "cli/complain.h"

void assumed_note(const struct map *map)
{
	struct buffer list = { 0 };

	map_list_assumed(map, &list);
	if (list.used > 0)
		complain("note: %.*s", SPAN(buffer_span(&list)));
	buffer_free(&list);
}
