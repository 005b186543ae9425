/* Seeded pictures with known answers, for the property tests and for fitting the scores. */
#ifndef TESTS_SCENES_SCENES_H
#define TESTS_SCENES_SCENES_H

#include "answer.h"
#include "image/image.h"

enum { MOST_MAZES = 6 };

typedef enum {
    STYLE_LINES,
    STYLE_OTHER_GRID, /* hexagons, triangles or rings */
    STYLE_BLOCKS,
    STYLE_TILES,    /* blocks with textures or grid lines */
    STYLE_FIELD,    /* scattered obstacles, as in a path-finding demonstration */
    STYLE_PIXELS,   /* blocks of one to three pixels */
    STYLE_PASSAGES, /* the floor is drawn, and not the walls */
    STYLE_HOLLOW,   /* the passages' outlines are */
    STYLE_WEAVE,    /* and they cross */
    STYLE_DASHED,
    STYLE_TEXT, /* +--+ */
    STYLE_SKETCHED,
    STYLE_GRIDDED,   /* lines on a grid of hairlines */
    STYLE_SPARSE,    /* thin lines round wide, uneven rooms, with narrow gaps */
    STYLE_OCCUPANCY, /* a robot's map */
    STYLE_TYPED,     /* a screenshot of real letters */
    STYLE_RULED,     /* a board of cells, with lines that may be as dark as its walls */
    STYLE_SPRITES,   /* walls of one repeated sprite */
    STYLE_NO_MAZE,
    STYLE_COUNT
} scene_style;

typedef enum {
    SHOWN_BY_GAPS,
    SHOWN_BY_POINTERS, /* at two of several gaps */
    SHOWN_BY_MARKS,
    SHOWN_BY_WORDS,
    SHOWN_BY_GAP_AND_MARK,
    SHOWN_BY_GAP_AND_CENTRE,
    SHOWN_BY_ROUTE,
    SHOWN_BY_CAPS,  /* gaps that something closes */
    SHOWN_BY_ORDER, /* the first and last of three or four gaps */
    SHOWN_NOT,
    SHOWN_BLOCKED,            /* two gaps, and no way between them */
    SHOWN_BY_BALL_AND_CENTRE, /* of a round maze with no gap */
    SHOWN_BY_BALL_AND_GOAL,   /* with a trail behind the ball */
    SHOWN_COUNT
} scene_ends;

typedef enum {
    SETTING_BARE,
    SETTING_WORKSHEET, /* titles, drawings and borders */
    SETTING_WINDOW,
    SETTING_DARK_GROUND,
    SETTING_PHOTO,
    SETTING_SEVERAL,
    SETTING_PLOT,        /* with axes, in the colours of a colour map */
    SETTING_FRAMED,      /* in loud patterns */
    SETTING_ILLUSTRATED, /* over a pale picture */
    SETTING_COUNT
} scene_setting;

typedef struct {
    scene_style style;
    scene_ends ends;
    scene_setting setting;
    bool is_plain; /* with no pellets, pen strokes, odd colours or blur */
} scene_kind;

typedef struct {
    scene_kind kind;
    image picture;
    projection to_page;
    answer answers[MOST_MAZES];
    size_t count;
} test_scene;

/* About as often as people have each. */
scene_kind random_kind(uint64_t seed);

void make_scene(test_scene *drawn, scene_kind kind, uint64_t seed);
void test_scene_release(test_scene *drawn);

point end_in_picture(const test_scene *drawn, size_t which, size_t end);

/* What is wrong with a route through the picture; NULL if it is right for one of its mazes. */
const char *fault_in_route(const test_scene *drawn, const mazeimg_route *route);

#endif
