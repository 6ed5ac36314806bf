#!/usr/bin/env bats
# Quests: loadout and journey.

load helper

@test "rations are 1 load a day for each five people" {
	gives 6 loadout --party 5 --days 6 -p group_load
	gives 12 loadout --party 6 --days 6 -p group_load
	gives 6 loadout --party 1 --days 6 -p ration_load
}

@test "each kind of gear, and each load" {
	for row in none:'0 0' light:'1 1' basic:'3 2' full:'7 3'; do
		gives "${row#*:}" loadout --party 7 --gear "${row%:*}" -p group_load,rest_dice
	done
	gives 3,5,7,10 loadout --load light,medium,packed,max -p free
	fails 2 '2 loads for a party of 3' loadout --party 3 --load light,max
}

@test "animals carry first, members share evenly, and the rest is over" {
	gives '9 9 0,0,0,0 0' loadout --party 4 --days 6 --gear basic --pack 1 -p group_load,on_animals,shares,over
	gives '5 2,2,1 3,3,4' loadout --party 3 --days 10 --riding 1 -p on_animals,shares,free
	gives '3,7 0,3 0' loadout --days 10 --load light,max -p shares,free,over
	gives '3,3 4' loadout --party 2 --days 10 --load light -p shares,over
	has "4 load doesn't fit" "$(loadout --party 2 --days 10 --load light -f text)"
}

@test "each factor adds or takes a die, and the pool shows it" {
	for option in --bold --weak-spot --friends '--tier lower' '--modifier 1'; do
		gives 2 sh -c "journey $option -p pool"
	done
	for option in --complex --defended --rivals '--tier higher' -1; do
		gives 0 sh -c "journey $option -p pool"
	done
	has '3 dice (1, bold +1, rivals -1, your ruling +2): 1, 2, 3.' "$(journey --bold --rivals +2 -r 1,2,3 -f text)"
}

@test "each face, and criticals" {
	gives 'setback 1 desperate|setback 1 desperate|setback 1 desperate|trouble 2 risky|trouble 2 risky|smooth 2 controlled' \
		journey -n 6 -r 1 -r 2 -r 3 -r 4 -r 5 -r 6 -p outcome,ticks,start
	gives 'critical controlled|smooth controlled' journey +2 -n 2 -r 6,1,6 -r 5,6,5 -p outcome,start
}

@test "with no dice or fewer, the lower of two, and no critical" {
	gives 'smooth|setback|trouble' journey --complex -n 3 -r 6,6 -r 6,3 -r 4,5 -p outcome
	gives '-2 smooth' journey -3 -r 6,6 -p pool,outcome
}

@test "effect, rush and trade" {
	gives 1 journey --effect limited -r 6 -p ticks
	gives '3|1' journey --effect great -n 2 -r 4 -r 3 -p ticks
	gives desperate journey --rushed -p position
	gives desperate journey --position desperate --rushed -p position
	gives 'desperate great 3' journey --trade effect -r 6 -p position,effect,ticks
	gives 'controlled limited' journey --trade position -p position,effect
	fails 2 'no step left' journey --rushed --trade effect
	fails 2 'no step left' journey --effect great --trade effect
	fails 2 'no step left' journey --position controlled --trade position
	fails 2 'no step left' journey --effect limited --trade position
}

@test "in bulk" {
	journey -1 -n 20000 -s 1 -p outcome | fair setback=27/36 trouble=8/36 smooth=1/36
	journey +1 -n 20000 -s 1 -p outcome | fair setback=9/36 trouble=16/36 smooth=10/36 critical=1/36
	journey +3 -n 20000 -s 1 -p outcome | fair setback=81/1296 trouble=544/1296 smooth=500/1296 critical=171/1296
}

@test "a whole quest, from nothing but its log" {
	loadout --days 6 | journey --goal 'Find the horn' --to 'the barrows' --eat 2 -r 5 >quest.log
	for call in '--challenge 2' '--hunt 1' '--eat 7 -r 1' '--goal Flee --clock 6 --challenge 0' '--effect great -r 6'; do
		sh -c "journey --after quest.log $call >>quest.log"
	done
	gives '2 8 4  no Find the horn|4 8 4  no Find the horn|4 8 5  no Find the horn|5 8 0 2 no Find the horn|5 6 0  no Flee|6 6 0  yes Flee' \
		recap quest.log -p filled,clock,ration_days,hungry,done,goal
	has 'to="the barrows"' "$(tail -n 1 quest.log)"
	fails 1 'the quest is done' journey --after quest.log
	fails 1 'the quest is done' journey --challenge 1 <quest.log
	fails 1 'has filled 6' journey --after quest.log --clock 5
	gives '8 9' journey --after quest.log --clock 9 -r 4 -p filled,clock
	has 'the quest is done' "$(recap quest.log)"
}

@test "both clocks are drawn" {
	loadout --days 6 | journey --eat 2 -r 4 -f text >text
	has 'Quest   [##......] 2 of 8' "$(cat text)"
	has 'Rations [####..] 4 of 6 days left' "$(cat text)"
}

@test "each roll of a seeded quest has its own dice" {
	journey -s 1 --clock 1000 +9 >log
	for _ in 1 2 3 4; do journey --after log +9 >>log; done
	recap log -p rolls | sort -u | gives 5 grep -c .
}

@test "a damaged log or a muddled call changes nothing" {
	echo 'event=journey filled=9 clock=8' >log
	fails 1 'log:1: filled=9 is more than clock=8' journey --after log
	echo 'event=journey filled=two clock=8' >log
	fails 1 'log:1: filled=two' journey --after log
	echo 'event=journey goal=x' >log
	fails 1 'needs clock=' journey --after log
	fails 1 'no rations to count' journey --eat 1
	fails 2 'makes none' journey --challenge 1 --bold
	loadout | fails 2 'impossible on a d6' journey -r 7
}
