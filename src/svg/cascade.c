// The cascade: which declaration of each property an element gets. Its candidates are listed from the weakest to the
// strongest (attributes, rules by specificity and order, the `style` attribute) and the last one wins, unless an
// earlier one is !important.
#include "base/ascii.h"
#include "svg/sheet.h"

enum { MOST_NESTED_VARIABLES = 16 };

// A custom property, and those that were in scope before it.
typedef struct variable {
    const struct variable *outer;
    const svg_declaration *declaration;
} variable;

typedef struct {
    svg_document *document;
    svg_job *job;
    svg_sheet sheet;
    // Reused from element to element.
    ARRAY(const svg_rule *) matched;
    svg_declarations candidates, substituted;
    ARRAY(char) text;
} cascade;

static void match_rules(cascade *c, const svg_rule *rules, const svg_element *element) {
    for (; rules && !c->job->failed; rules = rules->next)
        if (svg_selector_matches(c->job, &rules->selector, element)) svg_push(c->job, &c->matched, rules);
}

static int compare_rules(const void *first, const void *second) {
    const svg_rule *a = *(const svg_rule *const *)first, *b = *(const svg_rule *const *)second;
    if (a->selector.specificity != b->selector.specificity)
        return a->selector.specificity < b->selector.specificity ? -1 : 1;
    return (a->first > b->first) - (a->first < b->first);
}

static void list_rules(cascade *c, const svg_element *element) {
    c->matched.count = 0;
    match_rules(c, c->sheet.unkeyed, element);
    match_rules(c, element->name->rules[KEY_TAG], element);
    if (element->id) match_rules(c, element->id->rules[KEY_ID], element);
    const char *classes = svg_get(element, "class"), *token;
    for (size_t length; classes && svg_scan_token(&classes, &token, &length);) {
        const svg_atom *name = svg_find_atom(c->document, token, length);
        if (name) match_rules(c, name->rules[KEY_CLASS], element);
    }
    if (c->matched.count > 1) qsort(c->matched.items, c->matched.count, sizeof *c->matched.items, compare_rules);
    for (size_t i = 0; i < c->matched.count; i++) {
        const svg_rule *rule = c->matched.items[i];
        if (!svg_spend(c->job, rule->count * SVG_COST_OF_STEP)) return;
        for (size_t k = 0; k < rule->count; k++)
            svg_push(c->job, &c->candidates, c->sheet.declarations.items[rule->first + k]);
    }
}

static void declare_as(cascade *c, const char *property, const char *text) {
    const svg_atom *name = svg_find_atom(c->document, property, strlen(property));
    if (text) svg_declare(c->document, &c->candidates, name, text, FROM_STYLE);
}

static void list_attributes(cascade *c, const svg_element *element) {
    bool is_paint = svg_is_gradient(element) || element->tag == TAG_PATTERN;
    for (uint32_t i = 0; i < element->attribute_count; i++) {
        svg_attribute attribute = element->attributes[i];
        if (attribute.name->property && !(is_paint && attribute.name->property == CSS_TRANSFORM))
            svg_declare(c->document, &c->candidates, attribute.name, attribute.text, FROM_ATTRIBUTE);
    }
    if (is_paint)
        declare_as(c, "transform",
                   svg_get(element, svg_is_gradient(element) ? "gradientTransform" : "patternTransform"));
    const char *space = svg_get(element, "xml:space");
    if (space) declare_as(c, "white-space", svg_is_keyword(space, "preserve") ? "pre" : "normal");
}

static const variable *define_variables(cascade *c, const variable *scope) {
    for (int important = 0; important < 2; important++)
        for (size_t i = 0; i < c->candidates.count; i++) {
            const svg_declaration *declaration = c->candidates.items[i];
            if (declaration->property != CSS_CUSTOM || declaration->important != important) continue;
            variable *defined = svg_spend(c->job, sizeof *defined) ? svg_allocate(c->document, sizeof *defined) : NULL;
            if (!defined) return scope;
            *defined = (variable){scope, declaration};
            scope = defined;
        }
    return scope;
}

