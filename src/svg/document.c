#include "svg/document.h"

#include "base/ascii.h"
#include "base/hash.h"
#include "svg/scan.h"

void svg_document_finish(svg_document *document) {
    arena_finish(&document->memory);
    map_finish(&document->atoms);
    array_finish(&document->sheets);
}

void *svg_allocate(svg_document *document, size_t size) {
    void *memory = arena_allocate(&document->memory, size);
    svg_check_memory(document->job, memory);
    return memory;
}

char *svg_join(svg_document *document, const char *text, size_t length, const char *ending) {
    size_t ending_size = strlen(ending) + 1;
    char *copy = svg_allocate(document, length + ending_size);
    if (!copy) return NULL;
    memcpy(copy, text, length);
    memcpy(copy + length, ending, ending_size);
    return copy;
}

char *svg_copy_text(svg_document *document, const char *text, size_t length) {
    return svg_join(document, text, length, "");
}

svg_atom *svg_find_atom(const svg_document *document, const char *text, size_t length) {
    svg_atom *atom = map_get(&document->atoms, hash_bytes(0, text, length));
    while (atom && (strncmp(atom->text, text, length) != 0 || atom->text[length])) atom = atom->next;
    return atom;
}

svg_atom *svg_intern(svg_document *document, const char *text, size_t length) {
    svg_atom *atom = svg_find_atom(document, text, length);
    if (atom) return atom;
    atom = svg_allocate(document, sizeof *atom + length + 1);
    if (!atom) return NULL;
    uint64_t key = hash_bytes(0, text, length);
    *atom = (svg_atom){.next = map_get(&document->atoms, key)};
    memcpy(atom->text, text, length);
    atom->text[length] = '\0';
    return svg_check_memory(document->job, map_put(&document->atoms, key, atom)) ? atom : NULL;
}

const char *svg_get(const svg_element *element, const char *name) {
    for (uint32_t i = 0; i < element->attribute_count; i++) {
        const char *candidate = element->attributes[i].name->text;
        if (candidate[0] == name[0] && !strcmp(candidate, name)) return element->attributes[i].text;
    }
    return NULL;
}

double svg_get_number(const svg_element *element, const char *name, double otherwise) {
    double number;
    return svg_parse_numbers(svg_get(element, name), &number, 1) == 1 ? number : otherwise;
}

char *svg_decode_address(svg_document *document, const char *address, size_t length) {
    char *decoded = svg_copy_text(document, address, length);
    if (decoded) decoded[ascii_unescape(decoded, decoded)] = '\0';
    return decoded;
}

const svg_atom *svg_link(svg_document *document, const char *address, size_t length) {
    if (!length) return NULL;
    if (*address != '#') {
        svg_note(document->job, "references to elements of other files are not followed");
        return NULL;
    }
    if (!memchr(address, '%', length)) return svg_intern(document, address + 1, length - 1);
    const char *id = svg_decode_address(document, address + 1, length - 1);
    return id ? svg_intern(document, id, strlen(id)) : NULL;
}

svg_element *svg_follow_href(svg_document *document, const svg_element *element) {
    const char *address = svg_get(element, "href");
    if (!address) return NULL;
    address = ascii_skip_space(address);
    size_t length = strlen(address);
    while (length && ascii_is_space(address[length - 1])) length--;
    const svg_atom *id = svg_link(document, address, length);
    return id ? id->element : NULL;
}
