/* A maze's description and an answer's grade, as JSON and in words. */
#ifndef CLI_REPORT_DESCRIPTION_H
#define CLI_REPORT_DESCRIPTION_H

#include "base/json.h"

/* The "seed" and "generator" members. */
void put_origin(json_writer *json, uint64_t seed, mazeimg_generator generator);

void put_grade(json_writer *json, const mazeimg_grade *grade);

/* Such as "20x15 square maze" or "10-ring circle maze". */
enum { TITLE_CAPACITY = 64 };
const char *maze_title(const mazeimg_description *facts, char title[TITLE_CAPACITY]);

#endif
