#include "extract/module/Tables.h"
#include "extract/SourceText.h"
#include "extract/Types.h"
#include "extract/library/Guesses.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Index/USRGeneration.h"
#include "clang/Lex/Lexer.h"
#include "llvm/Support/xxhash.h"

using namespace clang;

namespace alloclint {

uint64_t subKey(uint64_t Whole, const Twine &Part) {
  SmallString<64> Text;
  // The two largest keys are DenseMap's own.
  return Whole
             ? (Whole * 31 + llvm::xxh3_64bits(Part.toStringRef(Text))) >> 1 | 1
             : 0;
}

const ParmVarDecl *parameterOf(const Cell &C) {
  const auto *F = dyn_cast_or_null<FunctionDecl>(C.Declaration);
  if (!F || C.Index == Cell::Itself || C.Index == Cell::Result)
    return nullptr;
  F->hasBody(F);
  unsigned Index = C.Index >= 0 ? C.Index : Cell::outputOf(C.Index);
  return Index < F->getNumParams() ? F->getParamDecl(Index) : nullptr;
}

static bool isLambdaBody(const FunctionDecl *F) {
  const auto *Method = dyn_cast<CXXMethodDecl>(F);
  return Method && Method->getParent()->isLambda();
}

/// A static function in a header is shared as an inline one is, so that a unit
/// which includes it without calling it still knows its arguments.
static bool isShared(const NamedDecl *D) {
  bool InHeader =
      !D->getASTContext().getSourceManager().isInMainFile(D->getLocation());
  if (const auto *F = dyn_cast<FunctionDecl>(D))
    return !isLambdaBody(F) && (InHeader || F->isExternallyVisible());
  if (const auto *V = dyn_cast<VarDecl>(D))
    return V->hasGlobalStorage() && V->isExternallyVisible();
  return InHeader;
}

Tables::Tables(const ValueGraph &Graph, Module &Out, FileTable &Files,
               SuppressionTest IsSuppressed)
    : Graph(Graph), Out(Out), Files(Files),
      IsSuppressed(std::move(IsSuppressed)) {
  for (const Value *V : Graph.Values)
    if (const Cell *Part = asCell(V); Part && Part->Owner)
      for (const Value *Stored : Part->Operands)
        if (isa_and_nonnull<FieldDecl>(Stored->Via.Target))
          StoredParts[Stored] = Part;
}

uint64_t Tables::keyOf(const NamedDecl *D) {
  D = cast<NamedDecl>(D->getCanonicalDecl());
  auto [Entry, IsNew] = Keys.try_emplace(D);
  SmallString<128> Name;
  if (!IsNew || !isShared(D))
    return Entry->second;
  // C and C++ spell the USR of one extern "C" name alike only without types.
  const auto *F = dyn_cast<FunctionDecl>(D);
  if (F && F->isExternC())
    Name = "c:@F@" + F->getNameAsString();
  else if (index::generateUSRForDecl(D, Name))
    return 0;
  return Entry->second = subKey(1, Name);
}

unsigned Tables::function(const FunctionDecl *F) {
  if (!F)
    return NoIndex;
  auto [Entry, IsNew] =
      Functions.try_emplace(F->getCanonicalDecl(), Out.Functions.size());
  if (!IsNew)
    return Entry->second;
  FunctionEntry &New = Out.Functions.emplace_back();
  New.DeclaredIn = Files.position(F->getCanonicalDecl()->getLocation()).File;
  New.Defined = F->isDefined(F);
  New.Key = keyOf(F);
  New.Name = displayName(F);
  New.IsMain = F->isMain();
  New.IsForeign = inSystemHeader(F) || F->isImplicit();
  const auto *Method = dyn_cast<CXXMethodDecl>(F);
  bool IsInstance =
      F->getTemplateSpecializationKind() == TSK_ImplicitInstantiation;
  bool InMainFile =
      Graph.Context.getSourceManager().isInMainFile(F->getLocation());
  New.IsPublic = F->isExternallyVisible() && !isLambdaBody(F) &&
                 !New.IsForeign && !(IsInstance && InMainFile);
  New.IsExported = New.IsPublic && New.Defined && !F->isInlined() &&
                   !IsInstance && !F->isTemplated();
  // The user's own virtual methods are called through the ones they override.
  New.RunsUnseen =
      Method &&
      (isa<CXXDestructorDecl>(Method) ||
       llvm::any_of(Method->overridden_methods(),
                    [](const Decl *Base) { return inSystemHeader(Base); }) ||
       (Method->hasAttr<OverrideAttr>() && !Method->size_overridden_methods()));
  New.HasGuessedTypes = hasGuessedTypes(*F);
  New.IsKernel = F->hasAttr<CUDAGlobalAttr>();
  New.OnDevice = isDeviceFunction(F);
  return Entry->second;
}

unsigned Tables::name(const NamedDecl *D) {
  if (alloclint::nameOf(D).empty())
    return NoIndex;
  auto [Entry, IsNew] =
      Names.try_emplace(D->getCanonicalDecl(), Out.Names.size());
  if (IsNew) {
    const auto *V = dyn_cast<VarDecl>(D);
    const NamedDecl *Shown = V && V->getDefinition() ? V->getDefinition() : D;
    Out.Names.push_back(
        {displayName(D, true), Files.position(Shown->getLocation())});
    if (const auto *Typed = dyn_cast<DeclaratorDecl>(D))
      Out.Names.back().IsNumber =
          isNumber(Typed->getType().getNonReferenceType()) ||
          Typed->getType()->isDependentType();
  }
  return Entry->second;
}

/// The expansion of a macro such as `#define N (1 << 20)` that spells V's
/// operator or literal, or an invalid location.
static SourceLocation inConstantMacro(const Value *V,
                                      const SourceManager &Sources) {
  SourceLocation At =
      V && V->Source ? V->Source->getExprLoc() : SourceLocation();
  while (At.isMacroID() && Sources.isMacroArgExpansion(At))
    At = Sources.getImmediateSpellingLoc(At);
  if (At.isFileID() || Sources.getSLocEntry(Sources.getFileID(At))
                           .getExpansion()
                           .isFunctionMacroExpansion())
    return {};
  return At;
}

unsigned Tables::macroName(const Value *V) {
  const SourceManager &Sources = Graph.Context.getSourceManager();
  SourceLocation At = inConstantMacro(V, Sources);
  if (At.isInvalid() || Sources.isInSystemHeader(Sources.getSpellingLoc(At)))
    return NoIndex;
  // Only the whole of the macro's body has its name.
  const Value *Above = V->Parent;
  if (Above && computesInPlace(Above->Kind) && Above->Source != V->Source &&
      !isa<ImplicitCastExpr>(Above->Source))
    if (SourceLocation Outer = inConstantMacro(Above, Sources);
        Outer.isValid() && Sources.getFileID(Outer) == Sources.getFileID(At))
      return NoIndex;
  StringRef Name =
      Lexer::getImmediateMacroName(At, Sources, Graph.Context.getLangOpts());
  auto [Entry, IsNew] = Macros.try_emplace(Name, Out.Names.size());
  if (IsNew)
    Out.Names.push_back(
        {Name.str(), Files.position(Sources.getSpellingLoc(At))});
  return Entry->second;
}

unsigned Tables::extendedName(unsigned Whole, const Twine &Suffix) {
  if (Whole == NoIndex)
    return NoIndex;
  auto [Entry, IsNew] =
      PartNames.try_emplace((Twine(Whole) + Suffix).str(), Out.Names.size());
  if (IsNew)
    Out.Names.push_back(
        {(Out.Names[Whole].Qualified + Suffix).str(), Out.Names[Whole].Where});
  return Entry->second;
}

/// Every dim3 has an x, so a side is called after its object: "dims.x".
unsigned Tables::partName(const Cell &Part) {
  // An anonymous union adds nothing to the name.
  if (Part.Part.empty())
    return nameOf(Part.Owner);
  return Part.IsArgument ? NoIndex
                         : extendedName(nameOf(Part.Owner), "." + Part.Part);
}

/// "header[2]" for such a read, which tells it from the other elements.
unsigned Tables::elementName(const Value *Read) {
  const auto *Element = dyn_cast_or_null<ArraySubscriptExpr>(
      Read->Source ? Read->Source->IgnoreParenImpCasts() : nullptr);
  const auto *Index =
      Element
          ? dyn_cast<IntegerLiteral>(Element->getRHS()->IgnoreParenImpCasts())
          : nullptr;
  if (!Index || Read->Kind != Op::Copy || !asCell(Read->Operands[0]))
    return NoIndex;
  return extendedName(nameOf(Read->Operands[0]),
                      "[" + Twine(Index->getValue().getLimitedValue()) + "]");
}

/// "input.numel()" or "x.size(0)" for such a call on a variable.
unsigned Tables::shapeName(const Value *V) {
  const auto *Call = dyn_cast_or_null<CXXMemberCallExpr>(V->Source);
  const auto *Tensor =
      Call ? dyn_cast<DeclRefExpr>(
                 Call->getImplicitObjectArgument()->IgnoreParenImpCasts())
           : nullptr;
  if (!Tensor || !Call->getMethodDecl())
    return NoIndex;
  std::string Side;
  if (Call->getNumArgs()) {
    Expr::EvalResult Which;
    if (Call->getArg(0)->isValueDependent() ||
        !Call->getArg(0)->EvaluateAsInt(Which, Graph.Context))
      return NoIndex;
    Side = std::to_string(Which.Val.getInt().getSExtValue());
  }
  return extendedName(name(Tensor->getDecl()),
                      "." + alloclint::nameOf(Call->getMethodDecl()) + "(" +
                          Side + ")");
}

unsigned Tables::nameOf(const Value *V) {
  if (V->Kind == Op::Known && V->Enters == InputOrigin::Parameter &&
      V->Means != Meaning::Plain)
    return shapeName(V);
  if (const Cell *Part = asCell(V) ? asCell(V) : StoredParts.lookup(V);
      Part && Part->Owner)
    return partName(*Part);
  if (const Cell *C = asCell(V)) {
    if (!isa_and_nonnull<FunctionDecl>(C->Declaration))
      return name(C->Declaration);
    return C->Index >= 0 && C->Declaration->hasBody() ? name(parameterOf(*C))
                                                      : NoIndex;
  }
  if (V->Via.Does == Step::Stored)
    return name(V->Via.Target);
  if (unsigned Element = elementName(V); Element != NoIndex)
    return Element;
  if (V->Variable)
    return name(V->Variable);
  if (const auto *Constant = dyn_cast_or_null<DeclRefExpr>(V->Source);
      Constant && V->Kind == Op::Known)
    return name(Constant->getDecl());
  bool IsComputed =
      V->Kind == Op::Known ? !isBuiltin(V->Means) : computesInPlace(V->Kind);
  return IsComputed && !isa_and_nonnull<ImplicitCastExpr>(V->Source)
             ? macroName(V)
             : NoIndex;
}

unsigned Tables::range(Interval Range) {
  auto [Entry, IsNew] =
      Ranges.try_emplace({Range.Lo, Range.Hi}, Out.Ranges.size());
  if (IsNew)
    Out.Ranges.push_back(StoredRange::of(Range));
  return Entry->second;
}

unsigned Tables::step(const Step &How) {
  if (How.Does == Step::None)
    return NoIndex;
  Handover::Action Does = How.Does == Step::Stored     ? Handover::Stored
                          : How.Does == Step::Passed   ? Handover::Passed
                          : How.Does == Step::Returned ? Handover::Returned
                                                       : Handover::Received;
  Out.Steps.push_back({Does,
                       Does == Handover::Passed &&
                           isSuppressed(How.Where, Check::AllFreeMemory),
                       Files.position(How.Where),
                       How.Target ? displayName(How.Target) : ""});
  return Out.Steps.size() - 1;
}

} // namespace alloclint
