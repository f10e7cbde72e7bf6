#include "driver/sources/Outline.h"
#include "driver/sources/Condition.h"
#include "driver/sources/LibraryNames.h"
#include "models/SizeApiNames.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/LangOptions.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
namespace tok = clang::tok;

namespace alloclint {

NameId nameId(StringRef Name) {
  // Keeps clear of 0, and of the keys that DenseMap reserves.
  return static_cast<NameId>(xxh3_64bits(Name) >> 34) + 1;
}

namespace {

struct Word {
  StringRef Text;
  tok::TokenKind Kind = tok::unknown;
  bool StartsLine = false;

  bool isName() const { return Kind == tok::raw_identifier; }
};

class Outliner {
public:
  explicit Outliner(StringRef Text);
  Outline run();

private:
  /// Where the code has got to. Each branch starts from the same one, since
  /// each may open the same brace.
  struct Scope {
    /// Open braces, counted from the function's own. 0 outside a function.
    unsigned Braces = 0;
    int Parentheses = 0;
    /// The first word of the declaration, and the name before its parameters.
    size_t Start = 0;
    std::optional<size_t> Name;
    bool InInitializers = false;
    size_t Function = 0;
  };
  /// One #if with its #elif and #else.
  struct Conditional {
    int Outer;
    bool OuterDead;
    Scope Entry;
    std::string Opening;
    unsigned OpeningLine;
    /// What keeps every earlier branch out.
    std::vector<std::string> NoneEarlier;
    bool AlwaysTaken = false;
  };

  size_t directive(size_t Hash);
  void conditional(StringRef Kind, ArrayRef<Word> Line);
  void include(ArrayRef<Word> Line);
  void define(size_t Name, size_t End);
  void findCommentedSwitches();
  void code(size_t I);
  void declaration(size_t I);
  void openFunction(size_t Name);
  void name(size_t I, Outline::Definition *Owner);
  void kernelCode(size_t I, bool InMacro);
  bool followsType(size_t I) const;
  bool isStored(size_t I) const;
  bool isCalled(size_t I) const;
  bool isGlobalUse(size_t I, bool InBody) const;
  void noteVendor(GpuVendor Vendor);
  Outline::Call callAt(size_t I, NameId Macro);
  unsigned lineOf(const Word &W);
  unsigned offsetOf(const Word &W) const {
    return W.Text.begin() - Text.begin();
  }

