/* Keeps a file that is about to be replaced, unless nobody would miss it. */
#ifndef CORE_BACKUPS_H
#define CORE_BACKUPS_H

#include "core/context.h"

/* Puts `temporary` in the place of `target`, which is first renamed if it is worth keeping. Sets
 * errno, and leaves the target as it was, if it fails. */
bool replace_with_backup(mazeimg_context *context, const char *temporary, const char *target);

#endif
