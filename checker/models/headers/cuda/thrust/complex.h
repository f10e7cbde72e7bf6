// Thrust's complex numbers, which behave as the standard ones do.
#pragma once
#include <complex>

namespace thrust {
using std::complex; using std::abs; using std::arg; using std::conj; using std::cos; using std::exp; using std::log;
using std::norm; using std::polar; using std::pow; using std::sin; using std::sqrt;
} // namespace thrust
