#include "fix/Draft.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace alloclint::fix {

void Draft::add(unsigned Unit, const Span &Where, Piece New) {
  const Dialect *Own = All.dialect(Unit, Where.File);
  if (!Own)
    return Obstacles.push_back(
        {{}, "the code is in no file; widen it where it is generated"});
  New.File = All.file(Unit, Where.File);
  Dialects.emplace(New.File, Own);
  for (auto [Index, From] : enumerate(Own->DeclaredFrom))
    Undeclared |= unsigned{From > Where.Offset} << Index;
  Pieces.emplace(std::move(New), Pieces.size());
}

void Draft::replace(unsigned Unit, const Patch &P, StringRef Interface) {
  add(Unit, P.Where,
      {0, P.Where.Offset, P.Where.Length, 0, P.Text, When::Always, Interface});
}

void Draft::surround(unsigned Unit, const Wrap &W, When Needed) {
  int64_t Length = W.Where.Length;
  add(Unit, W.Where, {0, W.Where.Offset, 0, -Length, W.Before, Needed});
  // Two casts of one span each need their own parenthesis.
  if (!W.After.empty())
    add(Unit, W.Where,
        {0, W.Where.Offset + W.Where.Length, 0,
         INT64_MIN + Length * 256 +
             static_cast<int64_t>(W.Before.size() % 128) +
             (Needed == When::Always ? 0 : 128),
         W.After, Needed});
}

bool Draft::includes(const Draft &Other) const {
  return all_of(Other.Pieces,
                [&](const auto &Each) { return Pieces.count(Each.first); });
}

void Draft::add(const Draft &Other) {
  size_t Before = Pieces.size();
  for (const auto &[Each, Order] : Other.Pieces)
    Pieces.emplace(Each, Before + Order);
  Dialects.insert(Other.Dialects.begin(), Other.Dialects.end());
  Undeclared |= Other.Undeclared;
  Sign.add(Other.Sign);
  append_range(Obstacles, Other.Obstacles);
  append_range(Divisions, Other.Divisions);
  for (const auto &[Entity, Casts] : Other.Savings)
    Savings[Entity].insert(Casts.begin(), Casts.end());
}

bool Draft::usesPyTorch() const {
  return any_of(make_second_range(Dialects),
                std::mem_fn(&Dialect::UsesPyTorch));
}

/// A signed type always serves, so a project that counts in int64_t gets that.
bool Draft::isSigned() const {
  int64_t Lead = 0;
  for (auto [Each, Count] : zip(Spellings, All.Options.Mentions))
    if (StringRef(Each.Name).ends_with("_t"))
      Lead += Each.IsSigned ? int64_t{Count} : -int64_t{Count};
  return Sign.isSigned() || usesPyTorch() ||
         (Lead > 0 && typeName(true).ends_with("_t"));
}

StringRef Draft::typeName(bool Signed) const {
  if (Signed && Sign.NeedsLongLong)
    return "long long";
  StringRef Best;
  std::pair<unsigned, unsigned> Most;
  for (auto [Index, Each] : enumerate(Spellings)) {
    if (Each.IsSigned != Signed || (Undeclared >> Index & 1))
      continue;
    // Before PyTorch 2.3, `tensor / n` is ambiguous for a `long long`.
    if (usesPyTorch() && StringRef(Each.Name) == "int64_t")
      return Each.Name;
    std::pair<unsigned, unsigned> Uses = {
        All.Options.Mentions.empty() ? 0 : All.Options.Mentions[Index], 0};
    for (const Dialect *File : make_second_range(Dialects))
      Uses.second += File->Mentions[Index];
    if (Best.empty() || Uses > Most)
      std::tie(Best, Most) = std::pair(StringRef(Each.Name), Uses);
  }
  return Best;
}

std::optional<std::vector<Edit>> Draft::finish() const {
  bool Signed = isSigned();
  StringRef Wide = wideType(), Size = typeName(false);
  std::vector<std::pair<const Piece *, size_t>> Sorted;
  for (const auto &[Each, Order] : Pieces)
    if (Each.Needed == When::Always ||
        (Signed && (Each.Needed == When::Signed || Wide != "long long")))
      Sorted.emplace_back(&Each, Order);
  llvm::sort(Sorted, [&](const auto &A, const auto &B) {
    const Piece &P = *A.first, &Q = *B.first;
    return std::tuple(All.path(P.File), P.Offset, P.Length, P.Depth, B.second) <
           std::tuple(All.path(Q.File), Q.Offset, Q.Length, Q.Depth, A.second);
  });

  std::vector<Edit> Edits;
  for (const Piece *Each : make_first_range(Sorted)) {
    std::string Text;
    bool InFormat = false;
    for (char C : Each->Text) {
      if (C == *WideType || C == *SizeType)
        Text += C == *WideType ? Wide : Size;
      else if (C == *WideOne)
        Text += Wide == "long long" ? "1LL" : "(" + Wide.str() + ")1";
      else if (C == *FormatLength)
        Text += Wide == Size && !Size.contains(' ') ? "z" : "ll";
      else
        Text += InFormat && !Signed && (C == 'd' || C == 'i') ? 'u' : C;
      InFormat = C == *FormatLength;
    }
    Edit *Last = !Edits.empty() && Edits.back().File == All.path(Each->File)
                     ? &Edits.back()
                     : nullptr;
    if (Last && Last->Offset + Last->Length > Each->Offset)
      return std::nullopt;
    // Tools that apply edits disagree on the order of two at one place.
    if (Last && Last->Offset + Last->Length == Each->Offset) {
      Last->Length += Each->Length;
      Last->Text += Text;
    } else {
      Edits.push_back({All.path(Each->File).str(), Each->Offset, Each->Length,
                       std::move(Text), Each->Interface.str()});
    }
  }
  return Edits;
}

} // namespace alloclint::fix
