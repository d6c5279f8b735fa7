// With decay d, the displacement is e^(-d t) (x0 C(t) + (v0 + d x0) S(t)). C and S are cos(b t) and sin(b t) / b for
// an under-damped spring, their hyperbolic kin for an over-damped one, and 1 and t in between, so the three forms run
// smoothly into one another.
#include "motion/spring.h"

#include <stdbool.h>

#include "base/scalar.h"

#define SETTLED 0.001 // of the start's size

spring spring_of(double stiffness, double damping, double mass) {
    double natural = sqrt(stiffness / mass), decay = damping / (2 * mass);
    return (spring){natural, decay, sqrt(fabs((natural - decay) * (natural + decay)))};
}

static bool oscillates(const spring *s) {
    return s->decay < s->natural;
}

// The rate at which the slowest part of the motion dies away. decay - beat would lose its digits under heavy damping.
static double slowest_decay(const spring *s) {
    return oscillates(s) ? s->decay : s->natural * s->natural / (s->decay + s->beat);
}

spring_state spring_after(const spring *s, spring_state start, double time) {
    double t = time / MILLISECONDS, fade = exp(-slowest_decay(s) * t), even, odd; // e^(-d t) times C and S
    if (oscillates(s)) {
        even = fade * cos(s->beat * t);
        odd = fade * sin(s->beat * t) / s->beat;
    } else {
        double fast_part_gone = -expm1(-2 * s->beat * t);
        even = fade * (1 - fast_part_gone / 2);
        odd = fade * (s->beat > 0 ? fast_part_gone / (2 * s->beat) : t);
    }
    double x = start.displacement, v = start.velocity;
    return (spring_state){x * even + (v + s->decay * x) * odd,
                          v * even - (s->decay * v + s->natural * s->natural * x) * odd};
}

// A bound on the displacement from `time` on, which never rises. Energy gives one that is tight near critical damping;
// a spring that swings has its envelope too.
static double reach_after(const spring *s, spring_state start, double time) {
    spring_state now = spring_after(s, start, time);
    double by_energy = hypot(now.displacement, now.velocity / s->natural);
    if (!oscillates(s)) return by_energy;
    return min_double(by_energy, hypot(now.displacement, (now.velocity + s->decay * now.displacement) / s->beat));
}

double spring_settling_time(const spring *s, spring_state start) {
    enum { HALVINGS = 16 };
    double size = max_double(fabs(start.displacement), fabs(start.velocity) / s->natural);
    if (size == 0) return 0;
    start = (spring_state){start.displacement / size, start.velocity / size};
    double early = 0, late = -log(SETTLED) / slowest_decay(s) * MILLISECONDS;
    while (reach_after(s, start, late) > SETTLED) late *= 2;
    for (int i = 0; i < HALVINGS; i++) {
        double middle = (early + late) / 2;
        *(reach_after(s, start, middle) > SETTLED ? &early : &late) = middle;
    }
    return late;
}
