/* Algorithms never draw. They report steps, which a listener may record or show. */
#ifndef CORE_STEP_H
#define CORE_STEP_H

#include <stdint.h>

typedef enum {
    STEP_ENTER,     /* `node` joins the working set: a fringe, a stack or a walk */
    STEP_LEAVE,     /* `node` leaves it */
    STEP_LEAVE_ALL, /* the working set is emptied */
    STEP_VISIT,     /* a search settles `node`, coming from `other` */
    STEP_CARVE,     /* the wall between `node` and `other` opens */
    STEP_BUILD,     /* the wall between `node` and `other` closes */
    STEP_CLEAR,     /* every wall between two cells opens, for a generator that builds walls */
} step_kind;

/* `other` equals `node` where a step concerns one node only. */
typedef struct {
    step_kind kind;
    uint32_t node, other;
} step;

typedef struct {
    void (*hear)(void *user, step heard);
    void *user;
} step_listener;

static inline void report_step(const step_listener *listener, step_kind kind, uint32_t node,
                               uint32_t other)
{
    if (listener) listener->hear(listener->user, (step){kind, node, other});
}

#endif
