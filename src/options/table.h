#ifndef OPTIONS_TABLE_H
#define OPTIONS_TABLE_H

#include "options/types.h"

/* NULL after the last. Values are read in this order. */
const option_row *row_at(size_t index);

#endif
