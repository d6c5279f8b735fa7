// The parts of value_import. Each error's place is within the value.
#pragma once

#include "style/compound.h"

// Fails, saying what was expected and what was given instead.
bool import_mismatch(const char *expected, lilt_value given, lilt_error *error);
// Fails unless the number is at least `minimum` and fits a float.
bool import_check_number(double number, double minimum, lilt_error *error);
// Fails for a list whose items are NULL or too many.
bool import_check_list(const void *items, size_t count, lilt_error *error);

// These give a new compound, which the caller releases, or NULL on failure.
compound *import_create(compound shape, lilt_error *error);
compound *import_path(lilt_value given, lilt_error *error);
compound *import_paint(lilt_property property, const lilt_paint_desc *paint, lilt_error *error);
// Filters, clips or shadows, by the value's kind.
compound *import_list(lilt_property property, lilt_value given, lilt_error *error);
