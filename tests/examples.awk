# Prints the example sessions in a manual page or in the README: lines of "$ command", each
# followed by what it shows.
/^(\.Bd -literal|```console)$/ { inside = 1; next }
/^(\.Ed|```)$/ { inside = 0 }
inside {
	if (FILENAME !~ /\.md$/) {
		sub(/^\\&/, "")
		gsub(/\\e/, "\\")
	}
	print
}
