#!/usr/bin/env bats
# The general roller.

load helper

@test "arithmetic" {
	while read -r total dice; do
		gives "$total" roll "$dice"
	done <<-EOF
		5 2d1+3d1
		21 1+2d1x10
		20 2D1×10
		-2 1d1-3
		6 2d1kh1+5
		30 (1+2d1)*10
		3 7d1/2
		-4 -7d1/2
		-4 7d1/(0-2)
		0 5d1-3-2
		3 d1 - -2
		12 3*4d1
		999999999999999 999999999999998+d1
	EOF
}

@test "each kind of die, with real dice" {
	while read -r total dice faces; do
		gives "$total" roll "$dice" -r "$faces"
	done <<-EOF
		13 3d6 13
		100 d% 100
		35 d66 35
		1 4dF 1,0,-1,1
		14 4d6kh3 6,2,5,3
		14 4d6dl1 6,2,5,3
		10 4d6dh 6,2,5,3
		5 4d6kl2 6,2,5,3
		8 4d6k2 4,4,4,1
		17 2d20kh 3,17
		3 2d20kl 3,17
		19 2d6! 6,6,4,3
		5 2d6ro1 1,1,4
		1 2-in-6 2
		0 2-in-6 3
	EOF
	fails 2 'impossible on a d66' roll d66 -r 17
	gives '14 6,2,5,3 2' roll 4d6kh3 -r 6,2,5,3 -p total,rolls,dropped
	gives '4d6kh3: 14 (rolled 6, 2, 5, 3; dropping 2)' env NO_COLOR=1 "$BUILD/tests/helpers/on_terminal" 'roll 4d6kh3 -r 6,2,5,3'
}

@test "operands join across an operator, and lines of input are rolled" {
	gives 5 roll 3d1 + 2
	gives 0 roll d1 -1
	gives -1 roll -d1
	gives '3|1' roll 3d1 d1
	printf '2d1\n\n# why\n3d1 + 1\r\n' | gives '2|4' roll
	printf '2d1\n' | gives '2|2' roll -n 2 -
}

@test "nothing is ignored or guessed" {
	while IFS='|' read -r dice message; do
		fails 2 "$message" roll d6 "$dice"
	done <<-EOF
		1d6+|expected dice or a number
		foo|expected + - * / or the end
		3d6foo|at "foo"
		(d6|expected )
		d6)|at ")"
		1d1!|explode for ever
		99999999999d6|100,000 dice
		0d6|at least one die
		d0|number of sides
		4d6kh5|no more than are rolled
		3x4d6|write 3*4d6
		3d6>4|rollers disagree
		4d6d1|write 4d6dl1
		2d6r1|write 2d6ro1
		4d6!kh3|rollers disagree
		7-in-6|more than the die
		d6/0|division by zero
		6/(d6-1)|division by zero
		d6*999999999999999|could pass the limit
		d6+99999999999999999999999|could pass the limit
		1.5|at ".5"
		20|did you mean d20
	EOF
	echo '3d6>=4' | fails 1 'stdin:1: ' roll
}

@test "one seed gives the same totals in bulk, singly and in every format" {
	for dice in 3d6 d20+5 4d6kh3 2d6x10 '3d6!' d8+d12 2d6-d8*d6 d1 20d1 d66 2-in-6 d6-9 d10000 d1000000 d6*9999999; do
		roll -s 1 -n 40000 "$dice" >bulk
		roll -s 1 -n 40000 "$dice" -p total | cmp - bulk
		gives "$(head -n 1 bulk)" roll -s 1 "$dice"
	done
}

@test "in bulk" {
	roll -s 1 -n 100000 2d3 | fair 2=1/9 3=2/9 4=3/9 5=2/9 6=1/9
	roll -s 1 -n 100000 2d4kh | fair 1=1/16 2=3/16 3=5/16 4=7/16
	roll -s 1 -n 100000 d3ro1 | fair 1=1/9 2=4/9 3=4/9
}

@test "odds keep their far tails" {
	roll --odds 100d100 -p value,percent | gives '100 1.000000e-198|101 1.000000e-196|102 5.050000e-195|10000 1.000000e-198' sed -n "1,3p;\$p"
	roll --odds 50d20kh10 -p value,percent | gives '10 8.881784e-64' sed -n 1p
	roll --odds 4d6kh3 -p value,chance | gives '3 1/1296|18 7/432' sed -n "1p;\$p"
	roll --odds 'd6!' -p value,chance,remainder | gives '5 1/6 1.000000e-10|7 1/36 1.000000e-10' sed -n 5,6p
}
