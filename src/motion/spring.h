// The damped oscillator in closed form. Times are in milliseconds and velocities in units a second, as declared.
#pragma once

#include <math.h>

#define MILLISECONDS 1000.0 // in a second

typedef struct {
    double natural; // the undamped angular frequency, a second
    double decay;   // damping / 2 mass, a second
    double beat;    // sqrt(|natural² - decay²|): the frequency if it is under-damped
} spring;

typedef struct {
    double displacement, velocity;
} spring_state;

spring spring_of(double stiffness, double damping, double mass);
spring_state spring_after(const spring *s, spring_state start, double time);
// From when the displacement stays under 0.1% of the start's size. 0 for a spring at rest.
double spring_settling_time(const spring *s, spring_state start);
