// From bytes to elements, through zlib and expat. Expat reads an external entity only through a handler, and ours
// just takes note. It bounds the growth of internal ones, but not that of default attributes or of namespaces' names,
// so what it hands over is counted here too.
#include <iconv.h>
#include <stdio.h>
#include <string.h>

#define XML_DTD // declares the calls that bound entities
#define ZLIB_CONST
#include <expat.h>
#include <zlib.h>

#include <lilt/limits.h>

#include "svg/document.h"

// Expat reports a name in a namespace as the two with a separator between, which has to be illegal in XML.
#define SEPARATOR "\v"
#define SVG_NAMESPACE "http://www.w3.org/2000/svg" SEPARATOR
#define XLINK_HREF "http://www.w3.org/1999/xlink" SEPARATOR "href"
#define XML_SPACE "http://www.w3.org/XML/1998/namespace" SEPARATOR "space"

enum { FIRST_CHUNK_SIZE = 4096, GZIP_ONLY = 16 };

typedef struct {
    svg_document *document;
    XML_Parser parser;
    svg_element *parent, *previous; // of the next element
    ARRAY(char) characters;         // since the last tag
    size_t element_count;
    size_t expanded_size; // about what it would be with everything written out
    int depth;
    bool root_only;
} xml_reader;

static bool is_done(const xml_reader *r) {
    return r->document->job->failed || (r->root_only && r->document->root);
}

static void fail_expanding(svg_job *job) {
    svg_fail(job, LILT_ERROR_LIMIT,
             "entities or default attributes expand the document past %d times its size or %d MiB", LILT_MAX_SVG_GROWTH,
             LILT_MAX_FILE_BYTES >> 20);
}

static bool count_expanded(xml_reader *r, size_t size) {
    r->expanded_size += size;
    if (r->expanded_size > LILT_MAX_FILE_BYTES ||
        (r->expanded_size > LILT_MAX_SVG_ENTITY_BYTES && r->expanded_size / LILT_MAX_SVG_GROWTH > r->document->size))
        fail_expanding(r->document->job);
    return !r->document->job->failed;
}

static svg_element *append(xml_reader *r, svg_tag tag, size_t attribute_capacity) {
    if (++r->element_count > LILT_MAX_NODES) {
        svg_fail(r->document->job, LILT_ERROR_LIMIT, "the document has more than %d elements (LILT_MAX_NODES)",
                 LILT_MAX_NODES);
        return NULL;
    }
    svg_element *element = svg_allocate(r->document, sizeof *element + attribute_capacity * sizeof(svg_attribute));
    if (!element) return NULL;
    *element = (svg_element){.tag = tag, .parent = r->parent, .previous = r->previous};
    if (r->previous)
        r->previous->next = element;
    else if (r->parent)
        r->parent->first_child = element;
    else
        r->document->root = element;
    return r->previous = element;
}

static void flush_characters(xml_reader *r) {
    if (!r->characters.count) return;
    svg_element *element = append(r, TAG_CHARACTERS, 0);
    if (element) {
        element->characters = svg_copy_text(r->document, r->characters.items, r->characters.count);
        element->size = r->characters.count;
    }
    r->characters.count = 0;
}

static void add_attribute(svg_document *document, svg_element *element, const char *name, const char *text) {
    size_t length = strlen(text);
    element->size += SVG_COST_OF_STEP + length;
    if (!strcmp(name, "id")) {
        svg_atom *id = length ? svg_intern(document, text, length) : NULL;
        if (id && !id->element) id->element = element;
        element->id = id;
    } else if (!strncmp(name, "on", 2)) {
        svg_note(document->job, "event attributes are not run");
    }
    svg_attribute attribute = {svg_intern_name(document, name), svg_copy_text(document, text, length)};
    if (attribute.name && attribute.text) element->attributes[element->attribute_count++] = attribute;
}

static void add_attributes(svg_document *document, svg_element *element, const char **pairs) {
    const char *xlink_href = NULL;
    for (; *pairs; pairs += 2) {
        if (!strchr(pairs[0], *SEPARATOR))
            add_attribute(document, element, pairs[0], pairs[1]);
        else if (!strcmp(pairs[0], XML_SPACE))
            add_attribute(document, element, "xml:space", pairs[1]);
        else if (!strcmp(pairs[0], XLINK_HREF))
            xlink_href = pairs[1];
    }
    if (xlink_href) add_attribute(document, element, "href", xlink_href); // last, so that a plain href wins
}

static void fail_at_root(svg_job *job, const char *name) {
    const char *separator = strchr(name, *SEPARATOR);
    if (separator)
        svg_fail(job, LILT_ERROR_INVALID, "the root element is \"%.64s\" of the namespace \"%.*s\"; expected SVG's",
                 separator + 1, (int)(separator - name), name);
    else
        svg_fail(job, LILT_ERROR_INVALID, "the root element is \"%.64s\"; expected \"svg\"", name);
}

