/* Mazes and lettering on a PDF's page. Lengths are in points. */
#ifndef RENDER_WRITE_PDF_H
#define RENDER_WRITE_PDF_H

#include "render/scene.h"
#include "render/write/pdf_file.h"

typedef struct {
    position corner, size;
} page_box;

/* What a printer can reach of the page. */
page_box printable_box(const pdf_file *pdf);

/* The largest box of these proportions within `room`: in its middle across, and down by this share
 * of what is left over. */
page_box fit_within(page_box room, position size, double down);

void pdf_draw_scene(pdf_file *pdf, const scene *view, page_box box);
void pdf_draw_caption(pdf_file *pdf, const caption *words, rgba color);

#endif
