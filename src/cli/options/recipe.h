/* Turns the recipe options, and the files that they name, into the library's recipe. */
#ifndef CLI_OPTIONS_RECIPE_H
#define CLI_OPTIONS_RECIPE_H

#include "cli/invocation.h"

/* The recipe, and what its pointers refer to. Starts zeroed. */
typedef struct {
    mazeimg_recipe recipe;
    mazeimg_point start, end;
    mazeimg_config *config;
    mazeimg_picture *mask;
    bool mixes_grids, leaves_size_open, may_race;     /* set before it is read */
    mazeimg_generator generators[MAZEIMG_MAX_RACERS]; /* the recipe has the first */
    size_t generator_count;
} recipe_request;

/* Release the request even if this fails. */
mazeimg_status read_recipe(invocation *call, recipe_request *request);
mazeimg_status read_size(invocation *call, const char *text, recipe_request *request);
void recipe_release(recipe_request *request);

#endif
