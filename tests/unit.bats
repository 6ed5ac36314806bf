#!/usr/bin/env bats
# The tests that are written in C.

load helper

@test "SipHash gives its published vectors" {
	"$BUILD/tests/unit/siphash"
}

@test "dice from one word are fair, in runs as singly" {
	"$BUILD/tests/unit/stream"
}

@test "random expressions' odds match the enumerator and sampling" {
	"$BUILD/tests/unit/odds"
}

@test "any text survives a record" {
	"$BUILD/tests/unit/records"
}

@test "no unlisted key reaches the players" {
	"$BUILD/tests/unit/secrets"
}

@test "steering finds a cheapest way on random maps" {
	"$BUILD/tests/unit/steering"
}
