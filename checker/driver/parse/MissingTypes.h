// Keeps the declarations whose type a missing header would have declared, where
// the type's name says enough:
//   #include <raft/mr/device/buffer.hpp>   // not found
//   uint32 bytes = rows * columns * 4;
//   raft::mr::device::buffer<char> scratch(allocator, stream, bytes);
// Clang would drop both lines. extract/library/Guesses.h tells the user.

#ifndef ALLOCLINT_DRIVER_PARSE_MISSINGTYPES_H
#define ALLOCLINT_DRIVER_PARSE_MISSINGTYPES_H

#include "driver/parse/Frontend.h"

namespace alloclint {

/// Call before the main file is entered: declares what stands in for a
/// container.
void prepareMissingTypes(clang::Preprocessor &PP);

/// Applies to the project's code from the time that LacksHeader is true. Roles
/// must outlive the parse.
void guessMissingTypes(clang::Sema &S, FileRoles &Roles,
                       std::function<bool()> LacksHeader);

} // namespace alloclint

#endif
