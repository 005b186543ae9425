/* Makes one of our own allocations or writes fail. The linker sends our calls through faults.c. */
#ifndef TESTS_FAULTS_H
#define TESTS_FAULTS_H

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    ALLOCATIONS,
    NEW_ALLOCATIONS, /* only the first from each place in the code: reading a picture makes many */
    WRITES
} fault_kind;

/* From now on, the call of that kind with this number, from 0, fails. */
void plant_fault(fault_kind kind, size_t number);
bool fault_has_struck(void);

/* How many blocks that were allocated since then have not been freed. */
size_t blocks_in_use(void);

#endif
