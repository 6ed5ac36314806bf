/* Runs a shell command on a new terminal, and copies what it shows to standard output. */
#define _XOPEN_SOURCE 700

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char **argv)
{
	int master = posix_openpt(O_RDWR | O_NOCTTY), terminal, status;
	char byte;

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
	while (read(master, &byte, 1) == 1)
		if (byte != '\r')
			putchar(byte);
	return wait(&status) > 0 && WIFEXITED(status) ? WEXITSTATUS(status) : 125;
}
