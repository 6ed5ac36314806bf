# The peer for roll: mawk -v n=COUNT -v dice=EXPRESSION -f dice.awk
# Each loop is written out by hand, as someone who wanted speed would write it.
BEGIN {
	srand()
	if (dice == "3d6")
		while (n--) print 3 + int(6 * rand()) + int(6 * rand()) + int(6 * rand())
	else if (dice == "d20+5")
		while (n--) print 6 + int(20 * rand())
	else if (dice == "2d6x10")
		while (n--) print 10 * (2 + int(6 * rand()) + int(6 * rand()))
	else if (dice == "d8+d12")
		while (n--) print 2 + int(8 * rand()) + int(12 * rand())
	else if (dice == "4d6kh3")
		while (n--) {
			sum = least = int(6 * rand())
			for (i = 1; i < 4; i++) {
				sum += face = int(6 * rand())
				if (face < least) least = face
			}
			print 3 + sum - least
		}
	else if (dice == "10d10!")
		while (n--) {
			for (sum = i = 0; i < 10; i += face < 10) sum += face = 1 + int(10 * rand())
			print sum
		}
}
