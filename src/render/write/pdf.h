/* Mazes and lettering on a PDF's page. Lengths are in points. */
#ifndef RENDER_WRITE_PDF_H
#define RENDER_WRITE_PDF_H

#include "render/write/pdf_file.h"

/* The box is the one that fit_scene gave. All scenes of a file have the same pictures. */
void pdf_draw_scene(pdf_file *pdf, const scene *view, page_box box);
void pdf_draw_caption(pdf_file *pdf, const caption *words, rgba color);

#endif
