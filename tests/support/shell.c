#include "shell.h"

#include <sys/wait.h>
#include <unistd.h>

void expect_exit(int wanted, const char *command, const char *file, int line)
{
    if (!getenv("MAZEIMG")) give_up("set MAZEIMG to the program's path, as `make test` does");
    const pid_t child = fork();
    require(child >= 0);
    if (child == 0) {
        execl("/bin/sh", "sh", "-c",
              "PATH=${MAZEIMG%/*}:$PATH; exec </dev/null >.stdout 2>.stderr; eval \"$0\"", command,
              (char *)NULL);
        _exit(127);
    }
    int status = 0;
    require(waitpid(child, &status, 0) == child);
    const int got = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    if (got != wanted)
        give_up("%s:%d: exit %d, not %d, from: %s\n%.800s", file, line, got, wanted, command,
                complained());
}

const char *printed(void)
{
    return read_text(".stdout");
}

const char *complained(void)
{
    return read_text(".stderr");
}
