// A selector is a chain of tests that is matched from right to left. A combinator is a test too: it moves to another
// element before the chain goes on.
#include "svg/selector.h"

#include <string.h>

#include "base/ascii.h"
#include "style/parse.h"

enum { MOST_TESTS = 64 }; // in a selector; bounds the recursion
enum { WEIGHT_OF_TAG = 1, WEIGHT_OF_CLASS = 1 << 8, WEIGHT_OF_ID = 1 << 16 };

typedef enum {
    TEST_ANY,
    TEST_TAG,
    TEST_ID,
    TEST_CLASS,
    TEST_ATTRIBUTE,
    TEST_ROOT,
    TEST_FIRST_CHILD,
    TEST_LAST_CHILD,
    TEST_INTERACTION,
    TEST_PARENT, // the combinators
    TEST_ANCESTOR,
    TEST_PREVIOUS,
    TEST_EARLIER,
} test_kind;

struct svg_test {
    const svg_test *before;
    test_kind kind;
    bool negated;
    char comparison; // of an attribute: one of "=~|^$*", or 0 for its presence
    svg_atom *name;
    const char *text; // to compare with
};

static const struct {
    const char *name;
    test_kind kind;
} pseudo_classes[] = {
    {"root", TEST_ROOT},           {"first-child", TEST_FIRST_CHILD}, {"last-child", TEST_LAST_CHILD},
    {"hover", TEST_INTERACTION},   {"focus", TEST_INTERACTION},       {"active", TEST_INTERACTION},
    {"visited", TEST_INTERACTION},
};

static svg_atom *scan_name(svg_document *document, const char **cursor) {
    const char *start = *cursor, *end = start;
    for (; ascii_is_letter(*end) || ascii_is_digit(*end) || *end & 0x80 || (*end && strchr("-_\\", *end)); end++)
        if (*end == '\\' && end[1]) end++;
    char *name = end > start ? svg_copy_text(document, start, end - start) : NULL;
    if (!name) return NULL;
    size_t length = 0;
    for (; start < end; start++) name[length++] = *start == '\\' && start + 1 < end ? *++start : *start;
    *cursor = end;
    return svg_intern(document, name, length);
}

// What follows "[".
static bool scan_attribute(svg_document *document, const char **cursor, svg_test *test) {
    const char *at = ascii_skip_space(*cursor);
    test->kind = TEST_ATTRIBUTE;
    test->name = scan_name(document, &at);
    at = ascii_skip_space(at);
    if (!test->name || !*at) return false;
    if (*at != ']') {
        test->comparison = *at;
        if (strchr("~|^$*", *at)) at++;
        if (*at != '=') return false;
        at = ascii_skip_space(at + 1);
        bool quoted = *at == '"' || *at == '\'';
        const char *end = quoted ? strchr(at + 1, *at) : strpbrk(at, "] \t\r\n");
        if (!end || !(test->text = svg_copy_text(document, at + quoted, end - at - quoted))) return false;
        at = ascii_skip_space(end + quoted);
    }
    *cursor = at + 1;
    return *at == ']';
}

static bool scan_pseudo_class(const char **cursor, svg_test *test) {
    for (size_t i = 0; i < COUNT_OF(pseudo_classes); i++) {
        test->kind = pseudo_classes[i].kind;
        if (word_scan(cursor, pseudo_classes[i].name)) return true;
    }
    return false;
}

static bool scan_simple(svg_document *document, const char **cursor, svg_test *test) {
    char sign = **cursor;
    if (sign && strchr("*[:#.", sign)) ++*cursor;
    if (sign == '*') return true;
    if (sign == '[') return scan_attribute(document, cursor, test);
    if (sign == ':') return scan_pseudo_class(cursor, test);
    test->kind = sign == '#' ? TEST_ID : sign == '.' ? TEST_CLASS : TEST_TAG;
    test->name = scan_name(document, cursor);
    return test->name;
}

static bool scan_test(svg_document *document, const char **cursor, svg_test *test) {
    const char *next = ascii_skip_space(*cursor);
    if (*next == '>' || *next == '+' || *next == '~') {
        test->kind = *next == '>' ? TEST_PARENT : *next == '+' ? TEST_PREVIOUS : TEST_EARLIER;
        *cursor = ascii_skip_space(next + 1);
        return true;
    }
    if (next != *cursor) {
        test->kind = TEST_ANCESTOR;
        *cursor = next;
        return true;
    }
    if (strncmp(next, ":not(", strlen(":not(")) != 0) return scan_simple(document, cursor, test);
    *cursor += strlen(":not(");
    test->negated = true;
    return scan_simple(document, cursor, test) && *(*cursor)++ == ')';
}

