// The public constructors of values and settings. They check nothing: value_import does, where it can say why.
#include <lilt/style.h>

lilt_value lilt_unset(void) {
    return (lilt_value){.kind = LILT_VALUE_UNSET};
}

lilt_value lilt_number(double number) {
    return (lilt_value){LILT_VALUE_NUMBER, .as.number = number};
}

lilt_value lilt_percent(double percent) {
    return (lilt_value){LILT_VALUE_PERCENT, .as.number = percent};
}

lilt_value lilt_argb(uint32_t color) {
    return (lilt_value){LILT_VALUE_COLOR, .as.color = color};
}

lilt_value lilt_string(const char *string) {
    return (lilt_value){LILT_VALUE_STRING, .as.string = string};
}

lilt_value lilt_numbers(const double *numbers, uint32_t count) {
    return (lilt_value){LILT_VALUE_NUMBERS, count, .as.numbers = numbers};
}

lilt_value lilt_list(const lilt_value *list, uint32_t count) {
    return (lilt_value){LILT_VALUE_LIST, count, .as.list = list};
}

lilt_value lilt_path_value(const lilt_path *path) {
    return (lilt_value){LILT_VALUE_PATH, .as.path = path};
}

lilt_value lilt_paint(const lilt_paint_desc *paint) {
    return (lilt_value){LILT_VALUE_PAINT, .as.paint = paint};
}

lilt_value lilt_filters(const lilt_filter_desc *filters, uint32_t count) {
    return (lilt_value){LILT_VALUE_FILTERS, count, .as.filters = filters};
}

lilt_value lilt_clips(const lilt_clip_desc *clips, uint32_t count) {
    return (lilt_value){LILT_VALUE_CLIPS, count, .as.clips = clips};
}

lilt_value lilt_shadows(const lilt_shadow_desc *shadows, uint32_t count) {
    return (lilt_value){LILT_VALUE_SHADOWS, count, .as.shadows = shadows};
}

lilt_setting lilt_set(lilt_property property, lilt_value value) {
    return (lilt_setting){property, value};
}
