#include "driver/sources/Condition.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace alloclint {

using Flags = std::vector<std::string>;
using TokenList = ArrayRef<StringRef>;

/// Real conditions nest a few levels; this only bounds the recursion.
static constexpr size_t MaxTokens = 512;

static SmallVector<TokenList> splitAt(StringRef Operator, TokenList Tokens) {
  SmallVector<TokenList> Parts;
  size_t Start = 0;
  int Depth = 0;
  for (size_t I = 0; I < Tokens.size(); ++I) {
    Depth += (Tokens[I] == "(") - (Tokens[I] == ")");
    if (Depth == 0 && Tokens[I] == Operator) {
      Parts.push_back(Tokens.slice(Start, I - Start));
      Start = I + 1;
    }
  }
  Parts.push_back(Tokens.drop_front(Start));
  return Parts;
}

static bool isName(StringRef Token) {
  return isAlpha(Token.front()) || Token.front() == '_';
}

/// Prefers a part that leaves the compiler's own macros alone.
static Flags flagsForAny(bool Wanted, ArrayRef<TokenList> Parts) {
  Flags Fallback;
  for (TokenList Part : Parts) {
    Flags Own = flagsToMake(Wanted, Part);
    if (!Own.empty() && none_of(Own, [](StringRef Flag) {
          return macroOf(Flag).starts_with("_");
        }))
      return Own;
    if (Fallback.empty())
      Fallback = std::move(Own);
  }
  return Fallback;
}

static Flags flagsForComparison(bool Wanted, TokenList Tokens) {
  unsigned Value = 0;
  if (!isName(Tokens[0]) || Tokens[2].getAsInteger(0, Value))
    return {};
  StringRef Operator = Tokens[1];
  auto Holds = [&](unsigned X) {
    return (X == Value && is_contained({"==", "<=", ">="}, Operator)) ||
           (X < Value && is_contained({"!=", "<=", "<"}, Operator)) ||
           (X > Value && is_contained({"!=", ">=", ">"}, Operator));
  };
  for (unsigned X : {0U, Value, Value + 1})
    if (Holds(X) == Wanted)
      return {"-D" + Tokens[0].str() + (X == 1 ? "" : "=" + utostr(X))};
  return {};
}

Flags flagsToMake(bool Wanted, TokenList Tokens) {
  if (Tokens.empty() || Tokens.size() > MaxTokens)
    return {};
  for (StringRef Operator : {"||", "&&"}) {
    SmallVector<TokenList> Parts = splitAt(Operator, Tokens);
    if (Parts.size() == 1)
      continue;
    if (Wanted == (Operator == "||"))
      return flagsForAny(Wanted, Parts);
    Flags All;
    for (TokenList Part : Parts)
      append_range(All, flagsToMake(Wanted, Part));
    return All;
  }
  if (Tokens.front() == "!")
    return flagsToMake(!Wanted, Tokens.drop_front());
  if (Tokens.front() == "defined" && Tokens.size() > 1)
    return {(Wanted ? "-D" : "-U") + Tokens[Tokens.size() / 2].str()};
  if (Tokens.front() == "(" && Tokens.back() == ")")
    return flagsToMake(Wanted, Tokens.drop_front().drop_back());
  if (Tokens.size() == 1 && isName(Tokens[0]))
    return {"-D" + Tokens[0].str() + (Wanted ? "" : "=0")};
  return Tokens.size() == 3 ? flagsForComparison(Wanted, Tokens) : Flags();
}

StringRef macroOf(StringRef Flag) {
  if (!Flag.consume_front("-D") && !Flag.consume_front("-U"))
    return "";
  return Flag.take_until([](char C) { return C == '=' || C == '('; });
}

bool turnsOff(StringRef Flag) {
  return Flag.starts_with("-U") || Flag.ends_with("=0");
}

std::optional<Language> languageImpliedBy(StringRef Flag) {
  if (is_contained({"-D__CUDACC__", "-D__NVCC__", "-D__CUDA__"}, Flag))
    return Language::Cuda;
  if (is_contained({"-D__HIPCC__", "-D__HIP__"}, Flag) ||
      Flag.starts_with("-D__HIP_PLATFORM_AMD") ||
      Flag.starts_with("-D__HIP_PLATFORM_HCC"))
    return Language::Hip;
  return std::nullopt;
}

std::optional<Language> deviceSideOf(StringRef Flag) {
  if (macroOf(Flag) == "__CUDA_ARCH__")
    return Language::Cuda;
  if (macroOf(Flag) == "__HIP_DEVICE_COMPILE__")
    return Language::Hip;
  return std::nullopt;
}

} // namespace alloclint
