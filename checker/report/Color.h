// Terminal colours. raw_ostream's own are lost when a report is built in
// memory.

#ifndef ALLOCLINT_REPORT_COLOR_H
#define ALLOCLINT_REPORT_COLOR_H

#include "ir/Finding.h"

namespace alloclint {

enum class Style : uint8_t { Bold, Dim, Red, Magenta, Yellow, Cyan, Green };

inline Style styleOf(Risk Level) {
  static constexpr Style Styles[] = {Style::Cyan, Style::Yellow, Style::Magenta,
                                     Style::Red};
  return Styles[static_cast<size_t>(Level)];
}

struct Painter {
  bool Enabled;

  std::string operator()(Style S, const std::string &Text) const {
    static constexpr const char *Codes[] = {"1",    "2",    "1;31", "1;35",
                                            "1;33", "1;36", "1;32"};
    if (!Enabled || Text.empty())
      return Text;
    return std::string("\x1b[") + Codes[static_cast<size_t>(S)] + "m" + Text +
           "\x1b[0m";
  }
};

} // namespace alloclint

#endif
