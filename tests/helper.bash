# Each test runs in an empty folder with the example files, and meets the tools as a user does.

ROOT=$(cd "$BATS_TEST_DIRNAME/.." && pwd)
BUILD=${BUILD:-$ROOT/build}

setup() {
	PATH=$BUILD/bin:$PATH
	export LC_ALL=C TZ=UTC0 ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99
	unset OVERLAND_RULES NO_COLOR MAKEFLAGS MAKELEVEL
	set -o pipefail
	cd "$BATS_TEST_TMPDIR" || return
	cp "$ROOT"/man/examples/* .
	exec </dev/null
}

same() {
	[ "$1" = "$2" ] || {
		printf 'expected: %s\n     got: %s\n' "$1" "$2"
		return 1
	}
}

has() {
	[[ $2 == *"$1"* ]] || {
		printf 'expected to find: %s\n              in: %s\n' "$1" "$2"
		return 1
	}
}

lacks() {
	[[ $2 != *"$1"* ]] || {
		printf 'expected no: %s\n         in: %s\n' "$1" "$2"
		return 1
	}
}

# gives EXPECTED COMMAND ...: with a space for each tab and a | between lines
gives() {
	local expected=$1 got
	shift
	got=$("$@") || return
	got=${got//$'\t'/ }
	same "$expected" "${got//$'\n'/|}"
}

# fails STATUS MESSAGE COMMAND ...: and prints nothing else
fails() {
	local expected=$1 message=$2 status=0
	shift 2
	"$@" >stdout 2>stderr || status=$?
	has "$message" "$(cat stderr)" && same "$expected" "$status" && same '' "$(head -c 200 stdout)"
}

# fair VALUE=CHANCE ...: the lines of standard input are these, each within five standard deviations
fair() {
	awk -v claims="$*" '
		{ seen[$0]++ }
		END {
			for (i = split(claims, claim, " "); i > 0; i--) {
				split(claim[i], part, "[=/]")
				p = part[2] / part[3]
				counted += seen[part[1]]
				if ((seen[part[1]] - NR * p) ^ 2 > 25 * NR * p * (1 - p))
					bad = bad " " claim[i] " came " seen[part[1]] + 0 " times;"
			}
			if (bad == "" && counted == NR && NR >= 1000)
				exit 0
			print "of " NR ":" bad " " NR - counted " were something else"
			exit 1
		}'
}

# As cron runs a job: /bin/sh, a bare environment, and an empty pipe for standard input.
cron() {
	: | env -i PATH="$BUILD/bin:/usr/bin:/bin" HOME="$PWD" /bin/sh -c "$1"
}

on_terminal() {
	TERM=xterm "$BUILD/tests/helpers/on_terminal" "$1"
}

# Sanitizers reserve more address space than any cap allows.
is_sanitized() {
	grep -q __asan_init "$BUILD/bin/roll"
}

# capped MIB COMMAND ...: under a cap on memory, and a loose one on time that stops a hang
capped() (
	is_sanitized || ulimit -v $(($1 * 1024))
	ulimit -t 120
	shift
	"$@"
)

# repeat COUNT TEXT
repeat() {
	awk -v count="$1" 'BEGIN { while (count--) printf "%s", ARGV[1]; exit }' "$2"
}

# A journal, party.log, on the example map.
start_party() {
	trek init party.log --world marches.txt --at 0204 --party 4 --rations 400 "$@" >/dev/null
}

# A rules file under which no check fails.
never_lost() {
	echo 'navigation.target 50' >sure.rules
}
