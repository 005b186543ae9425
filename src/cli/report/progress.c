#include "cli/report/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { BAR_WIDTH = 24 };
static const double REDRAW_INTERVAL = 0.1; /* seconds */

#define TO_LINE_START "\r"
#define CLEAR_TO_LINE_END "\033[K"

static double now(void)
{
    struct timespec time = {0};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

progress_bar progress_begin(const invocation *call, uint64_t first, uint64_t total)
{
    return (progress_bar){.enabled = isatty(STDERR_FILENO) && !has_option(call, "quiet"),
                          .total = total,
                          .first = first,
                          .began = now()};
}

void progress_update(progress_bar *bar, uint64_t done)
{
    if (!bar->enabled) return;
    const double time = now();
    if (done <= bar->first) bar->began = time;
    if (time - bar->last_drawn < REDRAW_INTERVAL) return;
    const int filled = (int)(done * BAR_WIDTH / bar->total);
    fprintf(stderr, TO_LINE_START "[%.*s%*s] %" PRIu64 "/%" PRIu64, filled,
            "########################", BAR_WIDTH - filled, "", done, bar->total);
    if (time - bar->began >= REDRAW_INTERVAL) {
        const double rate = (double)(done - bar->first) / (time - bar->began);
        const uint64_t left = (uint64_t)((double)(bar->total - done) / rate + 0.5);
        fprintf(stderr, "  %.*f/s  %" PRIu64 ":%02" PRIu64 " left", rate < 10 ? 1 : 0, rate,
                left / 60, left % 60);
    }
    fputs(CLEAR_TO_LINE_END, stderr);
    fflush(stderr);
    bar->last_drawn = time;
    bar->drawn = true;
}

void progress_end(progress_bar *bar)
{
    if (bar->drawn) fputs(TO_LINE_START CLEAR_TO_LINE_END, stderr);
    fflush(stderr);
    bar->drawn = false;
}
