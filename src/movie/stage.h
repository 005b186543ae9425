/* The picture that an animation changes a little at a time.
 *
 * It is kept as layers, so that a wall can vanish or a cell change colour without drawing the rest
 * again, and it has one fixed palette, so that a GIF and PNG frames get the same pixels. */
#ifndef MOVIE_STAGE_H
#define MOVIE_STAGE_H

#include "render/raster.h"

enum {
    FLOOD_LEVELS = 20,
    PICTURE_COLORS = 160, /* of the palette are left for a picture underneath */
    BLEND_SLOTS = 4096,
};

/* What a floor pixel can be painted. */
typedef enum {
    TINT_FLOOR,
    TINT_UNCARVED,
    TINT_FRONTIER,
    TINT_HEAD,
    TINT_PATTERN,
    TINT_FLOOD,
    TINT_DIMMED = TINT_FLOOD + FLOOD_LEVELS,
    TINT_COUNT = TINT_DIMMED + FLOOD_LEVELS,
} tint;

/* From the bottom to the top. The cover of the first is a weight, less 1. */
typedef enum { LAYER_WEIGHTS, LAYER_WALLS, LAYER_ROUTE, LAYER_MARKS, LAYER_COUNT } layer_id;

typedef enum { MARK_START = 1, MARK_END, MARK_CHECKPOINT } mark_kind;

typedef struct {
    image canvas;
    rect changed; /* since the last frame */
    theme look;
    uint8_t first_tint; /* the palette's index of TINT_FLOOR; a picture's own colours come before */
    uint8_t *ground;    /* an index for each pixel */
    layer layers[LAYER_COUNT];
    struct {
        uint32_t key;
        uint8_t index;
    } blends[BLEND_SLOTS]; /* remembers the index that a stack of layers comes to */
} stage;

/* What the palette needs colours for, besides the tints. */
typedef enum { SOFT_EDGES = 1, WEIGHT_SHADES = 2 } stage_needs;

/* Takes over an 8-bit canvas, which may hold a picture. Release the stage even if this fails. */
bool stage_create(stage *set, image canvas, const theme *look, unsigned needs);
void stage_release(stage *set);

/* These change the layers. The canvas follows once stage_refresh is called on the area. */
void stage_tint(stage *set, rect area, tint color);
void stage_weigh(stage *set, rect area, uint8_t weight);
void stage_erase(stage *set, layer_id id, rect area);
void stage_fill(stage *set, layer_id id, rect area);
void stage_draw(stage *set, layer_id id, curve line, double width, bool square);
void stage_refresh(stage *set, rect area);

/* These two refresh the canvas themselves. */
void stage_mark(stage *set, mark_kind kind, position centre, double width, bool square);
void stage_dim(stage *set, unsigned level);

/* All the pixels that a line can touch. */
rect reach_of(curve line, double width);

#endif