  StringRef Text;
  /// With an unknown word at each end, so that neighbours always exist.
  std::vector<Word> Words;
  Outline Result;
  Scope At;
  /// The parameter list that a K&R definition's brace belongs to.
  size_t LastName = 0;
  size_t FunctionStart = 0;
  std::vector<Conditional> Open;
  int Branch = Outline::Unconditional;
  bool Dead = false;
  /// The branches under a test of __CUDA_ARCH__, and those in DeviceCode.
  DenseSet<int> DeviceBranches, BranchesWithDeviceCode;
  DenseSet<NameId> Names;
  DenseSet<std::pair<NameId, int>> CalledInBranch;
  const char *Counted;
  unsigned Line = 1;
};

} // namespace

Outliner::Outliner(StringRef Text) : Text(Text), Counted(Text.begin()) {
  clang::LangOptions Language;
  Language.CPlusPlus = Language.CPlusPlus11 = Language.CPlusPlus14 = true;
  Language.LineComment = Language.RawStringLiterals = Language.CUDA = true;
  clang::Lexer Lexer(clang::SourceLocation(), Language, Text.begin(),
                     Text.begin(), Text.end());
  Words.reserve(Text.size() / 4);
  Words.emplace_back();
  for (clang::Token T; Lexer.LexFromRawLexer(T), T.isNot(tok::eof);)
    Words.push_back({{Lexer.getBufferLocation() - T.getLength(), T.getLength()},
                     T.getKind(),
                     T.isAtStartOfLine()});
  Words.push_back({Text.take_back(0), tok::unknown, true});
}

Outline Outliner::run() {
  At.Start = 1;
  for (size_t I = 1; I + 1 < Words.size();) {
    if (Words[I].Kind == tok::hash && Words[I].StartsLine) {
      bool BetweenDeclarations = At.Start == I;
      I = directive(I);
      if (BetweenDeclarations)
        At.Start = I;
    } else if (Dead) {
      At.Start = ++I;
    } else {
      code(I++);
    }
  }
  findCommentedSwitches();
  sortUnique(Result.Prototypes);
  sortUnique(Result.Decorations);
  sortUnique(Result.Variables);
  sortUnique(Result.Stored);
  sortUnique(Result.NamesInDeclarations);
  Result.HasNoLintBlocks =
      Text.contains("NOLINTBEGIN") || Text.contains("NOLINTEND");
  Result.Names.assign(Names.begin(), Names.end());
  sort(Result.Names);
  for (Outline::Definition &D : Result.Definitions)
    sortUnique(D.Callees);
  return std::move(Result);
}

unsigned Outliner::lineOf(const Word &W) {
  for (; Counted < W.Text.begin(); ++Counted)
    Line += *Counted == '\n' || (*Counted == '\r' && Counted[1] != '\n');
  return Line;
}

/// Returns the first word after the directive.
size_t Outliner::directive(size_t Hash) {
  size_t End = Hash + 1;
  while (!Words[End].StartsLine)
    ++End;
  ArrayRef<Word> All = ArrayRef(Words).slice(Hash + 1, End - Hash - 1);
  if (All.empty())
    return End;
  StringRef Kind = All.front().Text;
  if (Kind.starts_with("if") || Kind.starts_with("el") || Kind == "endif")
    conditional(Kind, All);
  else if (!Dead && Kind == "include" && All.size() > 1)
    include(All.drop_front());
  else if (!Dead && Kind == "define" && All.size() > 1)
    define(Hash + 2, End);
  return End;
}

void Outliner::conditional(StringRef Kind, ArrayRef<Word> Directive) {
  constexpr size_t MaxFlags = 32;
  std::string Spelled = "'#" + Kind.str();
  SmallVector<StringRef> Tokens;
  if (Kind.ends_with("ndef"))
    Tokens.push_back("!");
  if (Kind.ends_with("def"))
    Tokens.push_back("defined");
  for (const Word &W : Directive.drop_front()) {
    bool Touches = (&W - 1)->Text.end() == W.Text.begin();
    Spelled += (Touches ? "" : " ") + W.Text.ltrim("\\\r\n").str();
    Tokens.push_back(W.Text);
  }
  Spelled += "'";

  if (At.Braces > 0)
    Result.Definitions[At.Function].HasBranches = true;
  if (Kind.starts_with("if"))
    Open.push_back({Branch, Dead, At, Spelled, lineOf(Directive.front()), {}});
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
    ArrayRef<StringRef> Value = Tokens;
    if (Value.size() == 3 && Value.front() == "(")
      Value = Value.slice(1, 1);
    return Kind != "else" && Value.size() == 1 && Value.front() == Literal;
  };
  Dead = C.OuterDead || C.AlwaysTaken || Is("0") || Is("false");
  C.AlwaysTaken |= Is("1");
  if (Dead)
    return;
  At = C.Entry;
  Outline::Branch B{
      C.Outer, lineOf(Directive.front()), offsetOf(*Directive.end()),
      Kind == "else" ? "the #else of " + C.Opening : Spelled, C.NoneEarlier};
  B.OpeningLine = C.OpeningLine;
  if (Kind != "else") {
    append_range(B.Flags, flagsToMake(true, Tokens));
    // Each branch has a copy, so a generated chain must not grow it forever.
    if (C.NoneEarlier.size() < MaxFlags)
      append_range(C.NoneEarlier, flagsToMake(false, Tokens));
  }
  Branch = static_cast<int>(Result.Branches.size());
  if (DeviceBranches.contains(C.Outer) || any_of(B.Flags, deviceSideOf))
    DeviceBranches.insert(Branch);
  Result.Branches.push_back(std::move(B));
}

void Outliner::include(ArrayRef<Word> Operand) {
  StringRef Rest = Text.drop_front(offsetOf(Operand.front()));
  bool Angled = Rest.consume_front("<");
  if (!Angled && !Rest.consume_front("\""))
    return;
  StringRef Name =
      Rest.take_front(Rest.find_first_of(Angled ? ">\r\n" : "\"\r\n"));
  if (Name.empty())
    return;
  Result.Includes.push_back(
      {Name.str(), Angled, offsetOf(Operand.front()), Branch});
  // A quoted "cuda.h" is often the project's own.
  if (Angled || Name != "cuda.h")
    noteVendor(vendorOfHeader(Name));
}

