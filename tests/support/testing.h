/* What every test program shares: cmocka, a context, a scratch folder and a few assertions. */
#ifndef TESTS_TESTING_H
#define TESTS_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include <cmocka.h>

#include "core/files.h"
#include "core/random.h"

/* Each test program works in an empty folder of its own, which is removed afterwards. */
int enter_scratch_folder(void **state);
int leave_scratch_folder(void **state);
#define RUN_TESTS(tests) cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder)

extern mazeimg_context *test_context;

/* "code: message" lines, since the last call. */
const char *take_warnings(void);

/* As fail_msg, but static analysis knows that it does not return. */
_Noreturn void give_up(const char *format, ...) PRINTF_LIKE(1, 2);

#define require(condition)                                                                         \
    ((condition) ? (void)0 : give_up("%s:%d: %s", __FILE__, __LINE__, #condition))
#define assert_ok(call) expect_status(call, MAZEIMG_OK, "", __FILE__, __LINE__)
#define assert_fails(call, status, words) expect_status(call, status, words, __FILE__, __LINE__)
#define assert_contains(text, words) expect_words(text, words, __FILE__, __LINE__)
void expect_status(mazeimg_status got, mazeimg_status wanted, const char *words, const char *file,
                   int line);
void expect_words(const char *text, const char *words, const char *file, int line);

void write_bytes(const char *path, const void *data, size_t size);
void write_text(const char *path, const char *text);

/* The content is followed by a zero, and lasts until the next call. */
bytes read_bytes(const char *path);
const char *read_text(const char *path);

/* From low to high, both included. */
int32_t random_between(rng *random, int32_t low, int32_t high);

#endif
