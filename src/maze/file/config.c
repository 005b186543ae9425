#include "maze/file/config.h"

#include <ctype.h>
#include <string.h>

#include "core/files.h"
#include "maze/file/config_values.h"
#include "maze/file/guard.h"

enum { LARGEST_CONFIG = 1 << 20 };

typedef enum { WIDTH, HEIGHT, ENTRY, EXIT, OUTPUT_FILE, PERFECT, SEED, ALGORITHM, KEY_COUNT } key;

static const struct {
    const char *name;
    const char *wanted, *example; /* NULL for an optional key, which takes any value */
} keys[KEY_COUNT] = {
    [WIDTH] = {"WIDTH", "a whole number of cells from 1", "20"},
    [HEIGHT] = {"HEIGHT", "a whole number of cells from 1", "15"},
    [ENTRY] = {"ENTRY", "a cell as x,y", "0,0"},
    [EXIT] = {"EXIT", "a cell as x,y", "19,14"},
    [OUTPUT_FILE] = {"OUTPUT_FILE", "a file name", "maze.txt"},
    [PERFECT] = {"PERFECT", "True or False", "True"},
    [SEED] = {"SEED", NULL, NULL},
    [ALGORITHM] = {"ALGORITHM", NULL, NULL},
};

struct mazeimg_config {
    char *name, *output;
    size_t lines[KEY_COUNT]; /* where each key stands; 0 if nowhere */
    int32_t width, height;
    point entry, exit;
    bool perfect;
    uint64_t seed;
    mazeimg_generator generator;
};

typedef struct {
    mazeimg_context *context;
    mazeimg_config *config;
    span values[KEY_COUNT];
    span misspelt[KEY_COUNT]; /* an unknown key that may have been meant as this one */
} config_reader;

static mazeimg_status blame_line(mazeimg_context *context, mazeimg_status status,
                                 const mazeimg_config *config, size_t line)
{
    if (status != MAZEIMG_OK)
        set_message(context, "%s:%zu: %s", config->name, line, mazeimg_context_message(context));
    return status;
}

mazeimg_status blame_config_point(mazeimg_context *context, mazeimg_status status,
                                  const mazeimg_config *config, const point *p)
{
    if (!config || (p != &config->entry && p != &config->exit)) return status;
    return blame_line(context, status, config, config->lines[p == &config->entry ? ENTRY : EXIT]);
}

static mazeimg_status refuse_line(mazeimg_context *context, span line)
{
    const char *hint = "write KEY=VALUE, or start a comment with #";
    if (line.length >= 7 && strchr("<=>", line.at[0]) && memcmp(line.at, line.at + 1, 6) == 0)
        hint = "it looks like an unresolved merge conflict";
    else if (span_find(line, ":") < line.length)
        hint = "use = in place of the colon";
    return FAIL(context, MAZEIMG_BAD_ARGUMENT, "'%.*s' is not KEY=VALUE; %s", SHOWN(line), hint);
}

static void note_unknown_key(config_reader *reader, span name, size_t line)
{
    for (key id = 0; id < KEY_COUNT; id++)
        if (is_misspelling(name, keys[id].name)) reader->misspelt[id] = name;
    warn(reader->context, "unknown_key",
         "%s:%zu: the key %.*s means nothing to mazeimg, and is ignored", reader->config->name,
         line, SHOWN(name));
}

static mazeimg_status read_line(config_reader *reader, span line, size_t number)
{
    const size_t equals = span_find(line, "=#");
    if (line.length == 0 || line.at[0] == '#') return MAZEIMG_OK;
    if (equals == 0 || equals == line.length || line.at[equals] == '#')
        return refuse_line(reader->context, line);
    const span name = unquote(trim((span){line.at, equals}));
    key id = 0;
    while (id < KEY_COUNT && !span_is(name, keys[id].name))
        id++;
    if (id == KEY_COUNT) {
        note_unknown_key(reader, name, number);
        return MAZEIMG_OK;
    }
    const span value = bare_value(span_after(line, equals + 1), id == OUTPUT_FILE || id == SEED),
               old = reader->values[id];
    if (reader->config->lines[id] &&
        (old.length != value.length || memcmp(old.at, value.at, old.length) != 0))
        return FAIL(reader->context, MAZEIMG_BAD_ARGUMENT,
                    "%s is '%.*s' here but '%.*s' on line %zu; keep one", keys[id].name,
                    SHOWN(value), SHOWN(old), reader->config->lines[id]);
    reader->values[id] = value;
    reader->config->lines[id] = number;
    return MAZEIMG_OK;
}

static mazeimg_status refuse_missing(const config_reader *reader, key id)
{
    const char *file = reader->config->name;
    if (reader->misspelt[id].length)
        return FAIL(reader->context, MAZEIMG_BAD_ARGUMENT,
                    "%s: %s is missing; is %.*s a misspelling of it?", file, keys[id].name,
                    SHOWN(reader->misspelt[id]));
    return FAIL(reader->context, MAZEIMG_BAD_ARGUMENT,
                "%s: %s is missing; add a line such as %s=%s", file, keys[id].name, keys[id].name,
                keys[id].example);
}

static bool parse_mandatory(mazeimg_config *config, key id, span value)
{
    switch (id) {
    case WIDTH: return parse_whole(value, &config->width) && config->width > 0;
    case HEIGHT: return parse_whole(value, &config->height) && config->height > 0;
    case ENTRY: return parse_pair(value, &config->entry);
    case EXIT: return parse_pair(value, &config->exit);
    case PERFECT: return parse_truth(value, &config->perfect);
    default: return value.length > 0;
    }
}