static bool is_combinator(const svg_test *test) {
    return test->kind >= TEST_PARENT;
}

// Counts a test towards the specificity, and makes it the key if it is the rarest yet about the selector's subject.
static void weigh(svg_selector *selector, const svg_test *test) {
    if (is_combinator(test)) selector->key = KEY_COUNT;
    if (is_combinator(test) || test->kind == TEST_ANY) return;
    svg_rule_key key = test->kind == TEST_ID      ? KEY_ID
                       : test->kind == TEST_CLASS ? KEY_CLASS
                       : test->kind == TEST_TAG   ? KEY_TAG
                                                  : KEY_COUNT;
    selector->specificity += key == KEY_ID ? WEIGHT_OF_ID : key == KEY_TAG ? WEIGHT_OF_TAG : WEIGHT_OF_CLASS;
    if (test->negated || key >= selector->key) return;
    selector->key = key;
    selector->name = test->name;
}

bool svg_selector_parse(svg_document *document, const char *text, svg_selector *selector) {
    *selector = (svg_selector){.key = KEY_COUNT};
    text = ascii_skip_space(text);
    for (int count = 0; *ascii_skip_space(text); count++) {
        svg_test *test = count < MOST_TESTS ? svg_allocate(document, sizeof *test) : NULL;
        if (!test) return false;
        *test = (svg_test){.before = selector->last};
        if (!scan_test(document, &text, test)) return false;
        if (is_combinator(test) && (!test->before || is_combinator(test->before))) return false;
        weigh(selector, test);
        selector->last = test;
    }
    return selector->last && !is_combinator(selector->last);
}

bool svg_scan_token(const char **cursor, const char **token, size_t *length) {
    const char *end = *token = ascii_skip_space(*cursor);
    while (*end && !ascii_is_space(*end)) end++;
    *cursor = end;
    *length = end - *token;
    return *length;
}

static bool compare(svg_job *job, const char *text, char comparison, const char *wanted) {
    if (!text || !comparison) return text;
    size_t size = strlen(text), length = strlen(wanted);
    if (!svg_spend(job, size + length)) return false;
    switch (comparison) {
    case '=': return !strcmp(text, wanted);
    case '|': return !strncmp(text, wanted, length) && (!text[length] || text[length] == '-');
    case '^': return length && !strncmp(text, wanted, length);
    case '$': return length && size >= length && !strcmp(text + size - length, wanted);
    case '*': return length && strstr(text, wanted);
    default:
        for (const char *token; svg_scan_token(&text, &token, &size);)
            if (size == length && !memcmp(token, wanted, length)) return true;
        return false;
    }
}

// A stretch of text never has another beside it.
static const svg_element *element_before(const svg_element *element) {
    const svg_element *previous = element->previous;
    return previous && previous->tag == TAG_CHARACTERS ? previous->previous : previous;
}

static bool passes(svg_job *job, const svg_test *test, const svg_element *element) {
    switch (test->kind) {
    case TEST_ANY: return true;
    case TEST_TAG: return element->name == test->name;
    case TEST_ID: return element->id == test->name;
    case TEST_CLASS: return compare(job, svg_get(element, "class"), '~', test->name->text);
    case TEST_ATTRIBUTE: return compare(job, svg_get(element, test->name->text), test->comparison, test->text);
    case TEST_ROOT: return !element->parent;
    case TEST_FIRST_CHILD: return !element_before(element);
    case TEST_LAST_CHILD: return !element->next || (element->next->tag == TAG_CHARACTERS && !element->next->next);
    default: return false;
    }
}

// NO_ANCESTOR means that no element further up can match either, which keeps a search from backtracking.
typedef enum { MATCH, NO_MATCH, NO_ANCESTOR } outcome;

static outcome match(svg_job *job, const svg_test *test, const svg_element *element) {
    if (!svg_spend(job, SVG_COST_OF_STEP + element->attribute_count)) return NO_ANCESTOR;
    for (; test && !is_combinator(test); test = test->before)
        if (passes(job, test, element) == test->negated) return NO_MATCH;
    if (!test) return MATCH;

    bool upward = test->kind == TEST_PARENT || test->kind == TEST_ANCESTOR;
    bool adjacent = test->kind == TEST_PARENT || test->kind == TEST_PREVIOUS;
    while ((element = upward ? element->parent : element_before(element))) {
        outcome result = match(job, test->before, element);
        if (result != NO_MATCH || adjacent) return result;
    }
    return upward ? NO_ANCESTOR : NO_MATCH;
}

bool svg_selector_matches(svg_job *job, const svg_selector *selector, const svg_element *element) {
    return match(job, selector->last, element) == MATCH;
}
