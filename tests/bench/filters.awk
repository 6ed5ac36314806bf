# The peer for the filters: mawk -v tool=NAME -f filters.awk
# It splits each record into keys, rolls, and appends the main results. It checks nothing.
function d(sides) { return 1 + int(sides * rand()) }

BEGIN {
	srand()
	split("far-left little-left little-left little-right little-right far-right", wanders)
	split("cleric magic-user elf fighter fighter fighter", owners)
	split("chaotic neutral neutral neutral lawful lawful", alignments)
	split("wolves goblins boars elves bandits ogres", creatures)
	safe["swamp"] = safe["jungle"] = safe["mountains"] = 3
	safe["forest"] = safe["hills"] = safe["desert"] = safe["barren"] = 4
}

{
	delete key
	for (i = NF; i > 0; i--) {
		cut = index($i, "=")
		key[substr($i, 1, cut - 1)] = substr($i, cut + 1)
	}
	event = key["event"]
	if (event != "enter" && event != "rest") {
		print
	} else if (tool == "lostroll") {
		roll = d(6)
		mod = 2 * lost + (key["weather"] != "fair") + (key["view"] == "obscured") - 8 * ("road" in key)
		lost = roll + mod > 2
		print $0, "nav=" (lost ? "strayed wander=" wanders[d(6)] : "on-course"), "nav_roll=" roll, "nav_mod=" mod, "lost=" (lost ? "yes" : "no")
	} else if (tool == "encdie") {
		roll = d(6)
		met = roll > (key["terrain"] in safe ? safe[key["terrain"]] : 5)
		print $0, "enc=" (met ? "encounter" : roll > 2 ? "nothing" : roll > 1 ? "forage" : "omen"), "enc_roll=" roll
	} else if (tool == "castle" && "castle" in key) {
		print $0, "owner=" owners[d(6)], "level=" 8 + d(20), "alignment=" alignments[d(6)], "patrol=" d(6) + d(6), "stance=" (d(6) < 4 ? "pursue" : "ignore")
	} else if (tool == "castle" || key["enc"] != "encounter") {
		print
	} else if (tool == "encdist") {
		print $0, "distance=" 10 * (event == "rest" ? d(4) : d(6) + d(6) + d(6) + d(6)), "unit=yd"
	} else if (tool == "reaction") {
		first = d(6) + d(6)
		second = d(6) + d(6)
		print $0, "reaction=" (second < 6 ? "attack" : second < 9 ? "leave" : "friendly"), "reaction_rolls=" first "," second
	} else {
		print $0, "creature=\"" d(6) + d(6), creatures[d(6)] "\""
	}
}
