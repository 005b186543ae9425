/* What the language lacks. */
#ifndef BASE_MACROS_H
#define BASE_MACROS_H

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))

/* Compiles a function twice, and picks the one with AVX2 when it runs on a processor that has it.
 * Both give the same results. The sanitizers' builds have the plain one, so the tests try both. */
#if defined __x86_64__ && defined __gnu_linux__ && __GNUC__ >= 12 &&                               \
    !defined __SANITIZE_ADDRESS__ && !defined __SANITIZE_THREAD__
#define VECTORISED __attribute__((target_clones("arch=x86-64-v3", "default")))
#else
#define VECTORISED
#endif

#endif
