#ifndef PLAYMATH_EXAMPLES_DICE_TRAY_FAIRNESS_HPP
#define PLAYMATH_EXAMPLES_DICE_TRAY_FAIRNESS_HPP

#include <cmath>
#include <playmath/core/span.hpp>

namespace tray {

/// Pearson's chi-squared test of whether some results are equally likely.
struct Fairness {
  double chi_squared = 0;
  int degrees_of_freedom = 0;
  double p = 1;           ///< How often a fair die gives counts this uneven, or more so.
  bool reliable = false;  ///< Whether each result was due at least five times.
};

/// The chance that a chi-squared variable is over `x`. Each two degrees of freedom add one term of a series.
inline double chi_squared_tail(double x, int degrees_of_freedom) {
  if (x <= 0) return 1;
  const bool odd = degrees_of_freedom % 2 == 1;
  double tail = odd ? std::erfc(std::sqrt(x / 2)) : 0;
  for (int k = odd ? 1 : 0; k < degrees_of_freedom; k += 2) {
    tail += std::exp(k / 2.0 * std::log(x / 2) - x / 2 - std::lgamma(k / 2.0 + 1));
  }
  return tail;
}

/// `counts` has how often each of two or more results came up.
inline Fairness fairness_of(playmath::Span<const int> counts) {
  double expected = 0;
  for (const int count : counts) expected += count;
  expected /= static_cast<double>(counts.size());
  Fairness fairness;
  fairness.degrees_of_freedom = static_cast<int>(counts.size()) - 1;
  if (expected == 0) return fairness;
  for (const int count : counts) fairness.chi_squared += (count - expected) * (count - expected) / expected;
  fairness.p = chi_squared_tail(fairness.chi_squared, fairness.degrees_of_freedom);
  fairness.reliable = expected >= 5;
  return fairness;
}

}  // namespace tray

#endif  // PLAYMATH_EXAMPLES_DICE_TRAY_FAIRNESS_HPP
