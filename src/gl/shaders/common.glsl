// What every shader starts with. All texels are fetched by whole coordinates, so nothing depends on derivatives, on a
// sampler's state, or on where an atlas happened to put something.
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler2DArray;

#include "codes.h"

uniform ivec4 tile; // the viewport's left, top, right and bottom on the target's sheet
uniform int tile_shift;
uniform int tiles_across[SLOT_COUNT];
uniform sampler2D records;
uniform sampler2DArray masks, winding, ramps, images, layers, source, backdrop;

vec4 record(int index) {
    return texelFetch(records, ivec2(index % RECORDS_IN_A_ROW, index / RECORDS_IN_A_ROW), 0);
}

// A sheet that is larger than the largest texture is cut into tiles, which are the layers of its texture.
vec4 texel(sampler2DArray sheet, int slot, ivec2 at) {
    ivec2 which = at >> tile_shift;
    return texelFetch(sheet, ivec3(at - (which << tile_shift), which.y * tiles_across[slot] + which.x), 0);
}

// Sheets hold pixels as memory does, blue first, so that neither uploads nor reads convert them.
vec4 pixel(sampler2DArray sheet, int slot, ivec2 at) {
    return texel(sheet, slot, at).bgra;
}

int field(int code, int first_bit) {
    return (code >> first_bit) & ((1 << FIELD_BITS) - 1);
}

bool has_flag(int code, int flag) {
    return (code & flag) != 0;
}

vec4 valid_pixel(vec4 color) {
    float alpha = clamp(color.a, 0.0, 1.0);
    return vec4(clamp(color.rgb, 0.0, alpha), alpha);
}

vec3 unpremultiplied(vec4 color) {
    return color.a > 0.0 ? min(color.rgb / color.a, 1.0) : vec3(0.0);
}

// `linear` holds a matrix's a, b, c and d.
vec2 transformed(vec4 linear, vec2 shift, vec2 p) {
    return p.x * linear.xy + (p.y * linear.zw + shift);
}