void Outliner::define(size_t Name, size_t End) {
  Outline::Definition Macro;
  Macro.Name = nameId(Words[Name].Text);
  Macro.IsMacro = Macro.MayReturnSize = Macro.MayForwardSize = true;
  Macro.Offset = offsetOf(Words[Name]);
  Macro.In = Branch;
  Macro.IsDefault = Branch != Outline::Unconditional &&
                    is_contained(Result.Branches[Branch].Flags,
                                 "-U" + Words[Name].Text.str());
  if (Macro.IsDefault && Result.Branches[Branch].Flags.size() == 1)
    Result.Branches[Branch].IsGuard = true;
  if (End == Name + 1 ||
      (End == Name + 2 && is_contained({"0", "1"}, Words[Name + 1].Text)))
    Result.Switches.push_back({Macro.Name, offsetOf(Words[Name - 1])});
  // So that the body's first word does not seem to follow a type.
  Words[Name].Kind = tok::unknown;
  for (size_t I = Name + 1; I < End; ++I)
    name(I, &Macro);
  Macro.IsWrapper = Macro.CallsSizeApi;
  sortUnique(Macro.Callees);
  Result.Definitions.push_back(std::move(Macro));
}

void Outliner::findCommentedSwitches() {
  constexpr StringLiteral Define = "#define";
  for (size_t At = 0; (At = Text.find(Define, At)) != StringRef::npos;
       At += Define.size()) {
    StringRef Before = Text.take_front(At).rtrim(" \t");
    if (Before.ends_with("//") || Before.ends_with("/*"))
      Result.Switches.push_back(
          {nameId(Text.drop_front(At + Define.size())
                      .ltrim(" \t")
                      .take_while([](char C) {
                        return clang::isAsciiIdentifierContinue(C);
                      }))});
  }
}

void Outliner::code(size_t I) {
  constexpr size_t MaxWrapperWords = 200;
  const Word &W = Words[I];
  if (At.Braces > 0 && W.Kind == tok::l_paren && Words[I - 1].isName() &&
      Words[I - 2].isName() && Words[I - 2].Text != "return" &&
      Words[I - 2].Text != "else")
    Result.Prototypes.push_back(nameId(Words[I - 1].Text));
  if (W.isName())
    Names.insert(nameId(W.Text));
  if (At.Braces == 0) {
    if (W.isName() && (At.Parentheses > 0 || !followsType(I)))
      Result.NamesInDeclarations.push_back(nameId(W.Text));
    name(I, nullptr);
    return declaration(I);
  }
  Outline::Definition &Function = Result.Definitions[At.Function];
  name(I, &Function);
  if (W.isName() && isStored(I))
    Result.Stored.push_back(nameId(W.Text));
  At.Braces += (W.Kind == tok::l_brace) - (W.Kind == tok::r_brace);
  if (At.Braces == 0) {
    const bool IsShort = I - FunctionStart <= MaxWrapperWords;
    Function.IsWrapper = Function.CallsSizeApi && IsShort;
    Function.MayForwardSize &= IsShort;
    At = {0, 0, I + 1};
  }
}

static bool isDecoration(StringRef Name) {
  return is_contained({"API", "EXPORT", "EXPORTS", "DLL", "DLLEXPORT"},
                      Name.rsplit('_').second) &&
         !Name.starts_with("_");
}

void Outliner::declaration(size_t I) {
  const Word &W = Words[I], &Before = Words[I - 1];
  if (W.isName() && Words[I + 1].isName() && isDecoration(W.Text))
    Result.Decorations.push_back(W.Text.str());
  if (W.isName() && At.Parentheses == 0 && !At.Name &&
      Before.Kind != tok::star &&
      is_contained({tok::semi, tok::comma, tok::equal, tok::l_square},
                   Words[I + 1].Kind) &&
      !is_contained({"float", "double", "bool", "class", "typename", "using"},
                    Before.Text))
    Result.Variables.push_back(nameId(W.Text));
  // "Grid(int n) : nx(n) {}" stores to nx.
  if (W.isName() && At.InInitializers && At.Parentheses == 0)
    Result.Stored.push_back(nameId(W.Text));
  bool InList = At.InInitializers && (Before.isName() || At.Parentheses > 0);
  if (W.Kind == tok::l_paren || (W.Kind == tok::l_brace && InList)) {
    bool IsAttribute =
        Before.Text.starts_with("__") ||
        is_contained({"decltype", "noexcept", "throw", "alignas"}, Before.Text);
    if (At.Parentheses++ == 0 && !At.InInitializers && !IsAttribute)
      At.Name = LastName = I - 1;
    return;
  }
  if (W.Kind == tok::semi && At.Name)
    Result.Prototypes.push_back(nameId(Words[*At.Name].Text));
  if (W.Kind == tok::r_paren || (W.Kind == tok::r_brace && At.Parentheses > 0))
    At.Parentheses = std::max(0, At.Parentheses - 1);
  else if (At.Parentheses > 0 && W.Kind != tok::semi)
    At.Parentheses += W.Kind == tok::l_brace;
  else if (W.Kind == tok::colon && At.Name)
    At.InInitializers = true;
  else if (W.Text == "namespace" || W.Text == "class")
    At.Name.reset();
  else if (W.Kind == tok::l_brace && (At.Name || Before.Kind == tok::semi))
    openFunction(At.Name.value_or(LastName));
  else if (is_contained({tok::l_brace, tok::r_brace, tok::semi}, W.Kind))
    At = {0, 0, I + 1};
  else if (W.isName() && !At.Name && Words[At.Start].Text == "extern" &&
           Before.Kind != tok::star &&
           is_contained({tok::semi, tok::comma, tok::l_square},
                        Words[I + 1].Kind))
    Result.Externs.push_back(nameId(W.Text));
}

