/* Memory for pixels. */
#ifndef CORE_MEMORY_H
#define CORE_MEMORY_H

#include <stddef.h>

/* As calloc, for a block that may be of many megabytes and will be used all over. */
void *calloc_large(size_t count, size_t size);

#endif
