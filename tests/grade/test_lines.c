/* Drawn answers of each kind, on every grid and in many styles. */
#include "maze/solve.h"
#include "render/raster.h"
#include "render/route_line.h"
#include "support/fixtures.h"

typedef enum {
    PLAIN,
    EXPLORES,
    BREAKS,
    BRUSHES,
    STOPS_SHORT,
    SKIPS,
    CUTS_THROUGH,
    STRAYS_THROUGH,
    ERASES,
    ADDS,
    GOES_ROUND,
    FLOODS,
    BLANK,
    OTHER_MAZE,
    KINDS
} attempt_kind;

static const mazeimg_result results[KINDS] = {
    [STOPS_SHORT] = MAZEIMG_RESULT_UNFINISHED,    [SKIPS] = MAZEIMG_RESULT_UNFINISHED,
    [CUTS_THROUGH] = MAZEIMG_RESULT_CROSSES_WALL, [STRAYS_THROUGH] = MAZEIMG_RESULT_CROSSES_WALL,
    [ERASES] = MAZEIMG_RESULT_CROSSES_WALL,       [ADDS] = MAZEIMG_RESULT_CROSSES_WALL,
    [GOES_ROUND] = MAZEIMG_RESULT_UNFINISHED,     [FLOODS] = MAZEIMG_RESULT_UNCLEAR,
    [BLANK] = MAZEIMG_RESULT_NO_ATTEMPT,          [OTHER_MAZE] = MAZEIMG_RESULT_UNCLEAR};

typedef struct {
    rng random;
    attempt_kind kind;
    mazeimg_recipe recipe;
    mazeimg_style style;
    maze *board;
    scene view;
    double corridor, width, wobble;
    /* The stroke that is being drawn. */
    layer *marks;
    position last;
    double length, break_from, break_to;
} attempt;

static int32_t dice(attempt *self, int32_t low, int32_t high)
{
    return random_between(&self->random, low, high);
}

static void draw_piece(void *user, curve piece)
{
    attempt *self = user;
    const int32_t parts = 1 + (int32_t)distance_between(piece.from, piece.to) / 2;
    for (int32_t i = self->length > 0; i <= parts; i++) {
        const double turn = self->length / self->corridor;
        const position at =
            position_along(pose_along(piece, (double)i / parts).at,
                           (position){sin(2.3 * turn), cos(1.7 * turn)}, self->wobble);
        if (self->length > 0 && (self->length < self->break_from || self->length > self->break_to))
            layer_add_line(self->marks, self->last, at, self->width);
        self->length += distance_between(piece.from, piece.to) / parts + 1e-6;
        self->last = at;
    }
}

/* Through neighbouring cells, whether or not a wall parts them. */
static void draw_cells(attempt *self, uint32_t *cells, size_t count)
{
    scene view = self->view;
    index_list way = {.count = count};
    way.items = cells;
    view.route = &way;
    if (cells[0] != view.ends[START].cell) view.ends[START] = (scene_end){cells[0], NO_GAP};
    if (cells[count - 1] != view.ends[END].cell)
        view.ends[END] = (scene_end){cells[count - 1], NO_GAP};
    self->length = 0;
    trace_route(&view, &(pen){draw_piece, self});
}

static index_list way_between(const maze *board, uint32_t from, uint32_t to)
{
    search_result found = {0};
    require(search_maze(board, MAZEIMG_SOLVER_BFS, from, to, NULL, &found));
    return found.path;
}

static void draw_way(attempt *self, uint32_t from, uint32_t to)
{
    const index_list way = way_between(self->board, from, to);
    draw_cells(self, way.items, way.count);
    free(way.items);
}

/* Two neighbours with a passage between them, or with a wall that is a long way round. */
static void pick_side(attempt *self, bool is_open, uint32_t pair[2])
{
    for (;;) {
        uint32_t next[MOST_SIDES];
        pair[0] = (uint32_t)dice(self, 0, (int32_t)self->board->cells.count - 1);
        pair[1] =
            next[dice(self, 0, (int32_t)grid_neighbours(&self->board->cells, pair[0], next) - 1)];
        if (pair[1] == NO_CELL) continue;
        const index_list way = way_between(self->board, pair[0], pair[1]);
        free(way.items);
        if (is_open ? way.count == 2 : way.count > 6) return;
    }
}

