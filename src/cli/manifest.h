/* A batch's manifest: one whole line of JSON for each maze whose files are whole, in order. */
#ifndef CLI_MANIFEST_H
#define CLI_MANIFEST_H

#include <limits.h>
#include <stdio.h>
#include <sys/types.h>

#include "cli/batch_plan.h"

/* What the manifests in a folder say of the batch that it holds. */
typedef struct {
    bool has_manifest, has_mazes;
    bool known; /* a manifest's line or a claim gives the next two */
    uint64_t seed, fingerprint;
    bool foreign; /* the manifests disagree, or one is not ours */
} folder_survey;

/* A folder that does not exist is an empty one. */
folder_survey survey_folder(const char *folder);

typedef struct {
    char *path;
    char claim[PATH_MAX + 64];
    int descriptor; /* -1 when closed */
    FILE *reader;   /* on that descriptor, and kept open because closing it would end the lock */
    uint64_t lines;
    off_t size;
} manifest;

/* Opens or creates it, locks it, and drops any lines from the first that is cut off or out of
 * order. Always close it. */
mazeimg_status manifest_open(invocation *call, const batch_plan *plan, manifest *list);

/* Adds the whole line or nothing. */
mazeimg_status manifest_append(invocation *call, manifest *list, const char *line);
mazeimg_status manifest_close(invocation *call, manifest *list, mazeimg_status status);

#endif
