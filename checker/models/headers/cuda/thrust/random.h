// Thrust's random numbers.
#pragma once
#include "__algorithms.h"

namespace thrust {
namespace random {
struct minstd_rand {
  typedef unsigned int result_type;
  static const result_type default_seed = 1, min = 1, max = 2147483646;
  __ALLOCLINT_HD explicit minstd_rand(result_type seed = 1);
  __ALLOCLINT_HD void seed(result_type seed = 1), discard(unsigned long long count);
  __ALLOCLINT_HD result_type operator()();
};
typedef minstd_rand default_random_engine, minstd_rand0, ranlux24, taus88;

#define __ALLOCLINT_DISTRIBUTION(name, Default) \
  template <class T = Default> struct name { \
    __ALLOCLINT_HD explicit name(T a = 0, T b = 1); \
    template <class Engine> __ALLOCLINT_HD T operator()(Engine &engine); \
  };
__ALLOCLINT_DISTRIBUTION(uniform_int_distribution, int)
__ALLOCLINT_DISTRIBUTION(uniform_real_distribution, double)
__ALLOCLINT_DISTRIBUTION(normal_distribution, double)
} // namespace random
using namespace random;
} // namespace thrust
