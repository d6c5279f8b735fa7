// Style sheets, applied to a small SVG document that has something for each kind of selector and property.
#include <stdio.h>
#include <stdlib.h>

#include "harness.h"

static const char elements[] =
    "<linearGradient id='ramp'><stop/><stop offset='1' class='b' stop-color='red'/></linearGradient>"
    "<pattern id='tile' width='.5' height='.5'><circle r='4'/></pattern>"
    "<marker id='dot'><circle r='1' fill='context-stroke'/></marker>"
    "<clipPath id='cut'><circle r='30'/></clipPath>"
    "<mask id='veil'><rect width='30' height='30' fill='gray'/></mask>"
    "<filter id='soft'><feFlood/><feComposite in2='SourceGraphic' operator='in'/></filter>"
    "<g id='group' class='a b' lang='en-GB'><rect id='box' x='4' y='4' width='20' height='12' style='opacity: .9'/>"
    "<path class='a' d='M4 40L20 24Q30 44 44 24'/><ellipse cx='30' cy='12' rx='9' ry='5'/></g>"
    "<use href='#box' y='20'/><text y='30'>a <tspan class='b'>b</tspan></text>";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *svg;
    int length = asprintf(&svg, "<svg viewBox='0 0 48 48'><style><![CDATA[%.*s]]></style>%s</svg>", (int)size,
                          size ? (const char *)data : "", elements);
    if (length < 0) return 0;
    lilt_document_desc desc = describe_document(svg, (size_t)length);
    play_document(&desc);
    free(svg);
    return 0;
}
