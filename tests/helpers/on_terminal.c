/* Runs a shell command on a new terminal, and copies what it shows to standard output. */
#define _XOPEN_SOURCE 700

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* A line that is written over after a carriage return, as progress is, does not stay. */
static void copy_screen(int master)
{
	char line[4096], byte, before = '\0';
	size_t length = 0;

	for (; read(master, &byte, 1) == 1; before = byte) {
		if (before == '\r' && byte != '\n')
			length = 0;
		if (byte != '\r')
			line[length++] = byte;
		if (byte == '\n' || length == sizeof line) {
			fwrite(line, 1, length, stdout);
			length = 0;
		}
	}
	fwrite(line, 1, length, stdout);
}

int main(int argc, char **argv)
{
	int master = posix_openpt(O_RDWR | O_NOCTTY), terminal, status;

	if (argc != 2 || master < 0 || grantpt(master) != 0 || unlockpt(master) != 0 ||
	    (terminal = open(ptsname(master), O_RDWR | O_NOCTTY)) < 0) {
		perror("on_terminal");
		return 125;
	}
	if (fork() == 0) {
		for (int fd = 0; fd < 3; fd++)
			dup2(terminal, fd);
		execl("/bin/sh", "sh", "-ec", argv[1], (char *)NULL);
		_exit(125);
	}
	close(terminal);
	copy_screen(master);
	return wait(&status) > 0 && WIFEXITED(status) ? WEXITSTATUS(status) : 125;
}
