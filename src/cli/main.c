#include <signal.h>
#include <stdio.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "cli/program.h"

int main(int argc, char **argv)
{
#ifdef __GLIBC__
    /* Reading a picture frees and takes the same megabytes over and over. Kept, they need no page
     * faults. */
    mallopt(M_MMAP_THRESHOLD, 1 << 22);
    mallopt(M_TRIM_THRESHOLD, 1 << 24);
#endif
    signal(SIGXFSZ, SIG_IGN); /* a file size limit then fails the write, which cleans up */
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ); /* whole lines, beside other processes' */
    return run_program(argc > 0 ? (size_t)argc - 1 : 0, argv + 1);
}
