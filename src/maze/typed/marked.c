#include "maze/typed/marked.h"

#include "maze/typed/layout.h"

typedef struct {
    sink *out;
    const plane *route;
    const char *mark, *filler;
    const char *written; /* the text has been copied up to here */
    size_t missing;      /* cells that the row has left out since its last mark */
} marker;

static void copy_up_to(marker *self, const char *end)
{
    if (end > self->written) sink_write(self->out, self->written, (size_t)(end - self->written));
    self->written = end;
}

/* An underscore that is a wall stays, and so does a tab, which keeps the row in line. */
static void mark_cell(void *user, const placed_cell *placed)
{
    marker *self = user;
    const span text = placed->cell.text;
    if (placed->is_under && placed->block.y > 0) return;
    if (text.length || placed->block.x == 0) self->missing = 0;
    if (!placed->is_middle || !plane_has(self->route, placed->block) || text.at < self->written ||
        span_is(text, "\t") ||
        (span_is(text, "_") && placed->cell.looks == BLANK && !placed->is_on_post)) {
        self->missing += text.length == 0;
        return;
    }
    copy_up_to(self, text.at);
    for (; self->missing; self->missing--)
        sink_text(self->out, self->filler);
    sink_text(self->out, self->mark);
    self->written += text.length;
}

void write_marked_text(sink *out, span text, const plane *route)
{
    typed_layout layout = {.width = 0};
    if (lay_out(NULL, text, &layout) == MAZEIMG_OK) {
        const span first_row = layout.table.rows[0].cells.rest;
        marker self = {out, route, span_find(first_row, "*") < first_row.length ? "\xC2\xB7" : "*",
                       is_drawn(layout.table.way) ? " " : "", .written = text.at};
        visit_cells(&layout, mark_cell, &self);
        copy_up_to(&self, text.at + text.length);
    } else {
        sink_out_of_memory(out);
    }
    layout_release(&layout);
}
