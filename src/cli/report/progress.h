/* A progress bar with the rate and the time left, shown on a terminal only. */
#ifndef CLI_REPORT_PROGRESS_H
#define CLI_REPORT_PROGRESS_H

#include "cli/invocation.h"

typedef struct {
    bool enabled, drawn;
    uint64_t total;
    uint64_t first; /* those before it were done earlier, and do not count towards the rate */
    double began, last_drawn;
} progress_bar;

progress_bar progress_begin(const invocation *call, uint64_t first, uint64_t total);
void progress_update(progress_bar *bar, uint64_t done);
void progress_end(progress_bar *bar);

#endif