static bool namesInteger(StringRef Type) {
  return Type.contains_insensitive("int") ||
         Type.contains_insensitive("size") ||
         is_contained({"long", "unsigned"}, Type);
}

void Outliner::openFunction(size_t Name) {
  Outline::Definition Function;
  Function.Name = nameId(Words[Name].Text);
  Function.MayReturnSize = true;
  for (size_t I = At.Start; I < Name; ++I)
    if (is_contained({"void", "float", "double", "*"}, Words[I].Text))
      Function.MayReturnSize = false;
  for (size_t I = Name + 1;
       I + 1 < Words.size() && Words[I].Kind != tok::r_paren; ++I)
    Function.MayForwardSize |= namesInteger(Words[I].Text);
  Function.IsCalledByName =
      Words[Name].isName() && followsType(Name) &&
      none_of(ArrayRef(Words).slice(At.Start, Name - std::min(Name, At.Start)),
              [](const Word &W) {
                return is_contained({"virtual", "operator", "explicit"},
                                    W.Text);
              });
  Function.Offset = offsetOf(Words[Name]);
  Function.In = Branch;
  At.Function = Result.Definitions.size();
  At.Braces = 1;
  FunctionStart = Name;
  Result.Definitions.push_back(std::move(Function));
}

/// As the name does in "float *at(" and in "std::vector<int> Grid::sides(".
bool Outliner::followsType(size_t I) const {
  while (I > 2 && Words[I - 1].Kind == tok::coloncolon)
    I -= 2;
  const Word &Before = Words[I - 1];
  return I > At.Start &&
         (Before.isName() || (is_contained({tok::star, tok::amp, tok::greater,
                                            tok::greatergreater},
                                           Before.Kind) &&
                              Words[I - 2].Kind != tok::equal));
}

/// As in "grid.nx = n", "side[0] *= 2", "in >> grid.nx" and "read(&grid.nx)".
/// "int nx = n" declares a local variable, and does not count.
bool Outliner::isStored(size_t I) const {
  if (Words[I - 1].isName() && Words[I - 1].Text != "else")
    return false;
  size_t Next = I + 1;
  if (Words[Next].Kind == tok::l_square) {
    while (Next + 2 < Words.size() && Words[Next].Kind != tok::r_square)
      ++Next;
    ++Next;
  }
  if (is_contained({tok::equal, tok::plusequal, tok::starequal,
                    tok::lesslessequal, tok::plusplus},
                   Words[Next].Kind))
    return true;
  if (is_contained({tok::period, tok::arrow}, Words[Next].Kind))
    return false;
  size_t First = I;
  while (First > 2 && is_contained({tok::period, tok::arrow, tok::coloncolon},
                                   Words[First - 1].Kind))
    First -= 2;
  return is_contained({tok::amp, tok::greatergreater, tok::plusplus},
                      Words[First - 1].Kind);
}

/// Whether arguments follow the name, perhaps after template arguments.
bool Outliner::isCalled(size_t I) const {
  constexpr size_t MaxTemplateWords = 32;
  if (Words[I + 1].Kind != tok::less)
    return Words[I + 1].Kind == tok::l_paren;
  for (size_t J = I + 2; J + 1 < Words.size() && J < I + MaxTemplateWords &&
                         Words[J].Kind != tok::semi;
       ++J)
    if (Words[J].Text.ends_with(">") && Words[J + 1].Kind == tok::l_paren)
      return true;
  return false;
}

/// Tells a call of the global function from a declaration and from a namesake.
bool Outliner::isGlobalUse(size_t I, bool InBody) const {
  auto IsQualifierOrType = [&](const Word &W) {
    return W.isName() &&
           !is_contained({"return", "else", "do", "throw", "co_return"},
                         W.Text);
  };
  const Word &Before = Words[I - 1];
  if (Before.Kind == tok::coloncolon)
    return !IsQualifierOrType(Words[I - 2]);
  if (is_contained({tok::period, tok::arrow, tok::hashhash}, Before.Kind))
    return false;
  if (InBody)
    return !Before.Text.ends_with("Error_t") && Before.Text != "CUresult";
  return !IsQualifierOrType(Before) && Before.Kind != tok::star;
}

