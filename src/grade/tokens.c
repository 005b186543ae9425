#include "grade/tokens.h"

#include <strings.h>

#include "base/utf8.h"

/* They stand round moves and change none. Others, such as "turn" or "not", might. */
static const char IDLE_WORDS[] =
    "then|and|next|finally|first|go|move|moves|walk|head|step|steps|cell|cells|time|times|x|the|is|"
    "are|my|final|answer|path|route|solution|directions|start|end|exit|goal|json|text|boxed";

/* A word comes before any that it starts with. */
static const struct {
    const char *word;
    unsigned kind;
} words[] = {{"north", NORTH},
             {"east", EAST},
             {"south", SOUTH},
             {"west", WEST},
             {"up", NORTH},
             {"right", EAST},
             {"down", SOUTH},
             {"left", WEST},
             {"inward", GOES_IN},
             {"in", GOES_IN},
             {"outward", GOES_OUT},
             {"out", GOES_OUT},
             {"clockwise", GOES_CLOCKWISE},
             {"cw", GOES_CLOCKWISE},
             {"anticlockwise", GOES_ANTICLOCKWISE},
             {"anti-clockwise", GOES_ANTICLOCKWISE},
             {"counterclockwise", GOES_ANTICLOCKWISE},
             {"counter-clockwise", GOES_ANTICLOCKWISE},
             {"ccw", GOES_ANTICLOCKWISE}};

static const char *const alphabets[] = {"NESWnesw", "URDLurdl"};

typedef struct {
    token_list *tokens;
    span rest;
    parting parted;
    const char *alphabet; /* of the single letters so far */
    bool has_failed;      /* to allocate */
} scanner;

static bool is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static span run_of(span text, bool (*belongs)(char))
{
    size_t length = 0;
    while (length < text.length && belongs(text.at[length]))
        length++;
    return (span){text.at, length};
}

static void take(scanner *scan, unsigned kind, size_t length)
{
    token_list *list = scan->tokens;
    token *items = array_reserve(list->items, &list->capacity, list->count + 1, sizeof *items);
    scan->has_failed |= !items;
    if (items) {
        list->items = items;
        items[list->count++] = (token){kind, scan->parted, {scan->rest.at, length}};
        list->directions += kind != NUMBER;
    }
    scan->rest = span_after(scan->rest, length);
    scan->parted = BY_NOTHING;
}

static void skip(scanner *scan, size_t length, parting how)
{
    scan->rest = span_after(scan->rest, length);
    if (how > scan->parted) scan->parted = how;
}

static bool take_word(scanner *scan)
{
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        const size_t length = strlen(words[i].word);
        if (strncasecmp(scan->rest.at, words[i].word, length) != 0) continue;
        take(scan, words[i].kind, length);
        return true;
    }
    return false;
}

/* The two alphabets are not mixed, or the keys WASD would pass for moves. */
static bool take_letters(scanner *scan, span run)
{
    for (size_t i = 0; i < COUNT_OF(alphabets); i++) {
        const char *letters = alphabets[i];
        if (strspn(run.at, letters) < run.length || (scan->alphabet && scan->alphabet != letters))
            continue;
        scan->alphabet = letters;
        for (size_t at = 0; at < run.length; at++)
            take(scan, (unsigned)(strchr(letters, run.at[at]) - letters) % SQUARE_SIDES, 1);
        return true;
    }
    return false;
}

/* Words may run together, as in "northeast" or "UpUpLeft". */
static bool take_run(scanner *scan, span run)
{
    if (take_letters(scan, run)) return true;
    if (span_among(run, IDLE_WORDS)) {
        skip(scan, run.length, BY_BLANKS);
        return true;
    }
    while (scan->rest.at < run.at + run.length)
        if (!take_word(scan)) return false;
    return true;
}

/* SQUARE_SIDES if it is no arrow. */
static unsigned side_of_arrow(uint32_t character)
{
    static const uint32_t arrows[] = {0x2191, 0x2192, 0x2193, 0x2190, 0x2B06, 0x27A1,
                                      0x2B07, 0x2B05, '^',    '>',    'v',    '<'};
    for (unsigned i = 0; i < COUNT_OF(arrows); i++)
        if (arrows[i] == character) return i % SQUARE_SIDES;
    return SQUARE_SIDES;
}

/* Also dashes, quotes, the commas of East Asian text, and what makes an arrow an emoji. */
static bool is_punctuation(uint32_t character)
{
    return character < 0x80 || character == 0xD7 || (character >= 0x2000 && character < 0x2070) ||
           character == 0x3001 || character == 0xFF0C || character == 0xFE0F;
}

/* Beside a word, an arrow to the right only says "and then". */
static bool has_words(const char *text)
{
    for (; *text; text++)
        if (is_letter(*text) && *text != 'v') return true;
    return false;
}

static bool take_sign(scanner *scan, bool takes_arrows)
{
    uint32_t character = 0;
    const size_t length = decode_utf8(scan->rest.at, &character);
    const unsigned side = side_of_arrow(character);
    const bool is_space = character == ' ' || character == 0xA0;
    if (length && takes_arrows && side < SQUARE_SIDES)
        take(scan, side, length);
    else if (length && (is_space || is_punctuation(character) || side == EAST))
        skip(scan, length, is_space || character == 0xD7 ? BY_BLANKS : BY_SIGNS);
    else
        return false;
    return true;
}

static mazeimg_status refuse(mazeimg_context *context, span from)
{
    const span run = run_of(from, is_letter);
    uint32_t character = 0;
    const span shown = run.length ? run : (span){from.at, decode_utf8(from.at, &character)};
    if (!shown.length) return FAIL(context, MAZEIMG_BAD_INPUT, "the moves are not text in UTF-8");
    return FAIL(context, MAZEIMG_BAD_INPUT,
                "'%.*s' is not a move; write all moves in NESW or in UDLR, or as their words",
                SHOWN(shown));
}

mazeimg_status list_tokens(mazeimg_context *context, const char *text, token_list *tokens)
{
    scanner scan = {.tokens = tokens, .rest = {text, strlen(text)}, .parted = BY_SIGNS};
    const bool takes_arrows = !has_words(text);
    while (scan.rest.length && !scan.has_failed) {
        const span from = scan.rest;
        if (is_digit(from.at[0]))
            take(&scan, NUMBER, run_of(from, is_digit).length);
        else if (is_letter(from.at[0]) && !takes_arrows ? !take_run(&scan, run_of(from, is_letter))
                                                        : !take_sign(&scan, takes_arrows))
            return refuse(context, from);
    }
    return status_of_allocation(context, !scan.has_failed);
}
