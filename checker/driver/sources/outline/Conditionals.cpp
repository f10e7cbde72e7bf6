#include "driver/sources/outline/Conditionals.h"
#include "driver/sources/Condition.h"

using namespace llvm;

namespace alloclint::outlining {

void Conditionals::read(size_t First, size_t End, Scope &At) {
  constexpr size_t MaxFlags = 32;
  const StringRef Kind = Words[First].Text;
  std::string Spelled = "'#" + Kind.str();
  SmallVector<StringRef> Test;
  if (Kind.ends_with("ndef"))
    Test.push_back("!");
  if (Kind.ends_with("def"))
    Test.push_back("defined");
  for (const Word &W : Words.between(First + 1, End)) {
    bool Touches = (&W - 1)->Text.end() == W.Text.begin();
    Spelled += (Touches ? "" : " ") + W.Text.ltrim("\\\r\n").str();
    Test.push_back(W.Text);
  }
  Spelled += "'";

  if (At.Braces > 0)
    Result.Definitions[At.Function].HasBranches = true;
  if (Kind.starts_with("if"))
    Open.push_back({Branch, Dead, At, Spelled, Words.lineOf(First), {}});
  if (Open.empty())
    return;
  Conditional &C = Open.back();
  if (Kind == "endif") {
    Branch = C.Outer;
    Dead = C.OuterDead;
    Open.pop_back();
    return;
  }
  auto Is = [&](StringRef Literal) {
    ArrayRef<StringRef> Value = Test;
    if (Value.size() == 3 && Value.front() == "(")
      Value = Value.slice(1, 1);
    return Kind != "else" && Value.size() == 1 && Value.front() == Literal;
  };
  Dead = C.OuterDead || C.AlwaysTaken || Is("0") || Is("false");
  C.AlwaysTaken |= Is("1");
  if (Dead)
    return;
  At = C.Entry;
  Outline::Branch B{C.Outer, Words.lineOf(First), Words.offsetOf(End),
                    Kind == "else" ? "the #else of " + C.Opening : Spelled,
                    C.NoneEarlier};
  B.OpeningLine = C.OpeningLine;
  if (Kind != "else") {
    append_range(B.Flags, flagsToMake(true, Test));
    // Each branch has a copy, so a generated chain must not grow it forever.
    if (C.NoneEarlier.size() < MaxFlags)
      append_range(C.NoneEarlier, flagsToMake(false, Test));
  }
  Branch = static_cast<int>(Result.Branches.size());
  if (DeviceBranches.contains(C.Outer) || any_of(B.Flags, deviceSideOf))
    DeviceBranches.insert(Branch);
  Result.Branches.push_back(std::move(B));
}

} // namespace alloclint::outlining
