// Scene files, with their scripts. The input's size picks the presenter, since each runs motion on another side.
#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    lilt_document_desc desc = describe_document(data, size);
    if (size % 2) desc.scene.presenter = LILT_PRESENTER_THREAD;
    play_document(&desc);
    return 0;
}
