#!/usr/bin/env bats
# Getting lost.

load helper

@test "2 or less holds the course" {
	gives 'on-course|on-course|strayed|strayed|strayed|strayed' lostroll -n 6 -r 1 -r 2 -r 3 -r 4 -r 5 -r 6 -p nav
}

@test "each modifier" {
	gives 2 lostroll --lost -p nav_mod
	gives 1 lostroll --weather bad -p nav_mod
	gives 1 lostroll --weather murderous -p nav_mod
	gives 1 lostroll --no-map -p nav_mod
	gives 1 lostroll forest -p nav_mod
	gives 1 lostroll --view obscured -p nav_mod
	gives 0 lostroll jungle --view open -p nav_mod
	gives -1 lostroll --good-map -p nav_mod
	gives -1 lostroll --knowledge -p nav_mod
	gives -1 lostroll --visited -p nav_mod
	gives -2 lostroll --path -p nav_mod
	gives -6 lostroll --landmark -p nav_mod
	gives -8 lostroll --road -p nav_mod
	gives -8 lostroll clear+road+path+landmark -p nav_mod
	gives 3 lostroll --modifier 3 -p nav_mod
	gives -3 lostroll -3 -p nav_mod
	fails 2 contradicts lostroll --no-map --good-map
}

@test "no face passes or fails by itself" {
	gives strayed lostroll --lost -r 1 -p nav
	gives on-course lostroll --road -r 6 -p nav
}

@test "each face of the wander, and the heading that it makes" {
	gives 'little-left nw|little-left nw|far-left sw|little-right ne|little-right ne|far-right se' \
		lostroll --heading n -n 6 -r 6,1 -r 6,2 -r 6,3 -r 6,4 -r 6,5 -r 6,6 -p wander,went
	gives 'ne|sw|e' lostroll --heading e -n 3 -r 6,1 -r 6,6 -r 1 -p went
}

@test "lost ends with a success, and astray doesn't" {
	gives '0 yes yes|-4 no yes|0 no yes' lostroll clear clear+landmark clear -r 6,1 -r 6 -r 1 -p nav_mod,lost,astray
	gives 'yes|no' lostroll clear clear+landmark+castle -r 6,1 -r 1 -p astray
	gives '2 no|0 no' lostroll --lost --landmark -m 6 clear:2 -r 1 -r 1 -p nav_mod,lost --rules <(echo navigation.target 3)
}

@test "the night's check tells only on a success" {
	gives 'on-track no' lostroll --rest -r 2 -p nav,lost
	gives 'unsure no' lostroll --rest -r 3 -p nav,lost
	gives 'lost no yes' lostroll --rest --astray -r 2 -p nav,lost,astray
	gives 'unsure yes' lostroll --rest --lost -r 1 -p nav,lost
}

@test "a crossing of several days has one check" {
	hexday --scout --weather murderous swamp | lostroll -p nav,event | gives 'partial|rest|rest|rest' cut -f 2
}

@test "the state is carried from records that pass through, but not across trials" {
	printf 'event=enter terrain=clear nav=strayed lost=yes astray=yes\nevent=enter terrain=clear\n' | gives 2 lostroll -p nav_mod
	printf 'trial=1 terrain=clear\ntrial=2 terrain=clear\n' | gives '0|0' lostroll -r 6,1 -p nav_mod
}

@test "the referee is told when recovery is impossible" {
	has 'No roll can set them right' "$(lostroll -r 6,1 -f text)"
	lacks 'No roll' "$(lostroll --good-map -r 6,1 -f text)"
}

@test "in bulk" {
	lostroll -n 20000 -s 1 -p nav | fair on-course=1/3 strayed=2/3
	lostroll -n 20000 -s 1 -p wander | fair little-left=1/3 far-left=1/6 little-right=1/3 far-right=1/6
	lostroll clear:4 -n 20000 -s 1 -p step,astray | sed -n 's/^4.//p' | fair no=1/81 yes=80/81
}

@test "a day of bearings cures --lost" {
	hexday --bearings clear | gives '0|0|0' lostroll --lost -r 1 -r 1 -r 1 -p nav_mod
}