Outline::Call Outliner::callAt(size_t I, NameId Macro) {
  return {nameId(Words[I].Text), Macro, offsetOf(Words[I]), lineOf(Words[I]),
          Branch};
}

void Outliner::noteVendor(GpuVendor Vendor) {
  if (Vendor == GpuVendor::None)
    return;
  Result.UsesGpu = true;
  Result.UsesHip |= Vendor == GpuVendor::Hip;
}

void Outliner::kernelCode(size_t I, bool InMacro) {
  const Word &W = Words[I], &Before = Words[I - 1];
  const bool IsLaunch =
      W.Kind == tok::lesslessless ||
      (W.Kind == tok::lessless && Words[I + 1].Kind == tok::less);
  const bool IsKernelSyntax = IsLaunch
                                  ? Before.isName() && Before.Text != "operator"
                                  : W.Text == "__global__" && !InMacro;
  if (IsKernelSyntax) {
    Result.HasKernelSyntax |=
        none_of(Result.flagsFor(Branch), languageImpliedBy);
    Result.AlwaysHasKernelSyntax |= !InMacro && Result.isAlwaysCompiled(Branch);
  }
  const bool IsKernelCode =
      IsKernelSyntax ||
      (W.Text == "blockIdx" && Words[I + 1].Kind == tok::period);
  Result.UsesGpu |= IsKernelCode;
  if (InMacro || Branch == Outline::Unconditional)
    return;
  // Only a body has products; "float *p" there looks like one, and is harmless.
  const bool MayIndex =
      At.Braces > 0 && (Before.isName() || Before.Kind == tok::r_paren) &&
      Words[I + 1].isName() && (W.Kind == tok::l_square || W.Kind == tok::star);
  if ((IsKernelCode || (MayIndex && DeviceBranches.contains(Branch))) &&
      BranchesWithDeviceCode.insert(Branch).second)
    Result.DeviceCode.push_back(callAt(I, 0));
}

void Outliner::name(size_t I, Outline::Definition *Owner) {
  const Word &W = Words[I], &After = Words[I + 1];
  bool InMacro = Owner && Owner->IsMacro;
  kernelCode(I, InMacro);
  if (!W.isName())
    return;
  if (After.Kind == tok::coloncolon &&
      is_contained({"thrust", "cub", "rmm"}, W.Text))
    noteVendor(GpuVendor::Cuda);

  bool Called = isCalled(I);
  if (Called || InMacro)
    noteVendor(vendorOfIdentifier(W.Text));
  if (Called && isGpuSizeApi(W.Text) && isGlobalUse(I, Owner)) {
    Result.UsesGpu = true;
    Result.SizeCalls.push_back(callAt(I, InMacro ? Owner->Name : 0));
    if (Owner)
      Owner->CallsSizeApi = true;
  } else if (Owner) {
    // "Buffer B(N)" and "make_unique<Buffer>(N)" call Buffer's constructor.
    if (Called || InMacro || After.isName() ||
        is_contained({tok::greater, tok::less, tok::lesslessless, tok::l_brace},
                     After.Kind))
      Owner->Callees.push_back(nameId(W.Text));
    if ((Called || W.Text.starts_with("device_")) && !InMacro &&
        Branch != Outline::Unconditional &&
        CalledInBranch.insert({nameId(W.Text), Branch}).second)
      Result.ConditionalCalls.push_back(callAt(I, 0));
    Owner->CallsSizeApi |= InMacro && isGpuSizeApi(W.Text);
  }
}

Outline outline(StringRef Text) { return Outliner(Text).run(); }

bool Outline::mentions(NameId Name) const {
  return std::binary_search(Names.begin(), Names.end(), Name);
}

bool Outline::hasMain() const {
  static const NameId Main = nameId("main");
  return any_of(Definitions, [](const Definition &D) {
    return D.Name == Main && !D.IsMacro;
  });
}

bool Outline::isAlwaysCompiled(int Branch) const {
  while (Branch != Unconditional && Branches[Branch].IsGuard)
    Branch = Branches[Branch].Parent;
  return Branch == Unconditional;
}

std::vector<std::string> Outline::flagsFor(int Branch) const {
  std::vector<std::string> Flags;
  for (; Branch != Unconditional; Branch = Branches[Branch].Parent)
    Flags.insert(Flags.begin(), Branches[Branch].Flags.begin(),
                 Branches[Branch].Flags.end());
  return Flags;
}

} // namespace alloclint
