/* Ctrl-C ends the program at once, except while there is something to clear away. Then it cancels
 * the work, and the program ends just after. */
#ifndef CLI_REPORT_INTERRUPT_H
#define CLI_REPORT_INTERRUPT_H

#include "mazeimg.h"

/* Some of writing cannot be cancelled. So if `output` is given, the program ends after a moment
 * anyway, and removes the temporary files beside that path itself. Calls may be nested, also by
 * threads within an outer call, whose `output` then counts. */
void defer_interrupts(mazeimg_context *context, const char *output);
bool was_interrupted(void);

/* The outermost call does not return if a signal came meanwhile. */
void resume_interrupts(void);

#endif
