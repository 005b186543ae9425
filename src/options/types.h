/* Options that were set by name, and the structs that they fill. */
#ifndef OPTIONS_TYPES_H
#define OPTIONS_TYPES_H

#include "core/text.h"

typedef struct option_row option_row;

typedef struct given_option {
    struct given_option *next;
    const option_row *row;
    mazeimg_picture *picture; /* or NULL */
    char text[];
} given_option;

struct mazeimg_settings {
    mazeimg_purpose purpose;
    bool is_finished;
    mazeimg_recipe recipe;
    mazeimg_solve_options search;
    mazeimg_style style;
    mazeimg_animation animation;
    mazeimg_batch_options batch;
    mazeimg_book book;
    /* What the rules read, and what the structs point to. */
    const char *size;
    mazeimg_point sides; /* 0 where one is not given */
    int32_t rings;
    bool perfect, pacman, no_answers;
    mazeimg_point start, end;
    mazeimg_rect crop;
    mazeimg_config *config;
    mazeimg_point *via;
    uint64_t *excluded;
    given_option *given, **last_given; /* in the order that they were set */
    struct owned_list *lists;
};

/* To the defaults. */
static inline void init_settings(mazeimg_settings *settings, mazeimg_purpose purpose)
{
    *settings = (mazeimg_settings){.purpose = purpose};
    mazeimg_recipe_init(&settings->recipe, sizeof settings->recipe);
    mazeimg_solve_options_init(&settings->search, sizeof settings->search);
    mazeimg_style_init(&settings->style, sizeof settings->style);
    mazeimg_animation_init(&settings->animation, sizeof settings->animation);
    mazeimg_batch_options_init(&settings->batch, sizeof settings->batch);
    mazeimg_book_init(&settings->book, sizeof settings->book);
}

/* For an option that is more than a field. */
typedef mazeimg_status option_setter(mazeimg_context *context, mazeimg_settings *settings,
                                     const mazeimg_option *option, const char *text);

/* A place in the settings. */
typedef struct {
    size_t offset, size;
} field;

struct option_row {
    mazeimg_option option;
    /* The field of a list, or of an option that repeats, points to its values, and the second
     * counts them. That of a range has its start, and the second its end. */
    field first, second;
    option_setter *set; /* in place of the fields; it gets the last value */
};

#endif
