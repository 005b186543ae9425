/* What tells one batch from another. Each row of the table counts by itself, once it is used. */
#include <inttypes.h>
#include <stdio.h>

#include "image/image.h"
#include "options/options.h"

/* Stored batches hold these options as the first two parts below do, so neither those nor this list
 * may change. The first maze stands for the size, the grid, the mask, the pattern and the ends. */
static const char IN_FIXED_PARTS[] =
    "count|unique|min-steps|config|size|seed|grid|generator|mask|shape|text|ends|pattern|perfect|"
    "pacman|braid|width|height|rings|start|end|path-color|path-width|title|fit|theme|cell|"
    "wall-width|margin|wall-color|floor-color|heat|blocks|marks|closed|paper";

static uint64_t first_part(const mazeimg_settings *settings, uint64_t first_hash, const char *files)
{
    const mazeimg_recipe *recipe = &settings->recipe;
    const mazeimg_style *style = &settings->style;
    char text[1024];
    snprintf(text, sizeof text,
             "%" PRIu64 " %" PRIu64 " %d %d %.17g %" PRIu64 " %d, %d %d %d %d %d %d %d %d %d %d,%s",
             recipe->seed, first_hash, (int)recipe->generator, (int)recipe->loops, recipe->braid,
             settings->batch.min_steps, settings->batch.unique, (int)style->theme,
             style->path_color, style->path_width, style->wall_color, style->floor_color,
             style->cell, style->wall_width, style->margin, style->heat, style->blocks, files);
    return mazeimg_seed_from_text(text);
}

static uint64_t fold(uint64_t hash, uint64_t value)
{
    return mazeimg_seed_for_batch(hash, value);
}

/* 0 unless one of these is used. */
static uint64_t second_part(const mazeimg_settings *settings)
{
    const mazeimg_batch_options *mix = &settings->batch;
    const mazeimg_style *style = &settings->style;
    const mazeimg_recipe *recipe = &settings->recipe;
    mazeimg_style usual;
    mazeimg_style_init(&usual, sizeof usual);
    uint64_t excluded = 0, lists = 0, hash = 0;
    for (size_t i = 0; i < mix->excluded_count; i += 2)
        excluded += fold(0, mix->excluded[i]); /* in any order */
    for (size_t i = 0; mix->grid_count > 1 && i < mix->grid_count; i++)
        lists = fold(fold(fold(lists, mix->grids[i]), (uint64_t)recipe->width),
                     (uint64_t)recipe->height);
    for (size_t i = 0; mix->generator_count > 1 && i < mix->generator_count; i++)
        lists = fold(lists + 1, mix->generators[i]);
    for (size_t i = 0; mix->shape_count > 1 && i < mix->shape_count; i++)
        lists = fold(lists + 2, mix->shapes[i]);
    const uint64_t values[] = {excluded,
                               lists,
                               (uint64_t)mix->last_width,
                               (uint64_t)mix->last_height,
                               mix->last_width || mix->last_difficulty > 0 ? mix->count : 0,
                               recipe->ends,
                               style->marks,
                               style->closed,
                               (uint64_t)style->fit_width,
                               (uint64_t)style->fit_height,
                               style->title ? fold(0, mazeimg_seed_from_text(style->title)) : 0,
                               (uint64_t)llround((style->paper_width - usual.paper_width) * 100),
                               (uint64_t)llround((style->paper_height - usual.paper_height) * 100)};
    for (size_t i = 0; i < COUNT_OF(values); i++)
        if (values[i]) hash = fold(fold(hash, i), values[i]);
    return hash;
}

static uint64_t fold_bytes(uint64_t hash, const void *data, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = fold(hash, ((const uint8_t *)data)[i]);
    return fold(hash, size);
}

static uint64_t fold_picture(uint64_t hash, const image *picture)
{
    for (int32_t y = 0; y < picture->height; y++) {
        for (int32_t x = 0; x < picture->width; x++) {
            const rgba color = image_color(picture, x, y);
            hash = fold_bytes(hash, &color, sizeof color);
        }
    }
    return fold(hash, (uint64_t)picture->width);
}

/* Its field holds the value itself, so "0.5" and ".50" are alike, and a default counts as unused.
 */
static bool has_plain_field(const option_row *row)
{
    const mazeimg_kind kind = row->option.kind;
    return !row->set && !row->option.repeats && !row->option.is_list && !row->option.is_range &&
           (kind <= MAZEIMG_KIND_LENGTH || kind == MAZEIMG_KIND_CHOICE ||
            kind == MAZEIMG_KIND_COLOR);
}

/* 0 if the option is not used. */
static uint64_t part_of_row(const mazeimg_settings *settings, const option_row *row)
{
    mazeimg_settings usual;
    init_settings(&usual, settings->purpose);
    const char *value = (const char *)settings + row->first;
    if (has_plain_field(row))
        return memcmp(value, (const char *)&usual + row->first, row->size) == 0
                   ? 0
                   : fold_bytes(0, value, row->size);
    uint64_t hash = 0;
    for (const given_option *each = settings->given; each; each = each->next) {
        if (each->row != row) continue;
        if (!row->option.repeats) hash = 0;
        hash = each->picture ? fold_picture(hash, each->picture)
                             : fold_bytes(hash, each->text, strlen(each->text));
    }
    return hash;
}

uint64_t mazeimg_settings_fingerprint(const mazeimg_settings *settings, uint64_t first_hash,
                                      const char *files)
{
    uint64_t hash = first_part(settings, first_hash, files), rows = 0;
    if (second_part(settings)) hash = fold(hash, second_part(settings));
    for (size_t i = 0; row_at(i); i++) {
        const span name = {row_at(i)->option.name, strlen(row_at(i)->option.name)};
        const uint64_t part =
            span_among(name, IN_FIXED_PARTS) ? 0 : part_of_row(settings, row_at(i));
        if (part) rows += fold_bytes(part, name.at, name.length); /* in any order */
    }
    return rows ? fold(hash, rows) : hash;
}
