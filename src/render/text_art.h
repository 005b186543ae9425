/* A square maze in box-drawing characters, or in blocks. */
#ifndef RENDER_TEXT_ART_H
#define RENDER_TEXT_ART_H

#include "core/sink.h"
#include "render/scene.h"

void write_text_art(sink *out, const scene *view);

#endif
