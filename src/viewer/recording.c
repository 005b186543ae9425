#include "viewer/recording.h"

#include <string.h>

bool recording_begin(recording *run, uint32_t squares, uint8_t first_mark)
{
    recording_release(run);
    run->marks = malloc(squares);
    if (run->marks) memset(run->marks, first_mark, squares);
    return run->marks != NULL;
}

void recording_release(recording *run)
{
    free(run->marks);
    free(run->changes);
    *run = (recording){0};
}

void record_change(recording *run, mark_change change)
{
    run->marks[change.square] = change.after;
    if (run->too_long) return;
    mark_change *changes =
        run->count < MOST_CHANGES
            ? array_reserve(run->changes, &run->capacity, run->count + 1, sizeof *changes)
            : NULL;
    if (!changes) {
        free(run->changes);
        *run = (recording){.marks = run->marks, .too_long = true};
        return;
    }
    run->changes = changes;
    changes[run->count++] = change;
    run->played = run->count;
    run->steps_played = run->steps += change.begins_step;
}

void record_step(recording *run, uint32_t square, uint8_t mark)
{
    record_change(run, (mark_change){square, run->marks[square], mark, .begins_step = true});
}

void record_mark(recording *run, uint32_t square, uint8_t mark)
{
    if (mark != run->marks[square])
        record_change(run, (mark_change){square, run->marks[square], mark, .begins_step = false});
}

static void step_forward(recording *run)
{
    do {
        const mark_change *change = &run->changes[run->played++];
        run->marks[change->square] = change->after;
    } while (run->played < run->count && !run->changes[run->played].begins_step);
    run->steps_played++;
}

static void step_back(recording *run)
{
    do {
        const mark_change *change = &run->changes[--run->played];
        run->marks[change->square] = change->before;
    } while (!run->changes[run->played].begins_step);
    run->steps_played--;
}

void recording_seek(recording *run, size_t steps)
{
    while (run->steps_played > steps)
        step_back(run);
    while (run->steps_played < min_size(steps, run->steps))
        step_forward(run);
}

uint32_t recording_head(const recording *run)
{
    if (run->played == 0 || recording_has_ended(run)) return NO_SQUARE;
    size_t first = run->played - 1;
    while (!run->changes[first].begins_step)
        first--;
    return run->changes[first].square;
}

const mark_change *last_change(const recording *run, uint32_t square)
{
    for (size_t i = run->played; i-- > 0;)
        if (run->changes[i].square == square && !(run->changes[i].after & ON_ROUTE))
            return &run->changes[i];
    return NULL;
}
