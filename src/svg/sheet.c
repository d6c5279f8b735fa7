// CSS text is copied without its comments, and the copy is cut into strings in place.
#include "svg/sheet.h"

#include "base/ascii.h"
#include "style/parse.h"

enum { MOST_NESTED_RULES = 8 };

static char *copy_without_comments(svg_document *document, const char *text) {
    char *copy = svg_allocate(document, strlen(text) + 1), *out = copy;
    if (!copy) return NULL;
    for (char quote = 0; *text;) {
        if (!quote && text[0] == '/' && text[1] == '*') {
            const char *end = strstr(text + 2, "*/");
            if (!end) break;
            text = end + 2;
            continue;
        }
        if (*text == '\\' && text[1])
            *out++ = *text++;
        else if (*text == quote)
            quote = 0;
        else if (!quote && (*text == '"' || *text == '\''))
            quote = *text;
        *out++ = *text++;
    }
    *out = '\0';
    return copy;
}

// Ends the string at *cursor at the first of `stops`, moves past that, and returns the string without outer space.
static char *cut(char **cursor, const char *stops) {
    char *start = (char *)ascii_skip_space(*cursor), *end = (char *)svg_find_unnested(start, stops);
    *cursor = *end ? end + 1 : end;
    while (end > start && ascii_is_space(end[-1])) end--;
    *end = '\0';
    return start;
}

static void declare_all(svg_document *document, svg_declarations *list, char *block) {
    while (*block) {
        char *rest = cut(&block, ";"), *name = cut(&rest, ":");
        const char *text = cut(&rest, "!");
        bool custom = !strncmp(name, "--", 2);
        for (char *c = name; *c && !custom; c++) *c = ascii_lower(*c);
        const svg_atom *atom = svg_intern(document, name, strlen(name));
        if (atom && (!*rest || svg_is_keyword(rest, "important")))
            svg_declare(document, list, atom, text, *rest ? FROM_IMPORTANT_STYLE : FROM_STYLE);
    }
}

void svg_declare_block(svg_document *document, svg_declarations *list, const char *text) {
    char *block = copy_without_comments(document, text);
    if (block) declare_all(document, list, block);
}

static void add_rule(svg_document *document, svg_sheet *sheet, char *selectors, char *block) {
    size_t first = sheet->declarations.count;
    declare_all(document, &sheet->declarations, block);
    size_t count = sheet->declarations.count - first;
    while (count && *selectors) {
        const char *text = cut(&selectors, ",");
        svg_rule *rule = svg_allocate(document, sizeof *rule);
        if (!rule) return;
        *rule = (svg_rule){.first = first, .count = count};
        if (!svg_selector_parse(document, text, &rule->selector)) {
            svg_note(document->job, "the selector \"%.64s\" is not supported", text);
            continue;
        }
        svg_rule_key key = rule->selector.key;
        svg_rule **list = key == KEY_COUNT ? &sheet->unkeyed : &rule->selector.name->rules[key];
        rule->next = *list;
        *list = rule;
    }
}

static bool asks_for_scheme(const char *query, const char *scheme) {
    return symbol_scan(&query, '(') && word_scan(&query, "prefers-color-scheme") && symbol_scan(&query, ':') &&
           word_scan(&query, scheme) && symbol_scan(&query, ')') && !*query;
}

// Whether a list of media queries plainly takes in a light screen.
static bool is_for_screen(svg_job *job, char *queries) {
    if (!*ascii_skip_space(queries)) return true;
    while (*queries) {
        const char *query = cut(&queries, ",");
        word_scan(&query, "only");
        if (svg_is_keyword(query, "all") || svg_is_keyword(query, "screen") || asks_for_scheme(query, "light"))
            return true;
        if (!svg_is_keyword(query, "print") && !asks_for_scheme(query, "dark"))
            svg_note(job, "rules under a media condition are not applied");
    }
    return false;
}

static void add_rules(svg_document *document, svg_sheet *sheet, char *text, int depth) {
    while (*(text = (char *)ascii_skip_space(text))) {
        if (!strncmp(text, "<!--", strlen("<!--")) || !strncmp(text, "-->", strlen("-->"))) {
            text += *text == '<' ? strlen("<!--") : strlen("-->");
            continue;
        }
        const char *stops = *text == '@' ? "{;" : "{";
        bool has_block = *svg_find_unnested(text, stops) == '{';
        char *prelude = cut(&text, stops), *block = has_block ? cut(&text, "}") : NULL;
        const char *name = prelude + 1;
        if (*prelude != '@') {
            if (block) add_rule(document, sheet, prelude, block);
        } else if (block && depth < MOST_NESTED_RULES && word_scan(&name, "media")) {
            if (is_for_screen(document->job, (char *)name)) add_rules(document, sheet, block, depth + 1);
        } else if (!word_scan(&name, "charset") && !word_scan(&name, "namespace")) {
            svg_note(document->job, "%.*s rules are not applied", (int)strcspn(prelude, " \t\r\n'\"("), prelude);
        }
    }
}

void svg_sheet_add(svg_document *document, svg_sheet *sheet, const svg_element *element) {
    const char *type = svg_get(element, "type"), *media = svg_get(element, "media");
    if (type && *type && !svg_is_keyword(type, "text/css")) return;
    char *queries = media ? copy_without_comments(document, media) : NULL;
    if (queries && !is_for_screen(document->job, queries)) return;
    for (const svg_element *child = element->first_child; child; child = child->next) {
        char *text = child->characters ? copy_without_comments(document, child->characters) : NULL;
        if (text) add_rules(document, sheet, text, 0);
    }
}