// An element in no namespace counts as SVG's, as it does in markup cut from an HTML page.
static void open_element(xml_reader *r, const char *name, const char **pairs) {
    svg_document *document = r->document;
    if (++r->depth > LILT_MAX_DEPTH) {
        svg_fail(document->job, LILT_ERROR_LIMIT, "elements are nested more than %d deep (LILT_MAX_DEPTH)",
                 LILT_MAX_DEPTH);
        return;
    }
    if (!strncmp(name, SVG_NAMESPACE, strlen(SVG_NAMESPACE))) name += strlen(SVG_NAMESPACE);
    const svg_atom *atom = count_expanded(r, strlen(name)) ? svg_intern_name(document, name) : NULL;
    if (!atom) return;
    if (!r->parent && atom->tag != TAG_SVG) {
        fail_at_root(document->job, name);
        return;
    }
    size_t count = 0;
    for (; pairs[2 * count]; count++)
        if (!count_expanded(r, strlen(pairs[2 * count]) + strlen(pairs[2 * count + 1]) + strlen(" =''"))) return;
    svg_element *element = append(r, strchr(name, *SEPARATOR) ? TAG_SILENT : atom->tag, count);
    if (!element) return;
    element->name = atom;
    add_attributes(document, element, pairs);
    document->uses_bounds |= element->tag >= TAG_LINEAR_GRADIENT;
    if (element->tag == TAG_STYLE) svg_push(document->job, &document->sheets, element);
    if (element->tag == TAG_ACTIVE) svg_note(document->job, "<%s> is not run", name);
    r->parent = element;
    r->previous = NULL;
}

static void on_start(void *user, const char *name, const char **pairs) {
    xml_reader *r = user;
    flush_characters(r);
    if (!is_done(r)) open_element(r, name, pairs);
    if (is_done(r)) XML_StopParser(r->parser, XML_FALSE);
}

static void on_end(void *user, const char *name) {
    (void)name;
    xml_reader *r = user;
    if (is_done(r)) return;
    flush_characters(r);
    r->previous = r->parent;
    r->parent = r->parent->parent;
    r->depth--;
}

static void on_characters(void *user, const char *text, int length) {
    xml_reader *r = user;
    if (is_done(r) || !length) return;
    svg_tag tag = r->parent->tag;
    if (tag != TAG_TEXT && tag != TAG_TSPAN && tag != TAG_TEXT_PATH && tag != TAG_A && tag != TAG_STYLE) return;
    if (!count_expanded(r, length) ||
        !svg_check_memory(r->document->job, array_reserve(&r->characters, r->characters.count + length)))
        return;
    memcpy(r->characters.items + r->characters.count, text, length);
    r->characters.count += length;
}

static void on_instruction(void *user, const char *target, const char *data) {
    (void)data;
    const xml_reader *r = user;
    if (!strcmp(target, "xml-stylesheet")) svg_note(r->document->job, "external style sheets are not read");
}

static void on_skipped_entity(void *user, const char *name, int is_parameter) {
    const xml_reader *r = user;
    if (!is_parameter) svg_note(r->document->job, "the entity &%.64s; is not defined in the document", name);
}

static int on_external_entity(XML_Parser parser, const char *context, const char *base, const char *system_id,
                              const char *public_id) {
    (void)context, (void)base, (void)system_id, (void)public_id;
    const xml_reader *r = XML_GetUserData(parser);
    svg_note(r->document->job, "external entities are not read");
    return XML_STATUS_OK;
}

// Expat wants a declared code page, such as windows-1252, as a table.
static int on_unknown_encoding(void *user, const char *name, XML_Encoding *encoding) {
    (void)user;
    iconv_t converter = iconv_open("WCHAR_T", name);
    if (converter == (iconv_t)-1) return XML_STATUS_ERROR;
    for (size_t i = 0; i < COUNT_OF(encoding->map); i++) {
        wchar_t code = -1;
        char byte = (char)i, *in = &byte, *out = (char *)&code;
        size_t room = sizeof code;
        iconv(converter, &in, &(size_t){1}, &out, &room);
        iconv(converter, NULL, NULL, &out, &room); // some hold a letter back in case an accent follows
        encoding->map[i] = code;
    }
    iconv_close(converter);
    return XML_STATUS_OK;
}

static bool check_size(svg_job *job, size_t size) {
    if (size > LILT_MAX_FILE_BYTES)
        svg_fail(job, LILT_ERROR_LIMIT, "the document is larger than %d MiB (LILT_MAX_FILE_BYTES)",
                 LILT_MAX_FILE_BYTES >> 20);
    return !job->failed;
}

// What is most often behind one of expat's terse errors.
static const char *likely_cause(enum XML_Error error) {
    switch (error) {
    case XML_ERROR_INVALID_TOKEN:
    case XML_ERROR_PARTIAL_CHAR: return "; look for a bare & or <, or a missing quote, or save the file as UTF-8";
    case XML_ERROR_UNKNOWN_ENCODING:
    case XML_ERROR_INCORRECT_ENCODING: return "; save the file as UTF-8, and declare that or nothing";
    case XML_ERROR_MISPLACED_XML_PI: return "; not even a space may come before <?xml";
    case XML_ERROR_UNDEFINED_ENTITY: return "; XML lacks HTML's names, so write &nbsp; as &#160;";
    case XML_ERROR_UNBOUND_PREFIX: return "; a name such as xlink:href needs its xmlns:xlink";
    default: return "";
    }
}