static void draw_round_the_outside(attempt *self)
{
    const position size = self->view.size,
                   corners[] = {{2, 2}, {size.x - 2, 2}, {size.x - 2, size.y - 2}};
    layer_add_line(self->marks, corners[0], corners[1], 2);
    layer_add_line(self->marks, corners[1], corners[2], 2);
    draw_way(self, self->view.ends[START].cell, self->board->solution.items[1]);
}

static void flood(attempt *self)
{
    for (uint32_t cell = 0; cell < self->board->cells.count; cell++) {
        self->width = self->corridor;
        self->wobble = 0;
        draw_way(self, self->view.ends[START].cell, cell);
    }
}

static void draw_attempt(layer *marks, const void *subject)
{
    attempt self = *(const attempt *)subject;
    const index_list *route = &self.board->solution;
    const uint32_t start = route->items[0], end = route->items[route->count - 1];
    uint32_t pair[2];
    self.marks = marks;
    switch (self.kind) {
    case BLANK: return;
    case FLOODS: flood(&self); return;
    case GOES_ROUND: draw_round_the_outside(&self); return;
    case STOPS_SHORT:
        draw_cells(&self, route->items, (size_t)dice(&self, 2, (int32_t)route->count - 1));
        return;
    case SKIPS:
        draw_cells(&self, route->items, 2);
        draw_cells(&self, route->items + 5, route->count - 5);
        return;
    case EXPLORES:
        draw_way(&self, route->items[1],
                 (uint32_t)dice(&self, 0, (int32_t)self.board->cells.count - 1));
        break;
    case CUTS_THROUGH:
    case STRAYS_THROUGH:
        pick_side(&self, false, pair);
        draw_way(&self, start, pair[0]);
        draw_cells(&self, pair, 2);
        draw_way(&self, pair[1], self.kind == CUTS_THROUGH ? end : pair[1]);
        if (self.kind == CUTS_THROUGH) return;
        break;
    default: break;
    }
    draw_cells(&self, route->items, route->count);
}

/* The maze that the answer shows, if that is not the one that was set. */
static maze *shown_maze(attempt *self)
{
    maze *shown = NULL;
    uint32_t pair[2];
    if (self->kind == OTHER_MAZE) {
        self->recipe.seed += 1000;
        return generated(&self->recipe);
    }
    while ((self->kind == ERASES || self->kind == ADDS) && !(shown && shown->solution.count)) {
        mazeimg_maze_free(shown);
        pick_side(self, self->kind == ADDS, pair);
        const point cells[] = {grid_point_of(&self->board->cells, pair[0]),
                               grid_point_of(&self->board->cells, pair[1])};
        assert_ok(mazeimg_maze_change(test_context, self->board, cells, self->kind == ERASES, cells,
                                      self->kind == ADDS, NULL, NULL, &shown));
    }
    return shown;
}

/* Each new pixel is the mean of nine points, as smooth as most programs make it. */
static image *resized(image *picture, position scale)
{
    const point size = {(int32_t)(picture->width * scale.x), (int32_t)(picture->height * scale.y)};
    image *copy = blank_picture(size.x, size.y, white);
    for (point p = {0, 0}; p.y < size.y; p.y++) {
        for (p.x = 0; p.x < size.x; p.x++) {
            int sum[3] = {0};
            for (int32_t i = 0; i < 9; i++) {
                const rgba color = image_color(
                    picture, (6 * p.x + 2 * (i % 3) + 1) * picture->width / (6 * size.x),
                    (6 * p.y + 2 * (i / 3) + 1) * picture->height / (6 * size.y));
                sum[0] += color.r, sum[1] += color.g, sum[2] += color.b;
            }
            require(image_put(copy, p.x, p.y,
                              (rgba){(uint8_t)(sum[0] / 9), (uint8_t)(sum[1] / 9),
                                     (uint8_t)(sum[2] / 9), OPAQUE}));
        }
    }
    mazeimg_picture_free(picture);
    return copy;
}

static void set_maze(attempt *self, mazeimg_grid kind, uint64_t seed)
{
    self->recipe = recipe_for(kind, kind == MAZEIMG_GRID_TRIANGLE ? 9 : 6,
                              kind == MAZEIMG_GRID_CIRCLE ? 4 : 5, seed);
    self->recipe.generator =
        dice(self, 0, 1) ? MAZEIMG_GENERATOR_WILSON : MAZEIMG_GENERATOR_KRUSKAL;
    self->recipe.ends = dice(self, 0, 2) ? MAZEIMG_PLACING_FARTHEST : MAZEIMG_PLACING_INSIDE;
    for (; (self->board = generated(&self->recipe))->solution.count < 8; self->recipe.seed += 10000)
        mazeimg_maze_free(self->board);
    self->style = default_style();
    self->style.theme = dice(self, 0, 1) ? MAZEIMG_THEME_LIGHT : (mazeimg_theme)dice(self, 1, 3);
    self->style.cell = (int32_t)(dice(self, 20, 32) / self->board->cells.shape->roominess);
    self->style.marks = (mazeimg_marks)dice(self, 0, MAZEIMG_MARKS_WORDS);
    self->style.heat = dice(self, 0, 7) == 0;
    self->style.blocks = kind == MAZEIMG_GRID_SQUARE && dice(self, 0, 3) == 0;
    if (self->style.blocks) self->style.cell /= 2, self->style.margin = 10;
}

