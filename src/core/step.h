/* Algorithms never draw. They report steps, which a listener may record or show. */
#ifndef CORE_STEP_H
#define CORE_STEP_H

#include "core/context.h"
#include "core/numbers.h"

/* `other` equals `node` where a step concerns one node only. */
typedef struct {
    mazeimg_step_kind kind;
    uint32_t node, other;
} step;

typedef struct {
    void (*hear)(void *user, step heard);
    void *user;
} step_listener;

static inline void report_step(const step_listener *listener, mazeimg_step_kind kind, uint32_t node,
                               uint32_t other)
{
    if (listener) listener->hear(listener->user, (step){kind, node, other});
}

/* Passes steps on to the caller's callback, as points. */
typedef struct {
    mazeimg_context *context;
    point (*place)(const void *owner, uint32_t node);
    const void *owner;
    step_listener listener;
} step_relay;

static inline void relay_step(void *user, step heard)
{
    const step_relay *relay = user;
    tell_step(relay->context, heard.kind, relay->place(relay->owner, heard.node),
              relay->place(relay->owner, heard.other));
}

/* NULL if the caller wants no steps. */
static inline const step_listener *listener_of(step_relay *relay)
{
    relay->listener = (step_listener){relay_step, relay};
    return wants_steps(relay->context) ? &relay->listener : NULL;
}

#endif