// Gives expat the `size` bytes that are in its buffer.
static void parse_buffer(xml_reader *r, size_t size, bool last) {
    svg_job *job = r->document->job;
    r->document->size += size;
    if (!check_size(job, r->document->size)) return;
    double room_to_grow = (double)LILT_MAX_FILE_BYTES / (double)(r->document->size + 1);
    XML_SetBillionLaughsAttackProtectionMaximumAmplification(r->parser,
                                                             (float)clamp_double(room_to_grow, 1, LILT_MAX_SVG_GROWTH));
    if (XML_ParseBuffer(r->parser, (int)size, last) == XML_STATUS_OK || (is_done(r) && !job->failed)) return;
    enum XML_Error cause = XML_GetErrorCode(r->parser);
    svg_check_memory(job, cause != XML_ERROR_NO_MEMORY);
    if (cause == XML_ERROR_AMPLIFICATION_LIMIT_BREACH) fail_expanding(job);
    svg_fail(job, LILT_ERROR_INVALID, "cannot read the XML: %s%s", XML_ErrorString(cause), likely_cause(cause));
    snprintf(job->error.place, sizeof job->error.place, "line %lu, column %lu", XML_GetCurrentLineNumber(r->parser),
             XML_GetCurrentColumnNumber(r->parser) + 1);
}

// Room in expat's buffer, or NULL. Chunks double, because expat scans an unfinished tag again with each one.
static void *next_chunk(xml_reader *r, size_t *size) {
    size_t room = LILT_MAX_FILE_BYTES + 1 - r->document->size;
    if (*size > room) *size = room;
    void *chunk = XML_GetBuffer(r->parser, (int)*size);
    svg_check_memory(r->document->job, chunk);
    return chunk;
}

static void parse_plain(xml_reader *r, const uint8_t *bytes, size_t size) {
    for (bool last = false; !last && !is_done(r);) {
        size_t done = r->document->size, count = size - done;
        if (r->root_only && count > done + FIRST_CHUNK_SIZE) count = done + FIRST_CHUNK_SIZE;
        void *chunk = next_chunk(r, &count);
        if (!chunk) return;
        memcpy(chunk, bytes + done, count);
        last = done + count == size;
        parse_buffer(r, count, last);
    }
}

static void parse_gzipped(xml_reader *r, const uint8_t *bytes, size_t size) {
    svg_job *job = r->document->job;
    z_stream stream = {.next_in = bytes, .avail_in = size};
    if (!svg_check_memory(job, inflateInit2(&stream, MAX_WBITS + GZIP_ONLY) == Z_OK)) return;
    for (int status = Z_OK; status == Z_OK && !is_done(r);) {
        size_t room = r->document->size + FIRST_CHUNK_SIZE;
        stream.next_out = next_chunk(r, &room);
        stream.avail_out = room;
        if (!stream.next_out) break;
        status = inflate(&stream, Z_NO_FLUSH);
        if (status == Z_OK || status == Z_STREAM_END)
            parse_buffer(r, room - stream.avail_out, status == Z_STREAM_END);
        else if (svg_check_memory(job, status != Z_MEM_ERROR))
            svg_fail(job, LILT_ERROR_INVALID, "cannot unzip it: %s", stream.msg ? stream.msg : "it is cut short");
    }
    inflateEnd(&stream);
}

bool svg_document_read(svg_document *document, const void *bytes, size_t size, bool root_only) {
    svg_job *job = document->job;
    if (!bytes || !size) svg_fail(job, LILT_ERROR_INVALID, "the document is empty");
    check_size(job, size);
    svg_names_init(document);
    if (!bytes || job->failed) return false;

    xml_reader r = {.document = document, .parser = XML_ParserCreateNS(NULL, *SEPARATOR), .root_only = root_only};
    if (!svg_check_memory(job, r.parser)) return false;
    XML_SetUserData(r.parser, &r);
    XML_SetBillionLaughsAttackProtectionActivationThreshold(r.parser, LILT_MAX_SVG_ENTITY_BYTES);
    XML_SetElementHandler(r.parser, on_start, on_end);
    XML_SetCharacterDataHandler(r.parser, on_characters);
    XML_SetProcessingInstructionHandler(r.parser, on_instruction);
    XML_SetSkippedEntityHandler(r.parser, on_skipped_entity);
    XML_SetExternalEntityRefHandler(r.parser, on_external_entity);
    XML_SetUnknownEncodingHandler(r.parser, on_unknown_encoding, NULL);
    if (size >= 2 && !memcmp(bytes, "\x1f\x8b", 2))
        parse_gzipped(&r, bytes, size);
    else
        parse_plain(&r, bytes, size);
    XML_ParserFree(r.parser);
    array_finish(&r.characters);
    return !job->failed;
}
