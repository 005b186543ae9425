/* A maze's description, as JSON and in words. */
#ifndef CLI_DESCRIPTION_H
#define CLI_DESCRIPTION_H

#include <stdio.h>

#include "mazeimg.h"

/* Opens a JSON object, and prints the members that all commands share. */
void begin_json_description(FILE *stream, const mazeimg_description *facts);

/* Each prints one member after a comma; NULL is null. */
void print_json_point(FILE *stream, const char *key, const mazeimg_point *point);
void print_json_path(FILE *stream, const char *path);

/* The "seed" and "generator" members. */
void print_json_origin(FILE *stream, uint64_t seed, mazeimg_generator generator);

/* Such as "20x15 square maze" or "10-ring circle maze". */
enum { TITLE_CAPACITY = 64 };
const char *maze_title(const mazeimg_description *facts, char title[TITLE_CAPACITY]);

#endif
