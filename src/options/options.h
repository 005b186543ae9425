/* Options that were set by name, and the structs that they fill. */
#ifndef OPTIONS_OPTIONS_H
#define OPTIONS_OPTIONS_H

#include "core/text.h"

typedef struct option_row option_row;

typedef struct given_option {
    struct given_option *next;
    const option_row *row;
    mazeimg_picture *picture; /* or NULL */
    void *items;              /* that the row's field points to, or NULL */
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
    bool perfect, pacman, no_answers, has_paper_size;
    mazeimg_point start, end;
    mazeimg_rect crop;
    mazeimg_config *config;
    mazeimg_point *via, *goals;
    uint64_t *excluded;
    given_option *given, **last_given; /* in the order that they were set */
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

/* For the options that are more than a field. */
typedef mazeimg_status option_setter(mazeimg_context *context, mazeimg_settings *settings,
                                     const char *text);
option_setter set_phases, set_config, set_fit, set_floor_color, set_paper;

struct option_row {
    mazeimg_option option;
    /* The field of a list, or of an option that repeats, points to its values, and the second
     * counts them. That of a range has its start, and the second its end. */
    size_t first, second; /* offsets in the settings */
    size_t size;          /* of one value */
    option_setter *set;   /* in place of the fields; it gets the last value */
};

/* NULL after the last. Values are read in this order, and then the rules between them apply. */
const option_row *row_at(size_t index);
mazeimg_status apply_rules(mazeimg_context *context, mazeimg_settings *settings);

/* Fails with BAD_ARGUMENT, as `text` is not what the option wants. */
mazeimg_status refuse_value(mazeimg_context *context, const char *name, const char *text,
                            const char *wanted);

/* Fills `size` bytes. A kind that has no type of its own gives `text` itself. */
mazeimg_status read_value(mazeimg_context *context, const mazeimg_option *option, const char *text,
                          void *value, size_t size);

/* WxH, or N for NxN. Returns how many numbers there were, or 0 for anything else. One too large to
 * hold comes as INT32_MAX. */
int parse_size(span text, point *size);

#endif