// Appends text..end to c->text with each var() replaced. False if one has neither a value nor a fallback.
static bool substitute(cascade *c, const char *text, const char *end, const variable *scope, int depth) {
    if (depth > MOST_NESTED_VARIABLES || !svg_spend(c->job, SVG_COST_OF_STEP * (end - text + 1))) return false;
    while (text < end) {
        if (strncmp(text, "var(", strlen("var(")) != 0) {
            if (!svg_push(c->job, &c->text, *text++)) return false;
            continue;
        }
        const char *name = ascii_skip_space(text + strlen("var("));
        const char *comma = svg_find_unnested(name, ",)"), *close = svg_find_unnested(comma, ")");
        const svg_atom *atom = svg_find_atom(c->document, name, strcspn(name, " \t\r\n,)"));
        const variable *found = scope;
        while (found && found->declaration->link != atom && svg_spend(c->job, 1)) found = found->outer;
        const char *given = found ? found->declaration->text : NULL;
        if (given ? !substitute(c, given, given + strlen(given), scope, depth + 1)
                  : *comma != ',' || !substitute(c, comma + 1, close, scope, depth + 1))
            return false;
        text = *close ? close + 1 : close;
    }
    return true;
}

// Parses a declaration that waited for its variables, into c->substituted.
static void resolve(cascade *c, const svg_declaration *pending, const variable *scope) {
    c->text.count = c->substituted.count = 0;
    const char *text = "unset";
    if (substitute(c, pending->text, pending->text + strlen(pending->text), scope, 0) && c->text.count)
        text = svg_copy_text(c->document, c->text.items, c->text.count);
    if (text && svg_spend(c->job, sizeof *pending))
        svg_declare(c->document, &c->substituted, pending->link, text,
                    pending->important ? FROM_IMPORTANT_STYLE : FROM_STYLE);
}

static void offer(svg_element *element, const svg_declaration **winners, const svg_declaration *declaration) {
    if (declaration->form == FORM_VARIABLE || declaration->property >= CSS_COUNT) return;
    uint64_t bit = (uint64_t)1 << declaration->property;
    if (element->declared & bit && winners[declaration->property]->important && !declaration->important) return;
    element->declared |= bit;
    winners[declaration->property] = declaration;
}

static void choose(cascade *c, svg_element *element, const variable *scope) {
    const svg_declaration *winners[CSS_COUNT];
    for (size_t i = 0; i < c->candidates.count; i++) {
        const svg_declaration *candidate = c->candidates.items[i];
        offer(element, winners, candidate);
        if (candidate->form != FORM_VARIABLE || candidate->property == CSS_CUSTOM) continue;
        resolve(c, candidate, scope);
        for (size_t k = 0; k < c->substituted.count; k++) offer(element, winners, c->substituted.items[k]);
    }
    if (!element->declared) return;
    const svg_declaration **out = svg_allocate(c->document, __builtin_popcountll(element->declared) * sizeof *out);
    element->declarations = out;
    for (uint64_t bits = element->declared; out && bits; bits &= bits - 1) *out++ = winners[__builtin_ctzll(bits)];
}

static void cascade_tree(cascade *c, svg_element *element, const variable *scope) {
    c->candidates.count = 0;
    list_attributes(c, element);
    if (c->sheet.declarations.count) list_rules(c, element);
    const char *inline_style = svg_get(element, "style");
    if (inline_style) svg_declare_block(c->document, &c->candidates, inline_style);
    scope = define_variables(c, scope);
    choose(c, element, scope);
    for (svg_element *child = element->first_child; child && !c->job->failed; child = child->next)
        if (child->tag != TAG_CHARACTERS) cascade_tree(c, child, scope);
}

bool svg_cascade(svg_document *document) {
    cascade c = {.document = document, .job = document->job};
    svg_declarations_init(document);
    for (size_t i = 0; i < document->sheets.count && !c.job->failed; i++)
        svg_sheet_add(document, &c.sheet, document->sheets.items[i]);
    if (!c.job->failed) cascade_tree(&c, document->root, NULL);
    array_finish(&c.sheet.declarations);
    array_finish(&c.matched);
    array_finish(&c.candidates);
    array_finish(&c.substituted);
    array_finish(&c.text);
    return !c.job->failed;
}
