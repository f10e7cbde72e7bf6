#include "extract/module/Symbols.h"
#include "extract/Types.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace alloclint {

/// Whether D is in the editor's preamble, whose code is read only if called.
static bool isInPreamble(const Decl *D, const ValueGraph &Graph) {
  return D->isFromASTFile() && Graph.Shared.Files.empty() && !inSystemHeader(D);
}

/// Whether all the code that may store to F is in this unit.
bool Symbols::isClosedClass(const FieldDecl *F) {
  const auto *Class = dyn_cast<CXXRecordDecl>(F->getParent());
  if (!Class || isInPreamble(F, Lists.Graph) ||
      (F->getAccess() != AS_private && Class->isExternallyVisible() &&
       !Class->isLocalClass()))
    return false;
  auto [Entry, IsNew] = ClosedClasses.try_emplace(Class);
  if (IsNew)
    Entry->second =
        !Class->hasFriends() &&
        llvm::all_of(Class->decls(), [&](const Decl *D) {
          const auto *Method = dyn_cast<CXXMethodDecl>(D);
          const FunctionDecl *Body = nullptr;
          return !isa<FunctionTemplateDecl>(D) &&
                 (!Method || !Method->isUserProvided() || Method->isConst() ||
                  (Method->hasBody(Body) &&
                   !Lists.Graph.LeftUnread.contains(Body)));
        });
  return Entry->second;
}

static bool isConstant(const VarDecl *V) {
  return V->getASTContext().getBaseElementType(V->getType()).isConstQualified();
}

static bool isVirtual(const FunctionDecl *F) {
  const auto *Method = dyn_cast<CXXMethodDecl>(F);
  return Method && Method->isVirtual();
}

ArrayRef<const FunctionDecl *> Symbols::writersOf(const FieldDecl *F) const {
  auto Found = Lists.Graph.OpenRecords.find(F->getParent());
  if (Found == Lists.Graph.OpenRecords.end())
    return {};
  return Found->second.getArrayRef();
}

bool Symbols::isOpenCell(const Cell &C) {
  const ParmVarDecl *Parameter = parameterOf(C.IsArgument ? *C.Owner : C);
  // Whoever else has the callback, its own parameters are open.
  if (C.IsArgument)
    return Parameter && Syntax.isNamedInLostCode(Parameter);
  if (C.Open || (C.Owner && isOpenCell(*C.Owner)))
    return true;
  if (const auto *V = dyn_cast_or_null<VarDecl>(C.Declaration))
    return !V->isLocalVarDeclOrParm() && !isConstant(V) &&
           (isInPreamble(V, Lists.Graph) || Syntax.isNamedInLostCode(V));
  if (const auto *F = dyn_cast_or_null<FieldDecl>(C.Declaration))
    return F->getParent()->isUnion() ||
           (Lists.keyOf(F) ? llvm::is_contained(writersOf(F), nullptr)
                           : !writersOf(F).empty()) ||
           Syntax.isNamedInLostCode(F);
  const auto *F = dyn_cast_or_null<FunctionDecl>(C.Declaration);
  if (!F || !F->hasBody() || isVirtual(F))
    return F && isVirtual(F);
  if (C.Index < Cell::Result)
    return Parameter && Syntax.isNamedInLostCode(Parameter);
  const auto *Method = dyn_cast<CXXMethodDecl>(F);
  return C.Index != Cell::Result &&
         !(Method && Method->getParent()->isLambda()) &&
         (isInPreamble(F, Lists.Graph) || Syntax.isNamedInLostCode(F));
}

bool Symbols::isOpen(const Value *V) {
  if (const Cell *C = asCell(V))
    return isOpenCell(*C);
  const auto *Read = dyn_cast_or_null<VarDecl>(V->Variable);
  return Read && V->Kind == Op::Copy && !isConstant(Read) &&
         Syntax.mayFollowLostCode(Read, V->Source);
}

static const Cell *wholeOf(const Cell *C) {
  return C->Owner ? wholeOf(C->Owner) : C;
}

static std::string partsOf(const Cell &C) {
  return C.Owner ? partsOf(*C.Owner) + "." + C.Part : std::to_string(C.Index);
}

std::optional<CellSymbol> Symbols::symbolOf(const Cell &C) {
  const Cell &Whole = *wholeOf(&C);
  const NamedDecl *D = Whole.Declaration;
  const auto *Variable = dyn_cast_or_null<VarDecl>(D);
  if (!D || (Variable ? !Variable->hasGlobalStorage()
                      : !isa<FieldDecl, FunctionDecl>(D)))
    return std::nullopt;
  CellSymbol S;
  S.Key = subKey(Lists.keyOf(D), partsOf(C));
  S.Leaves = S.Key;
  if (Variable) {
    S.IsGlobal = true;
    S.Defined = Variable->hasDefinition() != VarDecl::DeclarationOnly ||
                Variable->getAnyInitializer();
    S.IsPublic = Variable->isExternallyVisible() && !isConstant(Variable) &&
                 !Variable->isStaticLocal();
  } else if (const auto *Field = dyn_cast<FieldDecl>(D)) {
    S.IsPublic = !isClosedClass(Field);
    for (const FunctionDecl *Writer : writersOf(Field))
      if (Writer)
        S.Writers.push_back(Lists.function(Writer));
  } else {
    const auto *F = cast<FunctionDecl>(D);
    S.Function = Lists.function(F);
    const FunctionEntry &Entry = Lists.Out.Functions[S.Function];
    S.Defined = Entry.Defined;
    S.IsPublic = Whole.Index >= 0 && Entry.IsPublic;
    if (Whole.Index >= 0 && !C.Owner)
      S.Parameter = Whole.Index;
    const ParmVarDecl *Parameter = parameterOf(Whole);
    bool IsReturned = Whole.Index < Cell::Itself;
    // Each unit that calls an inline function has the body, and its own result.
    if (IsReturned && Entry.Defined && !Entry.IsExported && !isVirtual(F))
      S.Key = 0;
    bool GoesBack =
        C.Shared || (Parameter && allowsWrites(Parameter->getType()));
    S.Leaves = S.Key && (isVirtual(F) ||
                         (Entry.IsExported ? IsReturned || GoesBack
                                           : !Entry.Defined && !IsReturned));
  }
  if (C.IsArgument) {
    S.Defined = true;
    S.IsPublic = false;
  }
  return S;
}

bool Symbols::mattersElsewhere(const Cell &C) {
  const NamedDecl *D = wholeOf(&C)->Declaration;
  // Nothing is known of the floats behind a pointer, wherever they are stored.
  bool HoldsData =
      C.Type.Floating && C.Open && !isa_and_nonnull<VarDecl, FieldDecl>(D);
  if (!D || HoldsData || (C.Operands.empty() && !C.Type.Bits) ||
      inSystemHeader(D) || !Lists.keyOf(D))
    return false;
  std::optional<CellSymbol> S = symbolOf(C);
  return S && S->Key &&
         ((S->Leaves && !C.Operands.empty()) || !S->Writers.empty() ||
          isOpenCell(C));
}

} // namespace alloclint
