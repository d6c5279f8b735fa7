#include "limits/nest.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/scratch.h"

lilt_error draw_bytes(const void *bytes, size_t size) {
    lilt_error error = {0};
    lilt_document *document =
        lilt_document_open(&(lilt_document_desc){.bytes = bytes, .size = size, .scene.threads = 2}, &error);
    if (document && lilt_scene_render(lilt_document_scene(document), &(lilt_frame){0}, &error))
        lilt_scene_hit(lilt_document_scene(document), 1, 1);
    lilt_document_destroy(document);
    return error;
}

lilt_error draw_nest(nest n, int count) {
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    fputs(n.start, stream);
    for (int i = 0; i < count; i++) fprintf(stream, n.open, i, i + 1);
    if (n.middle) fputs(n.middle, stream);
    for (int i = 0; n.close && i < count; i++) fputs(n.close, stream);
    fputs(n.end, stream);
    fclose(stream);
    char *document = json_from_quotes(text);
    lilt_error result = draw_bytes(document, size);
    free(document);
    free(text);
    return result;
}

void assert_drawn(lilt_error result) {
    if (result.code != LILT_OK) fail_msg("%s: %s", result.place, result.message);
}

void assert_past_limit(lilt_error result, const char *words) {
    if (result.code != LILT_ERROR_LIMIT || !strstr(result.message, words))
        fail_msg("expected a limit and \"%s\", got code %d and \"%s\"", words, result.code, result.message);
}
