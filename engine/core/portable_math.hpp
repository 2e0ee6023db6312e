// Elementary functions that give the same bits on every machine, which those of <cmath> do not. Whatever can decide a
// step uses these. They are worked out to 62 bits or more and then rounded, and take some five times as long.
#pragma once

namespace hullscope::portable {

/// For angles below 10^9.
double sin(double radians);
double cos(double radians);

/// For arguments below 10^299. It is 0 at the origin.
double atan2(double y, double x);

double exp(double x);

/// For a finite `x` above 0.
double log(double x);

/// For a finite `base` of 0 or more, and an exponent above 0.
double pow(double base, double exponent);

/// The length of (x, y, z) to two roundings, without overflow or underflow on the way.
double hypot(double x, double y, double z = 0);

} // namespace hullscope::portable
