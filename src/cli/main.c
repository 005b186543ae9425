#include <signal.h>
#include <stdio.h>

#include "cli/program.h"

int main(int argc, char **argv)
{
    signal(SIGXFSZ, SIG_IGN); /* a file size limit then fails the write, which cleans up */
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ); /* whole lines, beside other processes' */
    return run_program(argc > 0 ? (size_t)argc - 1 : 0, argv + 1);
}
