/* Ctrl-C ends the program at once, except while a file is being written. Then it cancels the write,
 * so that the library removes its temporary file, and the program ends just after. */
#ifndef CLI_REPORT_INTERRUPT_H
#define CLI_REPORT_INTERRUPT_H

#include "mazeimg.h"

void defer_interrupts(mazeimg_context *context);

/* For further contexts, while interrupts are deferred. */
void cancel_on_interrupt(mazeimg_context *context);
bool was_interrupted(void);

/* Does not return if a signal came meanwhile. */
void resume_interrupts(void);

#endif
