# Reads a tool's help, and then each of its commands' help. See complete.sh.

# The words for an argument, or "FILE", or nothing if it is free text.
function choices(argument) {
	if (argument ~ /FILE|LOG|MAP|JOURNAL/)
		return "FILE"
	if (argument ~ /TERRAIN|HEX \.\.\.|SETTING/)
		return (argument ~ /SETTING/ ? "indoors wilderness undersea " : "") terrains
	if (argument !~ /^[a-z]/)
		return ""
	sub(/,\.\.\.$/, "", argument)
	gsub(/\|/, " ", argument)
	return argument
}

function plain(text) {
	gsub(/'/, "’", text)
	gsub(/[][\\]/, "", text)
	return text
}

/^usage: / {
	command[++pages] = $3 ~ /^[a-z]/ ? $3 : ""
	commands = commands " " command[pages]
	operands[pages] = choices($0)
}

/^  (-.,|   ) --/ {
	n = ++count[pages]
	letter[pages, n] = $1 ~ /^-.,$/ ? substr($1, 2, 1) : ""
	split(substr($0, 9), part, /  +/)
	takes[pages, n] = split(part[1], word, " ") > 1
	name[pages, n] = word[1]
	words[pages, n] = takes[pages, n] ? choices(word[2]) : ""
	if (part[2] == "")
		getline part[2]
	sub(/^ +/, "", part[2])
	help[pages, n] = plain(part[2])
}

function write_bash(file,    p, n, all) {
	printf "_%s() {\n\tlocal words='' this=${COMP_WORDS[COMP_CWORD]} last=${COMP_WORDS[COMP_CWORD-1]}\n", tool >file
	print "\tcase ${COMP_WORDS[1]} in" >file
	for (p = pages; p >= 1; p--) {
		printf "\t%s)\n\t\tcase $last in\n", (p > 1 ? command[p] : "*") >file
		all = ""
		for (n = 1; n <= count[p]; n++) {
			all = all " --" name[p, n]
			if (takes[p, n])
				printf "\t\t--%s%s) words='%s' ;;\n", name[p, n], (letter[p, n] == "" ? "" : " | -" letter[p, n]), words[p, n] >file
		}
		printf "\t\t*) [[ $this == -* ]] && words='%s' || words='%s' ;;\n\t\tesac ;;\n", all, (p == 1 && pages > 1 ? commands : operands[p]) >file
	}
	print "\tesac\n\t[[ $words == FILE ]] || COMPREPLY=($(compgen -W \"$words\" -- \"$this\"))\n}" >file
	printf "complete -o default -F _%s %s\n", tool, tool >file
}

function zsh_action(list) {
	return list == "FILE" ? "_files" : list == "" ? " " : "(" list ")"
}

function write_zsh(file,    p, n, tail) {
	printf "#compdef %s\ncase $words[2] in\n", tool >file
	for (p = pages; p >= 1; p--) {
		printf "%s)\n%s\t_arguments -s", (p > 1 ? command[p] : "*"), (p > 1 ? "\tshift words; (( CURRENT-- ))\n" : "") >file
		for (n = 1; n <= count[p]; n++) {
			tail = "[" help[p, n] "]" (takes[p, n] ? ":value:" zsh_action(words[p, n]) : "")
			printf " \\\n\t\t'--%s%s'", name[p, n], tail >file
			if (letter[p, n] != "")
				printf " '-%s%s'", letter[p, n], tail >file
		}
		printf " \\\n\t\t'*:operand:%s' ;;\n", zsh_action(p == 1 && pages > 1 ? commands : operands[p]) >file
	}
	print "esac" >file
}

function write_fish(file,    p, n, start, list) {
	for (p = 1; p <= pages; p++) {
		start = "complete -c " tool (pages == 1 ? "" : p == 1 ? " -n __fish_use_subcommand" : " -n '__fish_seen_subcommand_from " command[p] "'")
		list = p == 1 && pages > 1 ? commands : operands[p]
		if (list != "FILE")
			printf "%s -f -a '%s'\n", start, list >file
		for (n = 1; n <= count[p]; n++)
			printf "%s -l %s%s%s -d '%s'\n", start, name[p, n], (letter[p, n] == "" ? "" : " -s " letter[p, n]),
			    (!takes[p, n] ? "" : words[p, n] == "FILE" ? " -r -F" : " -x -a '" words[p, n] "'"), help[p, n] >file
	}
}

END {
	write_bash(out "/bash/" tool)
	write_zsh(out "/zsh/_" tool)
	write_fish(out "/fish/" tool ".fish")
}
