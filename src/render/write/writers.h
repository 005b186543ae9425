/* One writer for each format that is made from a scene and not from its pixels. Failures are left
 * in the sink. */
#ifndef RENDER_WRITE_WRITERS_H
#define RENDER_WRITE_WRITERS_H

#include "core/sink.h"
#include "image/image.h"
#include "render/overlay.h"
#include "render/scene.h"

typedef void scene_writer(sink *out, const scene *view);

scene_writer write_svg, write_pdf, write_hex, write_json, write_route_mask;
scene_writer write_text_art, write_csv, write_blocks; /* of a square maze */

/* A picture on a page. */
void encode_pdf(sink *out, const image *picture);

/* A route over a picture whose SVG has been begun. */
void write_svg_overlay(sink *out, const overlay *line);

#endif
