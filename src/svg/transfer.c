// feComponentTransfer's functions, sampled into the tables that the engine takes.
#include "svg/filter.h"

enum { CHANNELS = 4, LEVELS = 256 };
enum { TABLE, DISCRETE, LINEAR, GAMMA };

static void fill_from_values(svg_filter_list *list, const char *text, bool discrete, double *table) {
    size_t count = svg_parse_numbers(text, NULL, 0);
    double *values = count ? svg_filter_numbers(list, NULL, count) : NULL;
    if (!values) return;
    svg_parse_numbers(text, values, count);
    int last = (int)count - 1;
    for (int i = 0; i < LEVELS; i++) {
        double position = table[i] * (discrete ? last + 1 : last);
        int below = min_int(floor_int(position), last), above = min_int(below + 1, last);
        table[i] = values[below] + (discrete ? 0 : (position - below) * (values[above] - values[below]));
    }
}

// `table` starts as the identity.
static void fill_table(svg_filter_list *list, const svg_element *function, double *table) {
    int type = svg_parse_keyword(svg_get(function, "type"),
                                 (const char *const[]){"table", "discrete", "linear", "gamma", NULL});
    if (type == TABLE || type == DISCRETE)
        fill_from_values(list, svg_get(function, "tableValues"), type == DISCRETE, table);
    double scale = svg_get_number(function, type == GAMMA ? "amplitude" : "slope", 1);
    double offset = svg_get_number(function, type == GAMMA ? "offset" : "intercept", 0);
    double exponent = type == GAMMA ? svg_get_number(function, "exponent", 1) : 1;
    for (int i = 0; i < LEVELS; i++)
        table[i] = clamp_double(type >= LINEAR ? scale * pow(table[i], exponent) + offset : table[i], 0, 1);
}

double *svg_transfer_tables(svg_filter_list *list, const svg_element *transfer) {
    static const char *const names[CHANNELS + 1] = {"feFuncR", "feFuncG", "feFuncB", "feFuncA"};
    const svg_element *functions[CHANNELS] = {0};
    for (const svg_element *child = transfer->first_child; child; child = child->next) {
        if (!svg_spend(list->job, SVG_COST_OF_STEP + child->size)) return NULL;
        int channel = svg_parse_keyword(child->name->text, names);
        if (channel >= 0) functions[channel] = child;
    }
    double *tables = svg_filter_numbers(list, NULL, CHANNELS * LEVELS);
    for (int channel = 0; tables && channel < CHANNELS; channel++) {
        double *table = tables + channel * LEVELS;
        for (int i = 0; i < LEVELS; i++) table[i] = i / (LEVELS - 1.0);
        if (functions[channel]) fill_table(list, functions[channel], table);
    }
    return tables;
}
