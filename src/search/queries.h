/* A file of starts and ends: a MovingAI scenario, or a table of x1, y1, x2 and y2. */
#ifndef SEARCH_QUERIES_H
#define SEARCH_QUERIES_H

#include "core/text.h"

/* Appends each start and then its end. Fails with BAD_INPUT and a message that names the line. */
mazeimg_status parse_queries(mazeimg_context *context, span text, point map_size, point_list *ends);

#endif
