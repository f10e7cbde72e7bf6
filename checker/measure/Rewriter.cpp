#include "measure/Rewriter.h"
#include "support/Files.h"
#include "support/Paths.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace alloclint {

Rewriter::Text &Rewriter::textOf(const std::string &File) {
  auto [Entry, IsNew] = Texts.try_emplace(File);
  Text &T = Entry->second;
  if (!IsNew)
    return T;
  if (!isWithin(File, Root))
    T.Obstacle = "it is spelled outside the folder that is copied";
  else if (auto Buffer = readRegularFile(File);
           Buffer && wideEncoding((*Buffer)->getBuffer()).empty())
    T.Bytes = (*Buffer)->getBuffer();
  else
    T.Obstacle = "its file cannot be read as bytes of text";
  T.Directives = findDirectives(T.Bytes);
  return T;
}

const Directive *Rewriter::Text::definitionAt(unsigned Offset) const {
  const auto Found = partition_point(
      Directives, [&](const Directive &D) { return D.End <= Offset; });
  return Found != Directives.end() && Found->Begin <= Offset &&
                 Found->Kind == "define" && !Found->Words.empty()
             ? &*Found
             : nullptr;
}

StringRef Rewriter::whyNot(const Probe &P, ArrayRef<std::string> Files) {
  for (const MacroUse &Use : P.Macros) {
    for (const Position &At : {Use.Name, Use.Body})
      if (StringRef Why = textOf(Files[At.File]).Obstacle; !Why.empty())
        return Why;
    const Directive *D =
        textOf(Files[Use.Body.File]).definitionAt(Use.Body.Offset);
    // A macro does not expand its own name, but its copy would.
    if (!D || count(D->Words, D->Words[0]) > 1 ||
        !StringRef(textOf(Files[Use.Name.File]).Bytes)
             .substr(Use.Name.Offset)
             .starts_with(D->Words[0]))
      return "it is in a macro that cannot be copied";
  }
  const Text &T = textOf(Files[P.File]);
  if (!T.Obstacle.empty())
    return T.Obstacle;
  if (P.End > T.Bytes.size())
    return "its file changed while it was read";
  const auto Next = partition_point(
      T.Directives, [&](const Directive &D) { return D.Begin < P.Begin; });
  // Only the probes that are macros cannot hold a directive.
  return Next != T.Directives.end() && Next->Begin < P.End &&
                 P.Is != Probe::Attach
             ? "a preprocessor directive is in the middle of it"
             : "";
}

static bool crosses(const Wrapping &A, const Wrapping &B) {
  const auto &[Outer, Inner] = std::minmax(A, B);
  return (Inner.Begin < Outer.End && Outer.End < Inner.End) ||
         (A.Operator < A.OperatorEnd && B.Operator < B.OperatorEnd &&
          A.Operator == B.Operator);
}

bool Rewriter::add(const Probe &P, ArrayRef<std::string> Files, Wrapping W) {
  Text &Outermost =
      textOf(Files[P.Macros.empty() ? P.File : P.Macros[0].Name.File]);
  Outermost.IsChanged = true;
  std::set<Wrapping> *Changes = &Outermost.Changes;
  for (const MacroUse &Use : P.Macros) {
    Text &Home = textOf(Files[Use.Body.File]);
    Home.IsChanged = true;
    const Directive &D = *Home.definitionAt(Use.Body.Offset);
    const unsigned Begin = Use.Name.Offset, End = Begin + D.Words[0].size();
    const Wrapping *&Rename = Renamed[{Changes, Begin}];
    if (!Rename) {
      const std::string Name =
          ("ALLOCLINT_" + Twine(Renamed.size()) + "_" + D.Words[0]).str();
      Rename =
          &*Changes->insert({Begin, End, Begin, End, -1, "", Name, ""}).first;
      Defaults += ("#define " + Name + " " + D.Words[0] + "\n").str();
    }
    MacroCopy &Copy = Home.Copies[D.Begin][Rename];
    Copy.Name = Rename->Between;
    Changes = &Copy.Changes;
  }
  if (Changes->count(W))
    return true;
  // Two configurations may parse one stretch in two ways.
  constexpr size_t Neighbours = 64;
  auto Other = Changes->lower_bound({W.End, UINT_MAX});
  for (size_t Step = 0; Step < Neighbours && Other != Changes->begin(); ++Step)
    if (crosses(W, *--Other))
      return false;
  Changes->insert(std::move(W));
  return true;
}

