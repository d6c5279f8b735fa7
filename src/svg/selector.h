// CSS selectors, for a document at rest: nothing is hovered, focused or visited.
#pragma once

#include "svg/document.h"

typedef struct svg_test svg_test;

typedef struct {
    const svg_test *last; // its tests, from right to left
    uint32_t specificity;
    svg_rule_key key; // an element can match only if it has `name` as this; KEY_COUNT if any element can
    svg_atom *name;
} svg_selector;

// Reads one selector, without commas. False if it is not valid or not supported.
bool svg_selector_parse(svg_document *document, const char *text, svg_selector *selector);
bool svg_selector_matches(svg_job *job, const svg_selector *selector, const svg_element *element);

// Moves past a word of a list such as `class`, and gives it. False at the end.
bool svg_scan_token(const char **cursor, const char **token, size_t *length);
