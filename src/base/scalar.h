// Small arithmetic. Unlike fminf and its kin, these compile to one instruction; given a NaN they return `b`.
#pragma once

#define PI 3.14159265358979323846

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp_int(int x, int low, int high) {
    return min_int(max_int(x, low), high);
}

static inline float min_float(float a, float b) {
    return a < b ? a : b;
}

static inline float max_float(float a, float b) {
    return a > b ? a : b;
}

static inline float clamp_float(float x, float low, float high) {
    return min_float(max_float(x, low), high);
}

static inline double min_double(double a, double b) {
    return a < b ? a : b;
}

static inline double max_double(double a, double b) {
    return a > b ? a : b;
}

static inline double clamp_double(double x, double low, double high) {
    return min_double(max_double(x, low), high);
}

// For values within the range of an int.
static inline int floor_int(double x) {
    int truncated = (int)x;
    return truncated - (x < truncated);
}

static inline int ceil_int(double x) {
    int truncated = (int)x;
    return truncated + (x > truncated);
}

static inline double radians(double degrees) {
    return degrees * (PI / 180);
}
