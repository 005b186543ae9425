/* The table of options, the settings that it fills, and the words of messages. */
#include <stdio.h>

#include "options/options.h"
#include "support/testing.h"

static mazeimg_structs chosen; /* of the latest settings */

/* `words` are names and values in turn, up to a NULL. */
static mazeimg_settings *settings_of(mazeimg_purpose purpose, const char *const *words,
                                     mazeimg_status expected)
{
    mazeimg_settings *settings = NULL;
    assert_ok(mazeimg_settings_new(test_context, purpose, &settings));
    for (; *words; words += 2)
        assert_ok(mazeimg_settings_set(test_context, settings, words[0], words[1]));
    assert_int_equal(mazeimg_settings_finish(test_context, settings, &chosen, sizeof chosen),
                     expected);
    return settings;
}

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

static void the_order_of_setting_does_not_matter(void **state)
{
    (void)state;
    const char *const *const orders[] = {WORDS("size", "7", "grid", "circle", "weighted", ""),
                                         WORDS("weighted", "", "grid", "circle", "size", "7")};
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        mazeimg_settings *settings = settings_of(MAZEIMG_FOR_GENERATING, orders[i], MAZEIMG_OK);
        assert_int_equal(chosen.recipe->rings, 7);
        assert_int_equal(mazeimg_settings_solver(settings), MAZEIMG_SOLVER_DIJKSTRA);
        mazeimg_settings_free(settings);
    }
}

static void lists_and_ranges_depend_on_the_purpose(void **state)
{
    (void)state;
    const char *const *words = WORDS("grid", "circle,hex", "size", "8..20x30");
    mazeimg_settings *settings = settings_of(MAZEIMG_FOR_BATCH, words, MAZEIMG_OK);
    const mazeimg_batch_options *batch = chosen.batch;
    assert_true(batch->grid_count == 2 && batch->grids[1] == MAZEIMG_GRID_HEXAGON);
    assert_true(chosen.recipe->rings == 4 && batch->last_rings == 10);
    mazeimg_settings_free(settings);
    mazeimg_settings_free(settings_of(MAZEIMG_FOR_GENERATING, words, MAZEIMG_BAD_ARGUMENT));
}

static void numbers_are_read_as_strtod_reads_them(void **state)
{
    (void)state;
    static const char *const good[] = {
        "0.4", ".1", "3.", "1e-3", "2.5E2", "+215.9", "0.30000000000000004"};
    static const char *const bad[] = {"",    ".",   "0,5", "1.2.3", "1e",
                                      "0x1", "nan", "inf", "1 2",   ".-5"};
    double value = 0;
    for (size_t i = 0; i < COUNT_OF(good); i++)
        assert_true(parse_number((span){good[i], strlen(good[i])}, &value) &&
                    value == strtod(good[i], NULL));
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(parse_number((span){bad[i], strlen(bad[i])}, &value));
    const mazeimg_option length = {"gap", .kind = MAZEIMG_KIND_LENGTH, .most = 50};
    assert_true(!read_value(test_context, &length, "0.5in", &value, sizeof value) && value == 12.7);
    assert_true(read_value(test_context, &length, "2in", &value, sizeof value));
    assert_true(read_value(test_context, &length, "2", &value, sizeof value));
}

static uint64_t fingerprint_of(const char *const *words)
{
    mazeimg_settings *settings = settings_of(MAZEIMG_FOR_BATCH, words, MAZEIMG_OK);
    const uint64_t fingerprint = mazeimg_settings_fingerprint(settings, 1, "");
    mazeimg_settings_free(settings);
    return fingerprint;
}

/* The frame rate and the via points stand for options that the fingerprint does not know by name.
 */
static void every_option_of_a_style_changes_the_fingerprint(void **state)
{
    (void)state;
    static const char *const samples[] = {
        [MAZEIMG_KIND_SWITCH] = "",      [MAZEIMG_KIND_WHOLE] = "7", [MAZEIMG_KIND_NUMBER] = "0.7",
        [MAZEIMG_KIND_LENGTH] = "7mm",   [MAZEIMG_KIND_TEXT] = "a5", [MAZEIMG_KIND_COLOR] = "teal",
        [MAZEIMG_KIND_SIZE] = "700x700", [MAZEIMG_KIND_FILE] = NULL};
    const uint64_t plain = fingerprint_of(WORDS(NULL));
    const mazeimg_option *each = NULL;
    for (size_t i = 0; (each = mazeimg_option_at(i)); i++) {
        const char *value = each->kind == MAZEIMG_KIND_CHOICE ? mazeimg_enum_name(each->choices, 1)
                                                              : samples[each->kind];
        if (value &&
            each->group & (MAZEIMG_GROUP_STYLE | MAZEIMG_GROUP_MAZE_STYLE | MAZEIMG_GROUP_PAPER))
            assert_true(fingerprint_of(WORDS(each->name, value)) != plain);
    }
    assert_true(fingerprint_of(WORDS("fps", "25.0")) == plain);
    assert_true(fingerprint_of(WORDS("fps", "12")) != plain);
    assert_true(fingerprint_of(WORDS("via", "1,1")) != fingerprint_of(WORDS("via", "1,2")));
}

static void shout(void *user, mazeimg_term term, const char *name, const char *value, char *text,
                  size_t capacity)
{
    (void)user;
    if (term == MAZEIMG_TERM_OPTION) snprintf(text, capacity, "%%s%s!%s", name, value ? value : "");
}

static void a_shell_spells_terms_and_never_a_users_text(void **state)
{
    (void)state;
    mazeimg_context *context = mazeimg_context_new();
    set_message(context, "%s; raise {max-cells}", "{size}");
    assert_string_equal(mazeimg_context_message(context), "{size}; raise 'max-cells'");
    mazeimg_context_on_spelling(context, shout, NULL);
    set_message(context, "%s; try {pattern none}; {check()} shows %d", "--size", 3);
    assert_string_equal(mazeimg_context_message(context), "--size; try %spattern!none");
    mazeimg_context_free(context);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_order_of_setting_does_not_matter),
        cmocka_unit_test(lists_and_ranges_depend_on_the_purpose),
        cmocka_unit_test(numbers_are_read_as_strtod_reads_them),
        cmocka_unit_test(every_option_of_a_style_changes_the_fingerprint),
        cmocka_unit_test(a_shell_spells_terms_and_never_a_users_text),
    };
    return RUN_TESTS(tests);
}
