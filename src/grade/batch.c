/* Grades one answer to a maze of a batch. */
#include <inttypes.h>

#include "grade/answers.h"
#include "grade/line/judge.h"
#include "grade/result.h"
#include "grade/walk.h"

/* A model that was shown blocks may count its moves in them. */
static mazeimg_status grade_moves(mazeimg_context *context, const dataset_item *item,
                                  const char *moves, mazeimg_unit unit, mazeimg_grade *grade)
{
    graded_walk done = {0};
    const bool has_blocks = file_of_item(item, "-blocks.txt|.csv");
    const mazeimg_status status = walk_moves(context, item->board, moves, unit, has_blocks, &done);
    *grade = done.grade;
    graded_walk_release(&done);
    return status;
}

static mazeimg_status load_within(mazeimg_context *context, const char *folder, const char *name,
                                  image **picture)
{
    char *path = path_within((span){folder, strlen(folder)}, name);
    const mazeimg_status status =
        path ? mazeimg_picture_load(context, path, picture) : out_of_memory(context);
    free(path);
    return status;
}

static bool read_place(const dataset_item *item, const image *own, mazeimg_cell_pixels *place)
{
    if (json_unpack(item->entry, "{s[FF]sisi}", "origin_px", &place->x, &place->y, "cell_px",
                    &place->cell, "wall_px", &place->wall_width) != 0)
        return false;
    const grid *cells = &item->board->cells;
    const position extent = cells->shape->extent(cells);
    return place->wall_width > 0 && place->wall_width < place->cell * cells->shape->roominess &&
           fmin(place->x, place->y) >= 0 && place->x + extent.x * place->cell <= own->width &&
           place->y + extent.y * place->cell <= own->height;
}

static mazeimg_status grade_picture(mazeimg_context *context, const dataset_item *item,
                                    const image *picture, mazeimg_grade *grade)
{
    const char *name = file_of_item(item, ".png|.bmp|.jpg");
    if (!name)
        return FAIL(context, MAZEIMG_BAD_INPUT,
                    "the batch has no PNG, BMP or JPEG to compare the picture with");
    image *own = NULL;
    mazeimg_cell_pixels place = {0};
    mazeimg_status status = load_within(context, item->set->folder, name, &own);
    if (status == MAZEIMG_OK && !read_place(item, own, &place))
        status = FAIL(context, MAZEIMG_BAD_INPUT,
                      "the manifest does not say where the cells lie in %s; make the batch again "
                      "in a new folder",
                      name);
    if (status == MAZEIMG_OK)
        status = grade_line(context, item->board, own, &place, picture, grade);
    mazeimg_picture_free(own);
    return status;
}

/* What is wrong with one answer is its result, so that the rest can be graded. */
static mazeimg_status hand_over_grade(mazeimg_context *context, mazeimg_status status,
                                      mazeimg_grade *found, mazeimg_grade *grade, size_t size)
{
    const bool is_fatal = status == MAZEIMG_NO_MEMORY || status == MAZEIMG_CANCELLED;
    if (status != MAZEIMG_OK)
        set_result(found, MAZEIMG_RESULT_UNCLEAR, "%s", mazeimg_context_message(context));
    options_export(grade, size, found, sizeof *found);
    return is_fatal ? status : MAZEIMG_OK;
}

static const mazeimg_grade no_grade = {
    .unit = MAZEIMG_UNIT_CELL, .at = {-1, -1}, .steps = -1, .shortest = -1};

mazeimg_status mazeimg_dataset_grade(mazeimg_context *context, const mazeimg_dataset *set,
                                     int64_t index, const char *moves,
                                     const mazeimg_picture *picture, mazeimg_unit unit,
                                     mazeimg_grade *grade, size_t size)
{
    mazeimg_grade found = no_grade;
    dataset_item item = {0};
    const size_t place = find_entry(set, (uint64_t)index);
    mazeimg_status status = MAZEIMG_OK;
    if (place == set->count)
        status = FAIL(context, MAZEIMG_BAD_INPUT, "the batch has no maze %" PRId64, index);
    if (status == MAZEIMG_OK) status = load_item(context, set, place, &item);
    if (status == MAZEIMG_OK)
        status = picture ? grade_picture(context, &item, picture, &found)
                         : grade_moves(context, &item, moves ? moves : "", unit, &found);
    item_release(&item);
    return hand_over_grade(context, status, &found, grade, size);
}

mazeimg_status mazeimg_answers_grade(mazeimg_context *context, const mazeimg_answers *answers,
                                     size_t place, const mazeimg_dataset *set, mazeimg_unit unit,
                                     mazeimg_grade *grade, size_t size)
{
    if (place >= answers->count)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "there are only %zu answers", answers->count);
    const answer *given = &answers->items[place];
    const char *text = (const char *)answers->strings.items + given->at;
    image *picture = NULL;
    mazeimg_grade found = no_grade;
    mazeimg_status status = MAZEIMG_OK;
    if (given->kind == ANSWER_FAULT) status = FAIL(context, MAZEIMG_BAD_INPUT, "%s", text);
    if (given->kind == ANSWER_PICTURE)
        status = load_within(context, answers->folder, text, &picture);
    status = status == MAZEIMG_OK ? mazeimg_dataset_grade(context, set, given->index, text, picture,
                                                          unit, grade, size)
                                  : hand_over_grade(context, status, &found, grade, size);
    mazeimg_picture_free(picture);
    return status;
}

mazeimg_status mazeimg_answers_missing(mazeimg_context *context, const mazeimg_answers *answers,
                                       const mazeimg_dataset *set, size_t *count)
{
    bool *is_answered = calloc(set->count + 1, sizeof *is_answered);
    if (!is_answered) return out_of_memory(context);
    for (size_t i = 0; i < answers->count; i++)
        is_answered[find_entry(set, (uint64_t)answers->items[i].index)] = true;
    *count = 0;
    for (size_t place = 0; place < set->count; place++)
        *count += !is_answered[place];
    free(is_answered);
    return MAZEIMG_OK;
}
