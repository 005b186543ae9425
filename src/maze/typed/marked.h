/* A typed maze's own text, with a route marked in it. */
#ifndef MAZE_TYPED_MARKED_H
#define MAZE_TYPED_MARKED_H

#include "core/plane.h"
#include "core/sink.h"
#include "core/text.h"

/* The text was loaded before. Each block of `route` gets a star, or a dot if the walls are stars.
 */
void write_marked_text(sink *out, span text, const plane *route);

#endif
