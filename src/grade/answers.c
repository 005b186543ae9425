#include "grade/answers.h"

#include <stdio.h>

enum { FAULT_CAPACITY = 256 };

static bool add_answer(answer_list *list, int64_t index, answer_kind kind, const char *text)
{
    answer *items = array_reserve(list->items, &list->capacity, list->count + 1, sizeof *items);
    if (!items) return false;
    list->items = items;
    items[list->count++] = (answer){index, kind, list->strings.count};
    return byte_list_append(&list->strings, text, strlen(text) + 1);
}

static bool add_fault(answer_list *list, int64_t index, size_t line, const char *fault)
{
    char text[FAULT_CAPACITY];
    snprintf(text, sizeof text, "line %zu: %s", line, fault);
    return add_answer(list, index, ANSWER_FAULT, text);
}

/* In any letter case. A null counts as missing, as a table with both columns writes one. */
static json_t *member_of(json_t *object, const char *name, bool *is_named)
{
    for (void *each = json_object_iter(object); each; each = json_object_iter_next(object, each)) {
        const char *key = json_object_iter_key(each);
        json_t *value = json_object_iter_value(each);
        if (!span_is(trim((span){key, strlen(key)}), name)) continue;
        *is_named = true;
        return json_is_null(value) || (json_is_string(value) && !json_string_length(value)) ? NULL
                                                                                            : value;
    }
    return NULL;
}

static int64_t index_of(json_t *object)
{
    bool is_named = false;
    const json_t *value = member_of(object, "index", &is_named);
    double number = json_is_number(value) ? json_number_value(value) : -1;
    if (json_is_string(value) &&
        !parse_number(trim((span){json_string_value(value), json_string_length(value)}), &number))
        return -1;
    return is_whole_number(number) ? (int64_t)number : -1;
}

static bool is_list_of_moves(const json_t *value)
{
    for (size_t i = 0; i < json_array_size(value); i++)
        if (!json_is_string(json_array_get(value, i)) && !json_is_integer(json_array_get(value, i)))
            return false;
    return json_is_array(value);
}

/* As one text, with commas between them. */
static bool add_list_of_moves(answer_list *list, int64_t index, const json_t *moves)
{
    bool ok = add_answer(list, index, ANSWER_MOVES, "");
    for (size_t i = 0; ok && i < json_array_size(moves); i++) {
        const json_t *each = json_array_get(moves, i);
        char number[24];
        snprintf(number, sizeof number, "%" JSON_INTEGER_FORMAT, json_integer_value(each));
        const char *text = json_is_string(each) ? json_string_value(each) : number;
        list->strings.items[list->strings.count - 1] = ',';
        ok = byte_list_append(&list->strings, text, strlen(text) + 1);
    }
    return ok;
}

static bool add_object(answer_list *list, json_t *object, size_t line)
{
    bool is_named = false;
    const int64_t index = index_of(object);
    const json_t *moves = member_of(object, "moves", &is_named),
                 *picture = member_of(object, "picture", &is_named);
    if (index < 0) return add_fault(list, index, line, "\"index\" must be a maze's number");
    if (!is_named || (moves && picture))
        return add_fault(list, index, line, "an answer has either \"moves\" or \"picture\"");
    if (picture)
        return json_is_string(picture)
                   ? add_answer(list, index, ANSWER_PICTURE, json_string_value(picture))
                   : add_fault(list, index, line, "\"picture\" must be a path");
    if (is_list_of_moves(moves)) return add_list_of_moves(list, index, moves);
    if (moves && !json_is_string(moves))
        return add_fault(list, index, line, "\"moves\" must be text, or a list of moves");
    return add_answer(list, index, ANSWER_MOVES, moves ? json_string_value(moves) : "");
}

static void advance(line_reader *lines, size_t length)
{
    for (size_t i = 0; i < length; i++)
        lines->number += lines->rest.at[i] == '\n' ||
                         (lines->rest.at[i] == '\r' &&
                          (i + 1 == lines->rest.length || lines->rest.at[i + 1] != '\n'));
    lines->rest = span_after(lines->rest, length);
}

/* The brackets and commas of an array are passed over, so that one array is a list of answers too.
 * So are comments, and the fences of Markdown that a model puts round its JSON. */
static bool find_next_answer(line_reader *lines)
{
    while (lines->rest.length) {
        const char first = lines->rest.at[0];
        const size_t length = strchr("[],\r\n", first) ? 1
                              : strchr("#/`", first)   ? span_find(lines->rest, "\r\n")
                                                       : blank_length(lines->rest);
        if (length == 0) return true;
        advance(lines, length);
    }
    return false;
}

/* An object may take several lines. After one that is broken, reading goes on at the next line. */
static bool read_answer(answer_list *list, line_reader *lines)
{
    json_error_t error = {.text = "it is no object"};
    const span text = {lines->rest.at, min_size(lines->rest.length, INT32_MAX)};
    json_t *object =
        text.at[0] == '{' ? json_loadb(text.at, text.length, JSON_DISABLE_EOF_CHECK, &error) : NULL;
    char fault[FAULT_CAPACITY - 32];
    snprintf(fault, sizeof fault, "not valid JSON: %s", error.text);
    /* It leaves no reason when an allocation fails. */
    const bool ok = object ? add_object(list, object, lines->number)
                           : error.text[0] && add_fault(list, -1, lines->number, fault);
    advance(lines, object ? (size_t)error.position : span_find(text, "\r\n"));
    json_decref(object);
    return ok;
}

static mazeimg_status read_answers(mazeimg_context *context, answer_list *list, span text)
{
    for (line_reader lines = {text, 1}; find_next_answer(&lines);)
        if (!read_answer(list, &lines)) return out_of_memory(context);
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i].kind != ANSWER_FAULT) return MAZEIMG_OK;
    return FAIL(context, MAZEIMG_BAD_INPUT, "%s; each line is to be like %s",
                list->count ? (const char *)list->strings.items : "there are no answers",
                "{\"index\": 0, \"moves\": \"EESW\"}");
}

static mazeimg_status load(mazeimg_context *context, provenance from, answer_list **list)
{
    source input;
    const char *path = from.path ? from.path : "", *slash = strrchr(path, '/');
    answer_list *made = calloc(1, sizeof *made);
    mazeimg_status status = read_json_text(context, &input, from);
    if (status == MAZEIMG_OK)
        status = made && (made->folder = slash ? strndup(path, max_size((size_t)(slash - path), 1))
                                               : strdup("."))
                     ? blame(context, read_answers(context, made, source_text(&input)), input.name)
                     : out_of_memory(context);
    source_close(&input);
    if (status != MAZEIMG_OK) mazeimg_answers_free(made);
    *list = status == MAZEIMG_OK ? made : NULL;
    return status;
}

mazeimg_status mazeimg_answers_load(mazeimg_context *context, const char *path,
                                    mazeimg_answers **answers)
{
    return load(context, (provenance){.path = path}, answers);
}

mazeimg_status mazeimg_answers_load_memory(mazeimg_context *context, const void *data, size_t size,
                                           mazeimg_answers **answers)
{
    return load(context, (provenance){.memory = {data, size}}, answers);
}

size_t mazeimg_answers_count(const mazeimg_answers *answers)
{
    return answers->count;
}

int64_t mazeimg_answers_index(const mazeimg_answers *answers, size_t place)
{
    return place < answers->count ? answers->items[place].index : -1;
}

void mazeimg_answers_free(mazeimg_answers *answers)
{
    if (!answers) return;
    free(answers->items);
    free(answers->strings.items);
    free(answers->folder);
    free(answers);
}