bool Rewriter::touches(const std::string &File, unsigned Begin,
                       unsigned End) const {
  const auto Found = Texts.find(File);
  if (Found == Texts.end())
    return false;
  const auto Next = Found->second.Changes.lower_bound({Begin, UINT_MAX});
  return Next != Found->second.Changes.end() && Next->Begin <= End;
}

void Rewriter::include(const std::string &File) {
  Text &T = textOf(File);
  T.IsChanged |= T.Obstacle.empty();
}

/// The text from Begin to End, with the changes.
static std::string apply(StringRef Bytes, unsigned Begin, unsigned End,
                         const std::set<Wrapping> &Changes) {
  // At one offset: what closes, inner first; what opens; what is replaced.
  std::map<std::tuple<unsigned, int, ptrdiff_t>, std::pair<unsigned, StringRef>>
      Marks;
  for (auto [Index, W] : enumerate(Changes)) {
    const auto Order = static_cast<ptrdiff_t>(Index);
    Marks[{W.End, 0, -Order}] = {W.End, W.After};
    Marks[{W.Begin, 1, Order}] = {W.Begin, W.Before};
    if (W.Operator < W.OperatorEnd)
      Marks[{W.Operator, 2, Order}] = {W.OperatorEnd, W.Between};
  }
  std::string Result;
  for (const auto &[Key, Mark] : Marks) {
    Result += Bytes.slice(Begin, std::get<0>(Key));
    // `return(a) * b` must not become one word.
    if (!Result.empty() && (isAlnum(Result.back()) || Result.back() == '_') &&
        !Mark.second.empty() && isAlpha(Mark.second[0]))
      Result += ' ';
    Result += Mark.second;
    Begin = std::max(Begin, Mark.first);
  }
  return Result + Bytes.slice(Begin, End).str();
}

std::string Rewriter::rewrite(const Text &T) {
  std::set<Wrapping> Changes = T.Changes;
  const StringRef Bytes = T.Bytes;
  bool HasMoved = false;
  for (const Directive &D : T.Directives) {
    std::map<StringRef, std::string> Added;
    if (const auto Found = T.Copies.find(D.Begin); Found != T.Copies.end())
      for (const MacroCopy &Copy : make_second_range(Found->second))
        Added[Copy.Name] =
            "\n#undef " + Copy.Name + "\n#define " + Copy.Name +
            apply(Bytes, D.Words[0].end() - Bytes.begin(), D.End, Copy.Changes);
    HasMoved |= !Added.empty();
    // A branch that is skipped has the new lines too, but its `#line` is not
    // read. So each branch after it starts with one.
    if (!Added.empty() ||
        (HasMoved && (D.Kind.starts_with("el") || D.Kind == "endif")))
      Changes.insert({D.Break, D.Break, 0, 0, 0,
                      join(make_second_range(Added), "") + "\n#line " +
                          utostr(Bytes.take_front(D.Break).count('\n') + 2)});
  }
  return apply(Bytes, 0, Bytes.size(), Changes);
}

std::map<std::string, std::string> Rewriter::texts(StringRef Header) {
  constexpr StringLiteral ByteOrderMark = "\xEF\xBB\xBF";
  std::map<std::string, std::string> Changed;
  for (const auto &[File, T] : Texts) {
    if (!T.IsChanged)
      continue;
    std::string &New = Changed[File] = rewrite(T);
    // A build may copy a header elsewhere. Its includer has come here first.
    New.insert(
        StringRef(New).starts_with(ByteOrderMark) ? ByteOrderMark.size() : 0,
        "#ifndef ALLOCLINT_PROBES_H\n#include \"" +
            relativePath(Header, parentPath(File)) + "\"\n#endif\n#line 1\n");
  }
  return Changed;
}

} // namespace alloclint
