#include "cli/report/interrupt.h"

#include <signal.h>
#include <stdatomic.h>

#include "base/macros.h"

static const int fatal_signals[] = {SIGINT, SIGTERM, SIGHUP};
static atomic_int caught; /* lock-free, so fit for a signal handler and for other threads */

static void note_signal(int number)
{
    caught = number;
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

void cancel_on_interrupt(mazeimg_context *context)
{
    mazeimg_context_on_progress(context, keep_going, NULL);
}

void defer_interrupts(mazeimg_context *context)
{
    cancel_on_interrupt(context);
    handle_with(note_signal);
}

void resume_interrupts(void)
{
    handle_with(SIG_DFL);
    if (caught) raise(caught);
}
