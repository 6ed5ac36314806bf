#!/bin/sh
# Makes bash, zsh and fish completions from each tool's --help, and so from its option tables.
# usage: complete.sh BIN OUT TOOL ...
set -eu
here=$(dirname "$0")
bin=$1
out=$2
shift 2
mkdir -p "$out/bash" "$out/zsh" "$out/fish"
terrains=$(OVERLAND_RULES='' "$bin/hexday" --show-rules | sed -n 's/^terrain\.\([^ ]*\) .*/\1/p' | tr '\n' ' ')

for tool in "$@"; do
	{
		"$bin/$tool" --help
		for command in $("$bin/$tool" --help | sed -n '/^Commands/,/^$/s/^  \([a-z]*\) .*/\1/p'); do
			"$bin/$tool" "$command" --help
		done
	} | awk -v tool="$tool" -v out="$out" -v terrains="$terrains" -f "$here/complete.awk"
done
