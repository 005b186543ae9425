#include "viewer/looks.h"

const legend_entry legend[] = {{LOOK_FRONTIER, "waiting"}, {LOOK_VISITED, "visited"},
                               {LOOK_HEAD, "now"},         {LOOK_ROUTE, "route"},
                               {LOOK_WEIGHTED, "weight"},  {LOOK_COUNT, NULL}};

/* The ramp's middle stands out best from both the floor and the frontier. */
static square_look look_of_leg(size_t leg)
{
    return (square_look)(LOOK_VISITED + (leg + HEAT_STOPS / 2) % HEAT_STOPS);
}

size_t list_swatches(const viewer *self, square_look look, swatch swatches[MOST_SWATCHES])
{
    size_t count = 0;
    for (unsigned stop = STOP_START + 1; look == LOOK_VISITED && stop <= STOP_END; stop++) {
        if (self->board.stops[stop] == NO_SQUARE) continue;
        swatches[count] = (swatch){look_of_leg(count), label_of_stop(stop)};
        count++;
    }
    if (count > 1) return count;
    swatches[0] = (swatch){.look = count ? look_of_leg(0) : look};
    return 1;
}

static square_look look_of_mark(const viewer *self, uint8_t mark, square_look plain)
{
    if (mark & ON_ROUTE && !self->hides_route) return LOOK_ROUTE;
    const unsigned kind = mark & ~(unsigned)ON_ROUTE;
    switch (kind) {
    case MARK_NONE: return plain;
    case MARK_WALL: return LOOK_WALL;
    case MARK_FLOOR: return LOOK_FLOOR;
    case MARK_FRONTIER: return LOOK_FRONTIER;
    default: return look_of_leg(kind - MARK_VISITED);
    }
}

square_look look_at(const viewer *self, uint32_t head, point p)
{
    const square_kind kind = kind_at(&self->board, p);
    if (kind == SQUARE_OUTSIDE) return LOOK_OUTSIDE;
    if (kind == SQUARE_PATTERN) return LOOK_PATTERN;
    const uint32_t square = square_at(&self->board, p);
    const unsigned stop = stop_on(&self->board, square);
    if (stop != NO_STOP)
        return stop == STOP_START ? LOOK_START : stop == STOP_END ? LOOK_END : LOOK_CHECKPOINT;
    const uint8_t mark = self->run.marks ? self->run.marks[square] : MARK_NONE;
    if (square == head && !(mark & ON_ROUTE)) return LOOK_HEAD;
    return look_of_mark(self, mark,
                        kind == SQUARE_WALL      ? LOOK_WALL
                        : weight_at(self, p) > 1 ? LOOK_WEIGHTED
                                                 : LOOK_FLOOR);
}

uint8_t weight_at(const viewer *self, point p)
{
    const uint32_t square = square_at(&self->board, p);
    return square == NO_SQUARE ? 1 : self->board.weights[square];
}

rgba color_at(const viewer *self, const rgba colors[LOOK_COUNT], uint32_t head, point p)
{
    const square_look look = look_at(self, head, p);
    return weighed_color(&(theme){.wall = colors[LOOK_WALL]},
                         colors[look == LOOK_WEIGHTED ? LOOK_FLOOR : look], weight_at(self, p));
}

char label_at(const viewer *self, point p)
{
    return label_of_stop(stop_on(&self->board, square_at(&self->board, p)));
}

void look_colors(mazeimg_theme chosen, rgba colors[LOOK_COUNT])
{
    mazeimg_style style;
    mazeimg_style_init(&style, sizeof style);
    style.theme = chosen;
    const theme palette = theme_for(&style);
    colors[LOOK_OUTSIDE] = colors[LOOK_FLOOR] = palette.floor;
    colors[LOOK_WALL] = palette.wall;
    colors[LOOK_PATTERN] = palette.pattern;
    colors[LOOK_WEIGHTED] = weighed_color(&palette, palette.floor, LIGHT_WEIGHT + 1);
    colors[LOOK_FRONTIER] = palette.frontier;
    memcpy(&colors[LOOK_VISITED], palette.heat, sizeof palette.heat);
    colors[LOOK_ROUTE] = palette.route;
    colors[LOOK_HEAD] = palette.head;
    colors[LOOK_START] = palette.start;
    colors[LOOK_END] = palette.end;
    colors[LOOK_CHECKPOINT] = palette.checkpoint;
}
