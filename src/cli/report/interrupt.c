#include "cli/report/interrupt.h"

#include <limits.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>

#include "base/macros.h"
#include "base/paths.h"

enum { GRACE_MICROSECONDS = 250000 };

static const int fatal_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static atomic_int caught, depth; /* lock-free, so fit for a signal handler and for other threads */
static char output_path[PATH_MAX];

static void give_up_waiting(int number)
{
    char name[PATH_MAX + TEMPORARY_NAME_CAPACITY];
    (void)number;
    for (unsigned i = 0; i < TEMPORARY_NAMES; i++) {
        name_temporary(name, output_path, i);
        unlink(name);
    }
    signal(caught, SIG_DFL);
    raise(caught);
}

static void note_signal(int number)
{
    if (atomic_exchange(&caught, number) || !output_path[0]) return;
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = give_up_waiting}, NULL);
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value.tv_usec = GRACE_MICROSECONDS}, NULL);
}

static bool keep_going(void *user, uint64_t done, uint64_t total)
{
    (void)user, (void)done, (void)total;
    return !caught;
}

/* A signal that was ignored, as under nohup, stays so. There is no SA_RESTART, so that a write to
 * a stalled pipe gives up too. */
static void handle_with(void (*handler)(int))
{
    for (size_t i = 0; i < COUNT_OF(fatal_signals); i++) {
        struct sigaction action;
        if (sigaction(fatal_signals[i], NULL, &action) != 0 || action.sa_handler == SIG_IGN)
            continue;
        action.sa_handler = handler;
        action.sa_flags = 0;
        sigaction(fatal_signals[i], &action, NULL);
    }
}

bool was_interrupted(void)
{
    return caught != 0;
}

void defer_interrupts(mazeimg_context *context, const char *output)
{
    mazeimg_context_on_progress(context, keep_going, NULL);
    if (depth++ > 0) return;
    const bool is_link = output && readlink(output, output_path, 1) > 0;
    char *target = is_link ? name_behind(output) : NULL;
    snprintf(output_path, sizeof output_path, "%s", target ? target : output ? output : "");
    free(target);
    handle_with(note_signal);
}

void resume_interrupts(void)
{
    if (--depth > 0) return;
    handle_with(SIG_DFL);
    if (caught) raise(caught);
}