static mazeimg_status read_mandatory(const config_reader *reader, key id)
{
    mazeimg_config *config = reader->config;
    if (!config->lines[id]) return refuse_missing(reader, id);
    const bool is_understood = parse_mandatory(config, id, reader->values[id]);
    if (is_understood && max_int(config->width, config->height) == INT32_MAX) {
        set_message(reader->context, "%s=%.*s is over the limit of %d cells", keys[id].name,
                    SHOWN(reader->values[id]), MAZEIMG_CELL_CEILING);
        return blame_line(reader->context, MAZEIMG_TOO_LARGE, config, config->lines[id]);
    }
    const point end = id == ENTRY ? config->entry : config->exit;
    if (is_understood && max_int(abs(end.x), abs(end.y)) < INT32_MAX) return MAZEIMG_OK;
    set_message(reader->context, "%s needs %s, not '%.*s'; for example %s=%s", keys[id].name,
                keys[id].wanted, SHOWN(reader->values[id]), keys[id].name, keys[id].example);
    return blame_line(reader->context, MAZEIMG_BAD_ARGUMENT, config, config->lines[id]);
}

static bool read_optional(const config_reader *reader)
{
    mazeimg_config *config = reader->config;
    const span seed = reader->values[SEED], algorithm = reader->values[ALGORITHM];
    if (algorithm.length && !span_is(algorithm, "none") &&
        !parse_generator(algorithm, &config->generator))
        warn(reader->context, "unknown_algorithm",
             "%s:%zu: the algorithm %.*s is unknown; using dfs", config->name,
             config->lines[ALGORITHM], SHOWN(algorithm));
    config->seed = MAZEIMG_FRESH_SEED;
    if (seed.length == 0 || span_is(seed, "none")) return true;
    int32_t number;
    if (isdigit((unsigned char)seed.at[0]) && !parse_whole(seed, &number))
        warn(reader->context, "seed_is_text",
             "%s:%zu: the seed '%.*s' is not just a number, so it is hashed as text; a comment "
             "starts with a blank and #",
             config->name, config->lines[SEED], SHOWN(seed));
    char *text = strndup(seed.at, seed.length);
    if (text) config->seed = mazeimg_seed_from_text(text);
    free(text);
    return text != NULL;
}

static mazeimg_status parse_config(mazeimg_context *context, span text, mazeimg_config *config)
{
    config_reader reader = {.context = context, .config = config};
    line_reader lines = {text, 0};
    mazeimg_status status = MAZEIMG_OK;
    for (span line; status == MAZEIMG_OK && next_line(&lines, &line);)
        status = blame_line(context, read_line(&reader, line, lines.number), config, lines.number);
    for (key id = 0; status == MAZEIMG_OK && keys[id].wanted; id++)
        status = read_mandatory(&reader, id);
    if (status != MAZEIMG_OK) return status;
    const span output = reader.values[OUTPUT_FILE];
    config->output = output.at ? strndup(output.at, output.length) : NULL;
    return status_of_allocation(context, config->output && read_optional(&reader));
}

static mazeimg_status load(mazeimg_context *context, provenance from, mazeimg_config **config)
{
    source input;
    mazeimg_status status = source_open(context, &input, from);
    if (status == MAZEIMG_OK) status = source_read_all(context, &input, LARGEST_CONFIG);
    if (status == MAZEIMG_OK) status = decode_text(context, &input.content);
    blame(context, status, input.name);
    *config = calloc(1, sizeof **config);
    if (*config) (*config)->name = strdup(input.name);
    if (status == MAZEIMG_OK)
        status = *config && (*config)->name ? parse_config(context, source_text(&input), *config)
                                            : out_of_memory(context);
    source_close(&input);
    if (status != MAZEIMG_OK) {
        mazeimg_config_free(*config);
        *config = NULL;
    }
    return status;
}

mazeimg_status mazeimg_config_load(mazeimg_context *context, const char *path,
                                   mazeimg_config **config)
{
    return load(context, (provenance){.path = path}, config);
}

mazeimg_status mazeimg_config_load_memory(mazeimg_context *context, const void *data, size_t size,
                                          mazeimg_config **config)
{
    return load(context, (provenance){.memory = {data, size}}, config);
}

void mazeimg_config_apply(const mazeimg_config *config, mazeimg_recipe *recipe)
{
    recipe->width = config->width;
    recipe->height = config->height;
    recipe->start = &config->entry;
    recipe->end = &config->exit;
    recipe->loops = config->perfect ? MAZEIMG_LOOPS_NONE : MAZEIMG_LOOPS_PACMAN;
    recipe->seed = config->seed;
    recipe->generator = config->generator;
    recipe->pattern = MAZEIMG_PATTERN_42;
    recipe->config = config;
}

mazeimg_status mazeimg_config_output(mazeimg_context *context, const mazeimg_config *config,
                                     const char **path)
{
    const mazeimg_status status = check_output_file(context, config->output);
    *path = status == MAZEIMG_OK ? config->output : NULL;
    return blame_line(context, status, config, config->lines[OUTPUT_FILE]);
}

void mazeimg_config_free(mazeimg_config *config)
{
    if (!config) return;
    free(config->name);
    free(config->output);
    free(config);
}
