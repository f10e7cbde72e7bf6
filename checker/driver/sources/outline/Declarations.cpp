#include "driver/sources/outline/Declarations.h"

using namespace llvm;

namespace alloclint::outlining {

void Declarations::read(size_t I, int Branch) {
  if (Outline::Definition *Function = function())
    readInBody(I, *Function);
  else
    readOutside(I, Branch);
}

void Declarations::readInBody(size_t I, Outline::Definition &Function) {
  constexpr size_t MaxWrapperWords = 200;
  const Word &W = Words[I];
  if (W.Kind == tok::l_paren && Words[I - 1].isName() &&
      Words[I - 2].isName() && !Words[I - 2].spellsAny({"return", "else"}))
    Result.Prototypes.push_back(Words[I - 1].id());
  if (W.isName() && Words.isStored(I))
    Result.Stored.push_back(W.id());
  At.Braces += (W.Kind == tok::l_brace) - (W.Kind == tok::r_brace);
  if (At.Braces == 0) {
    const bool IsShort = I - FunctionStart <= MaxWrapperWords;
    Function.IsWrapper = Function.CallsSizeApi && IsShort;
    Function.MayForwardSize &= IsShort;
    At = {I + 1};
  }
}

static bool isDecoration(StringRef Name) {
  return is_contained({"API", "EXPORT", "EXPORTS", "DLL", "DLLEXPORT"},
                      Name.rsplit('_').second) &&
         !Name.starts_with("_");
}

void Declarations::noteDeclaredName(size_t I) {
  const Word &W = Words[I], &Before = Words[I - 1];
  if (Words[I + 1].isName() && isDecoration(W.Text))
    Result.Decorations.push_back(W.Text.str());
  if (At.Parentheses == 0 && !At.Name && Before.Kind != tok::star &&
      Words[I + 1].isAny({tok::semi, tok::comma, tok::equal, tok::l_square}) &&
      !Before.spellsAny(
          {"float", "double", "bool", "class", "typename", "using"}))
    Result.Variables.push_back(W.id());
  // "Grid(int n) : nx(n) {}" stores to nx.
  if (At.InInitializers && At.Parentheses == 0)
    Result.Stored.push_back(W.id());
}

void Declarations::readOutside(size_t I, int Branch) {
  const Word &W = Words[I], &Before = Words[I - 1];
  if (W.isName())
    noteDeclaredName(I);
  bool InList = At.InInitializers && (Before.isName() || At.Parentheses > 0);
  if (W.Kind == tok::l_paren || (W.Kind == tok::l_brace && InList)) {
    bool IsAttribute =
        Before.Text.starts_with("__") ||
        Before.spellsAny({"decltype", "noexcept", "throw", "alignas"});
    if (At.Parentheses++ == 0 && !At.InInitializers && !IsAttribute)
      At.Name = LastName = I - 1;
    return;
  }
  if (W.Kind == tok::semi && At.Name)
    Result.Prototypes.push_back(Words[*At.Name].id());
  if (W.Kind == tok::r_paren || (W.Kind == tok::r_brace && At.Parentheses > 0))
    At.Parentheses = std::max(0, At.Parentheses - 1);
  else if (At.Parentheses > 0 && W.Kind != tok::semi)
    At.Parentheses += W.Kind == tok::l_brace;
  else if (W.Kind == tok::colon && At.Name)
    At.InInitializers = true;
  else if (W.Text == "namespace" || W.Text == "class")
    At.Name.reset();
  else if (W.Kind == tok::l_brace && (At.Name || Before.Kind == tok::semi))
    openFunction(At.Name.value_or(LastName), Branch);
  else if (W.isAny({tok::l_brace, tok::r_brace, tok::semi}))
    At = {I + 1};
  else if (W.isName() && !At.Name && Words[At.Start].Text == "extern" &&
           Before.Kind != tok::star &&
           Words[I + 1].isAny({tok::semi, tok::comma, tok::l_square}))
    Result.Externs.push_back(W.id());
}

static bool namesInteger(StringRef Type) {
  return Type.contains_insensitive("int") ||
         Type.contains_insensitive("size") ||
         is_contained({"long", "unsigned"}, Type);
}

void Declarations::openFunction(size_t Name, int Branch) {
  Outline::Definition Function;
  Function.Name = Words[Name].id();
  Function.MayReturnSize = true;
  for (size_t I = At.Start; I < Name; ++I)
    if (Words[I].spellsAny({"void", "float", "double", "*"}))
      Function.MayReturnSize = false;
  for (size_t I = Name + 1; I < Words.last() && Words[I].Kind != tok::r_paren;
       ++I)
    Function.MayForwardSize |= namesInteger(Words[I].Text);
  Function.Offset = Words.offsetOf(Name);
  Function.In = Branch;
  At.Function = Result.Definitions.size();
  At.Braces = 1;
  FunctionStart = Name;
  Result.Definitions.push_back(std::move(Function));
}

} // namespace alloclint::outlining
