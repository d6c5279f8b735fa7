// SVG documents.
#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    lilt_document_desc desc = describe_document(data, size);
    desc.path = "input.svg"; // only a name, which says what the bytes are
    play_document(&desc);
    return 0;
}
