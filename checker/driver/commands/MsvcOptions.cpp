#include "driver/commands/MsvcOptions.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace alloclint {

using Spelling = std::pair<StringRef, StringRef>;

/// The value follows at once, or in the next word.
static constexpr Spelling WithValue[] = {
    {"D", "-D"},        {"U", "-U"},           {"I", "-I"},
    {"FI", "-include"}, {"imsvc", "-isystem"}, {"external:I", "-isystem"}};

static constexpr Spelling Switches[] = {{"TP", "-xc++"},
                                        {"TC", "-xc"},
                                        {"J", "-funsigned-char"},
                                        {"E", "-E"},
                                        {"EP", "-E"},
                                        {"P", "-E"},
                                        {"openmp", "-fopenmp"},
                                        {"arch:AVX", "-mavx"},
                                        {"arch:AVX2", "-mavx2"},
                                        {"std:c++latest", "-std=c++2b"},
                                        {"std:clatest", "-std=c2x"},
                                        {"std:c++23preview", "-std=c++2b"}};

std::vector<std::string> consumeMsvcOption(ArrayRef<std::string> &Arguments) {
  const StringRef Word = Arguments.front(), Name = Word.substr(1);
  Arguments = Arguments.drop_front();
  // "/Data/main.cpp" is a file, although it starts like "/D".
  if (!Word.starts_with("-") &&
      (!Word.starts_with("/") || sys::fs::is_regular_file(Word)))
    return {Word.str()};
  for (auto [Msvc, Gcc] : Switches)
    if (Name == Msvc)
      return {Gcc.str()};
  if (StringRef Standard = Name; Standard.consume_front("std:"))
    return {("-std=" + Standard).str()};
  for (auto [Msvc, Gcc] : WithValue) {
    if (!Name.starts_with(Msvc))
      continue;
    std::string Value = Name.drop_front(Msvc.size()).str();
    if (Value.empty() && !Arguments.empty()) {
      Value = Arguments.front();
      Arguments = Arguments.drop_front();
    }
    // "/DNAME#1" is for shells in which '=' is awkward.
    if (size_t Sign = Value.find_first_of("#=");
        Msvc == "D" && Sign != std::string::npos)
      Value[Sign] = '=';
    return {Gcc.str(), Value};
  }
  return {};
}

} // namespace alloclint
