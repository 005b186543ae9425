/* A scene as plain SVG: one rectangle and a few paths, with no styles or scripts. */
#ifndef RENDER_SVG_H
#define RENDER_SVG_H

#include "core/sink.h"
#include "render/scene.h"

void write_svg(sink *out, const scene *view);

#endif