static void take_pen(attempt *self)
{
    self->corridor = self->view.pitch * self->board->cells.shape->roominess - self->view.wall;
    self->width = fmax(self->corridor * dice(self, 8, 30) / 100, 2);
    /* A hexagon's door is narrower than its corridor. */
    const double door =
        self->board->cells.kind == MAZEIMG_GRID_HEXAGON ? 0.65 * self->corridor : self->corridor;
    self->wobble = self->kind == BRUSHES ? 0.33 * (door - self->width / 2) : 0.07 * self->corridor;
    if (self->kind != BREAKS) return;
    self->break_from = self->corridor * dice(self, 20, 40) / 10;
    self->break_to = self->break_from + self->width + 0.25 * self->corridor;
}

static image *draw_answer(attempt *self)
{
    static const mazeimg_color pens[] = {0xE62828, 0x28A046, 0xFF00FF, 0xFF8C00, 0x808084};
    maze *shown = shown_maze(self);
    attempt drawing = *self;
    if (shown) drawing.board = shown;
    assert_ok(scene_create(test_context, &drawing.view, drawing.board, NULL, &self->style));
    take_pen(&drawing);
    image *picture = rendered(drawing.board, NULL, &self->style);
    const int32_t choice = dice(self, 0, COUNT_OF(pens));
    const rgba color =
        choice < (int32_t)COUNT_OF(pens) ? rgba_from_color(pens[choice]) : drawing.view.look.wall;
    require(paint_layer(picture, color, draw_attempt, &drawing));
    scene_release(&drawing.view);
    mazeimg_maze_free(shown);
    if (dice(self, 0, 2))
        picture =
            resized(picture, (position){dice(self, 75, 140) / 100.0, dice(self, 75, 140) / 100.0});
    return dice(self, 0, 1) ? through_jpeg(picture) : picture;
}

static mazeimg_result grade_attempt(uint64_t seed)
{
    attempt self = {.random = rng_from_seed(seed), .kind = (attempt_kind)(seed % KINDS)};
    set_maze(&self, (mazeimg_grid)(seed / KINDS % GRID_KINDS), seed);
    image *picture = draw_answer(&self);
    mazeimg_grade grade;
    assert_ok(mazeimg_maze_grade_picture(test_context, self.board, &self.style, picture, &grade,
                                         sizeof grade));
    if (grade.result == MAZEIMG_RESULT_SOLVED && results[self.kind] != MAZEIMG_RESULT_SOLVED) {
        if (getenv("KEEP_FAILURE"))
            mazeimg_picture_save(NULL, picture, getenv("KEEP_FAILURE"), MAZEIMG_FORMAT_PNG);
        give_up("attempt %d, of kind %d, passed", (int)seed, (int)self.kind);
    }
    mazeimg_picture_free(picture);
    mazeimg_maze_free(self.board);
    return grade.result;
}

/* Of these 728, 520 are wrong. */
static void no_wrong_line_passes_and_most_get_their_own_result(void **state)
{
    (void)state;
    enum { EACH = 13 * GRID_KINDS };
    size_t right[KINDS] = {0}, all = 0;
    for (uint64_t seed = 0; seed < (uint64_t)KINDS * EACH; seed++)
        right[seed % KINDS] += grade_attempt(seed) == results[seed % KINDS];
    for (size_t kind = 0; kind < KINDS; kind++)
        all += right[kind];
    print_message("%zu of %d attempts got their own result\n", all, KINDS * EACH);
    for (size_t kind = 0; kind < KINDS; kind++)
        assert_in_range(right[kind], EACH * 85 / 100, EACH);
    assert_in_range(all, KINDS * EACH * 95 / 100, KINDS * EACH);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_wrong_line_passes_and_most_get_their_own_result),
    };
    return RUN_TESTS(tests);
}
