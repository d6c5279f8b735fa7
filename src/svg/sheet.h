// Style sheets and `style` attributes.
#pragma once

#include "svg/declaration.h"
#include "svg/selector.h"

typedef struct svg_rule {
    struct svg_rule *next; // under the same key
    svg_selector selector;
    size_t first, count; // among the sheet's declarations, so `first` also tells which rule comes later
} svg_rule;

// A rule is filed under the atom of its key, so an element is tried against few. A zeroed sheet is empty.
typedef struct {
    svg_declarations declarations;
    svg_rule *unkeyed;
} svg_sheet;

// Adds the rules of a `style` element.
void svg_sheet_add(svg_document *document, svg_sheet *sheet, const svg_element *element);
// Appends the declarations in "name: value; ...".
void svg_declare_block(svg_document *document, svg_declarations *list, const char *text);

// Gives each element of a document that has been read its declarations.
bool svg_cascade(svg_document *document);
