/* A file of answers to a batch's mazes. */
#ifndef GRADE_ANSWERS_H
#define GRADE_ANSWERS_H

#include "grade/dataset.h"

typedef enum { ANSWER_MOVES, ANSWER_PICTURE, ANSWER_FAULT } answer_kind;

typedef struct {
    int64_t index; /* -1 if it states none */
    answer_kind kind;
    size_t at; /* of its moves, its picture's path or what is wrong with it, in the strings */
} answer;

typedef struct mazeimg_answers {
    answer *items;
    size_t count, capacity;
    byte_list strings;
    char *folder; /* that paths count from */
} answer_list;

#endif
