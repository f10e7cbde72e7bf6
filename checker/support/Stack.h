// Recursion over syntax as deep as generated code makes it.

#ifndef ALLOCLINT_SUPPORT_STACK_H
#define ALLOCLINT_SUPPORT_STACK_H

#include "clang/Basic/Stack.h"
#include <type_traits>

namespace alloclint {

/// Calls Run, on a fresh stack if this one is nearly used up.
template <typename Function> auto withStack(Function Run) {
  using Result = decltype(Run());
  if constexpr (std::is_void_v<Result>) {
    clang::runWithSufficientStackSpace([] {}, Run);
  } else {
    Result Value{};
    clang::runWithSufficientStackSpace([] {}, [&] { Value = Run(); });
    return Value;
  }
}

} // namespace alloclint

#endif
