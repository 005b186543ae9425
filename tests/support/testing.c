#include "testing.h"

#include <ftw.h>
#include <string.h>
#include <unistd.h>

mazeimg_context *test_context;

static char folder[4096], warnings[8192];
static byte_list last_read;

static void collect_warning(void *user, const char *code, const char *message)
{
    (void)user;
    const size_t used = strlen(warnings);
    snprintf(warnings + used, sizeof warnings - used, "%s: %s\n", code, message);
}

const char *take_warnings(void)
{
    static char taken[sizeof warnings];
    memcpy(taken, warnings, sizeof taken);
    warnings[0] = '\0';
    return taken;
}

int enter_scratch_folder(void **state)
{
    (void)state;
    const char *parent = getenv("TMPDIR");
    snprintf(folder, sizeof folder, "%s/mazeimg-test-XXXXXX", parent ? parent : "/tmp");
    test_context = mazeimg_context_new();
    mazeimg_context_on_warning(test_context, collect_warning, NULL);
    return test_context && mkdtemp(folder) ? chdir(folder) : -1;
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *walk)
{
    (void)facts, (void)kind, (void)walk;
    return remove(path);
}

int leave_scratch_folder(void **state)
{
    (void)state;
    mazeimg_context_free(test_context);
    free(last_read.items);
    return nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

void give_up(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vprint_error(format, arguments);
    va_end(arguments);
    print_error("\n");
    fail();
    abort();
}

void expect_words(const char *text, const char *words, const char *file, int line)
{
    if (*words && !strstr(text, words))
        give_up("%s:%d: '%s' is not in: %.2000s", file, line, words, text);
}

void expect_status(mazeimg_status got, mazeimg_status wanted, const char *words, const char *file,
                   int line)
{
    if (got != wanted)
        give_up("%s:%d: %s, not %s (last message: %s)", file, line, mazeimg_status_code(got),
                mazeimg_status_code(wanted), mazeimg_context_message(test_context));
    expect_words(mazeimg_context_message(test_context), words, file, line);
}

void write_bytes(const char *path, const void *data, size_t size)
{
    FILE *file = fopen(path, "wb");
    require(file);
    const size_t written = fwrite(data, 1, size, file);
    require(fclose(file) == 0 && written == size);
}

void write_text(const char *path, const char *text)
{
    write_bytes(path, text, strlen(text));
}

bytes read_bytes(const char *path)
{
    source input;
    assert_ok(source_open(test_context, &input, (provenance){.path = path}));
    assert_ok(source_read_all(test_context, &input, SIZE_MAX));
    last_read.count = 0;
    require(byte_list_append(&last_read, input.content.items, input.content.count) &&
            byte_list_append(&last_read, "", 1));
    source_close(&input);
    return (bytes){last_read.items, last_read.count - 1};
}

const char *read_text(const char *path)
{
    return (const char *)read_bytes(path).data;
}

int32_t random_between(rng *random, int32_t low, int32_t high)
{
    return low + (int32_t)rng_below(random, (uint32_t)(high - low + 1));
}
