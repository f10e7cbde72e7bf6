#include "fix/survey/Carriers.h"
#include "extract/SourceText.h"
#include "extract/Types.h"
#include "fix/survey/Calls.h"
#include "fix/survey/Casts.h"
#include "fix/survey/Declarators.h"
#include "fix/survey/Forwarding.h"
#include "fix/survey/Queries.h"
#include "fix/survey/Storage.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Index/USRGeneration.h"
#include "clang/Lex/Lexer.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace alloclint::fix {

bool hasCName(const FunctionDecl *F) {
  return F->getASTContext().getLangOpts().CPlusPlus && F->isExternC();
}

namespace {

class CarrierWriter {
public:
  explicit CarrierWriter(Recorder &R)
      : R(R), Context(R.Context), Syntax(R.Syntax) {}

  Carrier declaration(const ValueDecl *D);
  Carrier cast(const Expr *Cast);
  Carrier operand(const Expr *Operand, const BinaryOperator *Product);

private:
  bool isPrivateToFile(const NamedDecl *D) const;
  bool mayChangeForAll(const NamedDecl *D) const;
  void addSymbol(const Decl *D, const Twine &Part);
  void addOverridden(const FunctionDecl *F, const Twine &Part);
  void addDoubts(ArrayRef<Mentions::Doubt> Doubts);
  void checkType(const ValueDecl *D);
  void checkLayout(const FieldDecl *Field);
  void checkFunction(const FunctionDecl *F, const std::string &Subject);
  SmallVector<const Expr *> callsOf(const FunctionDecl *F,
                                    Mentions::Change What);
  void addArguments(const ParmVarDecl *P);
  void tie(const Expr *Argument, const ParmVarDecl *P);
  void addStore(const Expr *E, const ValueDecl *D);
  void addUse(const Expr *Use, const ValueDecl *D);
  void block(SourceLocation Where, const Twine &Why) {
    Out.Obstacles.push_back(R.obstacle(Where, Why));
  }
  void noteSeen(SourceLocation Where) {
    if (R.HasProgram)
      Out.Seen.push_back(R.span(R.Sources.getFileLoc(Where)));
  }

  Recorder &R;
  const ASTContext &Context;
  SyntaxIndex &Syntax;
  Carrier Out;
};

bool CarrierWriter::isPrivateToFile(const NamedDecl *D) const {

  // C has no linkage for a structure: any file may declare the same one.
  if (isInHeader(D->getLocation(), R.Sources) || D->isExternallyVisible() ||
      (isa<FieldDecl>(D) && !Context.getLangOpts().CPlusPlus))
    return false;
  return llvm::all_of(D->redecls(), [&](const Decl *Each) {
    return R.Sources.isInMainFile(Each->getLocation());
  });
}

/// Another language may use a C name, and no header need say so.
bool CarrierWriter::mayChangeForAll(const NamedDecl *D) const {
  const auto *F = dyn_cast<FunctionDecl>(D);
  return R.WholeProgram ||
         (Context.getLangOpts().CPlusPlus && !(F && F->isExternC()) &&
          llvm::all_of(D->redecls(), [&](const Decl *Each) {
            return R.mayChange(Each->getLocation());
          }));
}

void CarrierWriter::addSymbol(const Decl *D, const Twine &Part) {
  SmallString<128> Name;
  if (R.HasProgram && !index::generateUSRForDecl(D, Name))
    Out.Symbols.push_back((Name + "#" + Part).str());
}

void CarrierWriter::addOverridden(const FunctionDecl *F, const Twine &Part) {
  if (F->isExternallyVisible() || isa<CXXMethodDecl>(F))
    addSymbol(F, Part);
  if (const auto *Method = dyn_cast<CXXMethodDecl>(F))
    for (const CXXMethodDecl *Base : Method->overridden_methods()) {
      if (inSystemHeader(Base))
        block(F->getLocation(), quoted(F) + " overrides a library's function, "
                                            "which keeps its type");
      addOverridden(Base, Part);
    }
}

void CarrierWriter::addDoubts(ArrayRef<Mentions::Doubt> Doubts) {
  for (const Mentions::Doubt &Each : Doubts) {
    unsigned Index = R.obstacle(Each.Where, Each.Why);

    R.Result.Obstacles[Index].IsDoubt = Each.SeemsHarmless;
    Out.Unseen.push_back(Index);
  }
}

void CarrierWriter::checkType(const ValueDecl *D) {
  QualType Type = carriedType(D);
  bool IsDeduced = Type->getContainedAutoType();
  StringRef What =
      Type->isReferenceType()  ? "a reference"
      : Type->isEnumeralType() ? "an enumeration"
      : Type->isDependentType() ||
              (Type->getAs<SubstTemplateTypeParmType>() && !IsDeduced)
          ? "a template argument"
          : "";
  if (!What.empty())
    block(D->getLocation(),
          "the type of " + quoted(D) + " is " + What + "; widen it by hand");
  else if (inSystemHeader(D))
    block(D->getLocation(), quoted(D) + " belongs to a library, and stays " +
                                typeName(Type, Context) +
                                "; keep the count elsewhere");
  else if (std::string Name = IsDeduced ? "" : R.Hidden.variableType(D);
           !Name.empty())
    block(D->getLocation(), "the type of " + quoted(D) + ", '" + Name +
                                "', differs between configurations; make '" +
                                Name + "' 64 bits wide");
}

void CarrierWriter::checkLayout(const FieldDecl *Field) {
  const RecordDecl *Class = Field->getParent();
  const NamedDecl *Alias = Class->getTypedefNameForAnonDecl();
  std::string Name = quoted(Alias ? Alias : Class);
  if (Field->isBitField() || Class->isUnion() || Class->hasAttr<PackedAttr>() ||
      Class->hasAttr<MaxFieldAlignmentAttr>())
    block(Field->getLocation(),
          quoted(Field) + " is in a bit-field, a union or a packed structure, "
                          "whose layout is fixed; widen it by hand");
  else if (R.Graph.RawRecords.contains(Class))
    block(Field->getLocation(),
          quoted(Field) + " is part of " + Name +
              ", which is written or copied as raw bytes; widen it by hand, "
              "together with whatever reads them");
  else if (!mayChangeForAll(Class) &&
           (Class->isTemplated() ||
            isa<ClassTemplateSpecializationDecl>(Class) ||
            R.Graph.OpenRecords.contains(Class)))
    Out.Obstacles.push_back(
        R.interface(Field->getLocation(),
                    "other code relies on the layout around " + quoted(Field)));
  if (auto Size = R.Measured.find(Class->getCanonicalDecl());
      Size != R.Measured.end()) {
    Out.Unseen.push_back(
        R.obstacle(Size->second, "the layout of " + Name +
                                     " is used here, and would change with " +
                                     quoted(Field)));
    R.Result.Obstacles.back().IsDoubt = true;
  }
  Out.ExportedBy = R.ExportedRecords.lookup(Class->getCanonicalDecl());
  // Braces may initialise a member from any int.
  Out.Sign.Forced = true;
}

/// The local variable that holds a lambda, found through a call of it.
const VarDecl *variableOf(const FunctionDecl *Lambda, SyntaxIndex &Syntax) {
  for (const Expr *Use : Syntax.uses(Lambda))
    if (const auto *Call =
            dyn_cast_or_null<CXXOperatorCallExpr>(callThrough(Use, Syntax)))
      if (const auto *V = dyn_cast_or_null<VarDecl>(namedBy(Call->getArg(0))))
        if (V->isLocalVarDecl() && V->getInit() &&
            isa<LambdaExpr>(V->getInit()->IgnoreUnlessSpelledInSource()))
          return V;
  return nullptr;
}

bool isLambda(const FunctionDecl *F) {
  const auto *Method = dyn_cast<CXXMethodDecl>(F);
  return Method && Method->getParent()->isLambda();
}

void CarrierWriter::checkFunction(const FunctionDecl *F,
                                  const std::string &Subject) {
  const auto *Method = dyn_cast<CXXMethodDecl>(F);
  Out.IsDefined = F->isDefined() || F->isPureVirtual() ||
                  llvm::any_of(declarationsOf(F), [](const FunctionDecl *Each) {
                    return Each->isThisDeclarationADefinition();
                  });
  SourceLocation Where = F->getLocation();
  // A trailing underscore is how Fortran names a function.
  if (F->isMain() || nameOf(F) == "mexFunction" ||
      F->hasAttr<DLLExportAttr>() ||
      (F->isExternC() && nameOf(F).ends_with("_")))
    return block(Where, quoted(F) + " is called from another language; widen "
                                    "it by hand, together with its callers");
  if (isa<CXXConversionDecl>(F) || (isLambda(F) && !variableOf(F, Syntax)))
    return block(Where, Subject + " is narrow, and the code that calls it is "
                                  "out of sight; widen it by hand");
  if (hasCName(F) && F->isDefined())
    Out.ExportedBy = {nameOf(F).str()};
  if (!mayChangeForAll(F) && !isLambda(F) &&
      (!isPrivateToFile(F) || !F->isDefined() || F->isTemplateInstantiation() ||
       F->isTemplated() || isa<CXXConstructorDecl>(F) ||
       (Method && Method->isVirtual())))
    Out.Obstacles.push_back(R.interface(
        Where,
        Subject + " is too narrow, and other code may rely on its type"));
}

/// Whether Use only names a kernel, for a launch or a question to the runtime.
bool isHandedToRuntime(const Expr *Use, const FunctionDecl *F, Recorder &R) {
  const Stmt *Above = R.Syntax.parent(Use);
  while (isa_and_nonnull<CastExpr, ParenExpr, UnaryOperator>(Above))
    Above = R.Syntax.parent(Above);
  const auto *Call = dyn_cast_or_null<CallExpr>(Above);
  StringRef Name = nameOf(Call ? Call->getDirectCallee() : nullptr);
  return Name.contains("Occupancy") || Name.starts_with("cudaFunc") ||
         Name.starts_with("hipFunc") ||
         llvm::any_of(
             R.IndirectLaunches.lookup(F->getCanonicalDecl()),
             [&](const CallSite *Site) { return Site->Whole == Call; });
}

/// The `kernel` of `auto kernel = big ? a : b`, if Use is a or b and `kernel`
/// is only launched. Its type follows theirs.
const VarDecl *launcherOf(const Expr *Use, Recorder &R) {
  while (isa_and_nonnull<ImplicitCastExpr, ParenExpr, UnaryOperator,
                         ConditionalOperator>(R.Syntax.parent(Use)))
    Use = cast<Expr>(R.Syntax.parent(Use));
  const auto *V = dyn_cast_or_null<VarDecl>(R.Syntax.owner(Use));
  return V && V->getType()->getContainedAutoType() &&
                 llvm::all_of(R.Syntax.uses(V),
                              [&](const Expr *Each) {
                                return R.Kernels.contains(
                                    callThrough(Each, R.Syntax));
                              })
             ? V
             : nullptr;
}

/// The call of a template that passes its arguments on to the function Use.
const Expr *forwarderOf(const Expr *Use, SyntaxIndex &Syntax) {
  const SourceLocation Where = Use->getExprLoc();
  const auto *Outer = dyn_cast_or_null<CallExpr>(userOf(Use, Syntax));
  std::optional<CallShape> Call = Outer ? CallShape::of(Outer) : std::nullopt;
  std::optional<CallShape> Inner =
      Call ? forwardedCall(*Call, Syntax) : std::nullopt;
  return Inner && Inner->NameLocation == Where ? Outer : nullptr;
}

SmallVector<const Expr *> CarrierWriter::callsOf(const FunctionDecl *F,
                                                 Mentions::Change What) {
  const NamedDecl *Named = F;
  if (isLambda(F))
    Named = variableOf(F, Syntax);
  addDoubts(R.Hidden.of(Named, isLambda(F) ? Mentions::Parameter : What));
  for (const FunctionDecl *Each : declarationsOf(F))
    noteSeen(Each->getLocation());
  SmallVector<const Expr *> Calls;
  for (const Expr *Use : Syntax.uses(Named)) {
    noteSeen(Use->getExprLoc());
    if (const Expr *Call = callThrough(Use, Syntax))
      Calls.push_back(Call);
    else if (const Expr *Outer = What == Mentions::Parameter
                                     ? forwarderOf(Use, Syntax)
                                     : nullptr)
      Calls.push_back(Outer);
    else if (const VarDecl *Pointer =
                 What == Mentions::Parameter ? launcherOf(Use, R) : nullptr)
      for (const Expr *Launch : Syntax.uses(Pointer))
        Calls.push_back(callThrough(Launch, Syntax));
    else if (!isHandedToRuntime(Use, F, R))
      block(Use->getBeginLoc(),
            quoted(Named) + " is used here as a function pointer; widen it by "
                            "hand, together with that pointer's type");
  }
  return Calls;
}

/// A pointer or reference must have the same type as what it is given.
void CarrierWriter::tie(const Expr *Argument, const ParmVarDecl *P) {
  const Expr *Bare = Argument->IgnoreParenImpCasts();
  if (P->getType()->isPointerType() && !Bare->isValueDependent() &&
      Bare->isNullPointerConstant(const_cast<ASTContext &>(Context),
                                  Expr::NPC_ValueDependentIsNotNull))
    return;
  if (const auto *Address = dyn_cast<UnaryOperator>(Bare);
      Address && Address->getOpcode() == UO_AddrOf)
    Bare = Address->getSubExpr();
  const ValueDecl *Given = namedBy(Bare);
  if (Given && isNarrow(carriedType(Given), Context))
    Out.Ties.push_back(R.carrier({Given}));
  else
    block(Argument->getBeginLoc(),
          R.quoted(Argument) + " is passed for " + quoted(P) +
              ", and is no plain variable; widen both by hand");
}

void CarrierWriter::addArguments(const ParmVarDecl *P) {
  const auto *F = llvm::cast<FunctionDecl>(P->getDeclContext());
  unsigned Index = P->getFunctionScopeIndex();
  if (hasRival(F, Index))
    return block(F->getLocation(),
                 quoted(F) + " is overloaded on the type of " + quoted(P) +
                     "; widen it by hand, and check which one each call takes");
  for (const FunctionDecl *Twin : twinsOf(F))
    Out.Ties.push_back(R.carrier({Twin->getParamDecl(Index)}));
  // Braces do not convert an int to size_t.
  Out.Sign.Forced |= isa<CXXConstructorDecl>(F);
  for (const Expr *E : callsOf(F, Mentions::Parameter)) {
    std::optional<CallShape> Call = CallShape::of(E);
    if (std::optional<CallShape> Inner =
            Call ? forwardedCall(*Call, Syntax) : std::nullopt;
        Inner && declaresSameEntity(Inner->Callee, F))
      Call = Inner;
    if (!Call || Index >= Call->Arguments.size())
      continue;
    for (const FunctionDecl *Other : R.Kernels.lookup(E))
      Out.Ties.push_back(R.carrier({Other->getParamDecl(Index)}));
    if (isPointerParameter(P) || allowsWrites(P->getType()))
      tie(Call->Arguments[Index], P);
    else
      addStore(Call->Arguments[Index], P);
  }
  for (const CallSite *Site :
       R.IndirectLaunches.lookup(F->getCanonicalDecl())) {
    if (Index < Site->Arguments.size() && Site->Arguments[Index])
      tie(Site->Arguments[Index], P);
    else
      block(Site->Whole->getBeginLoc(),
            "the arguments of this launch of " + quoted(F) +
                " are out of sight; widen " + quoted(P) + " by hand");
  }
}

/// What is stored must mean the same in the wider type.
void CarrierWriter::addStore(const Expr *E, const ValueDecl *D) {
  const Expr *Bare = E->IgnoreParenImpCasts();
  if (isTable(D) && hasType(E) && E->getType()->isPointerType()) {
    if (const ValueDecl *Other =
            isa<DeclRefExpr>(Bare) ? namedBy(Bare) : nullptr;
        isTable(Other))
      Out.Ties.push_back(R.carrier({Other}));
    else if (!addStorage(R, E, D, Out))
      block(E->getBeginLoc(),
            quoted(D) + " is given " + R.quoted(E) +
                ", whose elements stay 32 bits wide; widen both by hand");
    return;
  }
  if (const auto *List = dyn_cast<InitListExpr>(Bare); List && isTable(D))
    for (const Expr *Element : List->inits())
      addStore(Element, D);
  Out.Sign.Forced |= isa<InitListExpr>(Bare) || isFloating(Bare->getType());
  NumberType Held = numberType(carriedType(D), Context);
  if (std::optional<int64_t> Constant = constantOf(Bare, Context)) {
    if (*Constant < Held.min() ||
        (*Constant > Held.max() && isNarrow(Bare->getType(), Context)))
      block(E->getBeginLoc(), R.quoted(E) + " relies on wrapping to fit " +
                                  quoted(D) +
                                  "; write the value that you mean");
    return;
  }
  std::optional<CallShape> Call = CallShape::of(Bare);
  if (R.HasProgram && Call && !wideParser(*Call).empty())
    Out.Parsers.push_back(R.flow(Bare, Origin::Hazard));
  // An int that is stored in an int is the same number at any width.
  if (const NumberType Given = numberType(Bare->getType(), Context);
      Given.isInteger() &&
      !(Given.Signed && Held.Signed && Given.Bits <= Held.Bits))
    Out.Stores.push_back(R.bareFlow(E));
}

void CarrierWriter::addUse(const Expr *Use, const ValueDecl *D) {
  noteSeen(Use->getExprLoc());
  if (addStorageUse(R, Use, D, Out))
    return;
  if (!isTable(D))
    return Out.Uses.push_back(R.flow(Use, Origin::Use));
  const Expr *Pointer = Use;
  const Stmt *Above = userOf(Pointer, Syntax);
  const auto *Unary = dyn_cast_or_null<UnaryOperator>(Above);
  const auto *Binary = dyn_cast_or_null<BinaryOperator>(Above);
  if (const auto *Element = dyn_cast_or_null<Expr>(Above);
      Element && holderOf(Element))
    return Out.Uses.push_back(R.flow(Element, Origin::Use));
  // addStore() sees what is assigned.
  if (isa_and_nonnull<IfStmt>(Above) ||
      (Unary && Unary->getOpcode() == UO_LNot) ||
      (Binary &&
       (Binary->isEqualityOp() || Binary->isLogicalOp() ||
        (Binary->getOpcode() == BO_Assign && Binary->getLHS() == Pointer))))
    return;
  const auto *Call = dyn_cast_or_null<CallExpr>(Above);
  if (const FunctionDecl *F = Call ? Call->getDirectCallee() : nullptr;
      F && !isa<CXXOperatorCallExpr>(Call))
    for (auto [Argument, P] : llvm::zip(Call->arguments(), F->parameters()))
      if (Argument == Pointer && isPointerParameter(P))
        return Out.Ties.push_back(R.carrier({P}));
  block(Use->getBeginLoc(), quoted(D) + " is used here as more than a table of "
                                        "numbers; widen its elements by hand");
}

Carrier CarrierWriter::declaration(const ValueDecl *D) {
  const auto *F = dyn_cast<FunctionDecl>(D);
  const auto *P = dyn_cast<ParmVarDecl>(D);
  const auto *V = dyn_cast<VarDecl>(D);
  const auto *Owner = P ? dyn_cast<FunctionDecl>(P->getDeclContext()) : F;
  Out.Kind = F ? Carrier::Result : Carrier::Variable;
  Out.Name = displayName(D);
  Out.Where = R.Files.position(D->getLocation());
  Out.Sign.MayBeNegative = isNarrowSigned(carriedType(D), Context);
  checkType(D);
  if (Owner) {
    addOverridden(Owner,
                  P ? std::to_string(P->getFunctionScopeIndex()) : "result");
    checkFunction(Owner, (F                   ? "the result"
                          : nameOf(D).empty() ? "a parameter"
                                              : "parameter " + quoted(D)) +
                             " of " + quoted(Owner));
    if (P && Out.Name.empty())
      Out.Name = displayName(Owner);
  } else if (P || !isa<VarDecl, FieldDecl>(D)) {
    block(D->getLocation(),
          quoted(D) + " is no plain variable; widen it by hand");
  } else if (!V || !V->isLocalVarDecl() || V->hasExternalStorage()) {
    if (const auto *Field = dyn_cast<FieldDecl>(D))
      checkLayout(Field);
    if (!V || V->isExternallyVisible())
      addSymbol(D, "");
    Out.IsDefined = !V || V->hasDefinition() != VarDecl::DeclarationOnly ||
                    V->getAnyInitializer();
    if (!mayChangeForAll(D) && !isPrivateToFile(D) && Out.Obstacles.empty())
      Out.Obstacles.push_back(R.interface(
          D->getLocation(),
          quoted(D) + " is too narrow, and other files may rely on its type"));
  }
  if (!Out.Symbols.empty() && !isPrivateToFile(Owner ? Owner : D))
    Out.Interface = displayName(Owner ? Owner : D);
  if (Out.Obstacles.empty())
    addDeclarators(R, D, Out);
  if (!Out.Obstacles.empty())
    return std::move(Out);

  // A store to an element is followed no further, so it may be negative.
  Out.Sign.Forced |= isTable(D) && !P;
  for (const Expr *Stored : storedIn(D, Syntax))
    addStore(Stored, D);
  for (const Expr *Stored : R.Listed.lookup(D->getCanonicalDecl()))
    addStore(Stored, D);
  if (F) {
    for (const Expr *Call : callsOf(F, Mentions::Result))
      Out.Uses.push_back(R.flow(Call, Origin::Use));
    return std::move(Out);
  }
  if (P)
    addArguments(P);
  for (const Decl *Each : D->redecls())
    noteSeen(Each->getLocation());
  addDoubts(R.Hidden.of(D, Mentions::Itself));
  for (const Expr *Use : Syntax.uses(D))
    addUse(Use, D);
  return std::move(Out);
}

Carrier CarrierWriter::cast(const Expr *Cast) {
  Out.Kind = Carrier::Cast;
  Out.Where = R.Files.position(Cast->getBeginLoc());
  Out.Sign.MayBeNegative = isNarrowSigned(Cast->getType(), Context);
  Out.Sign.Forced = isFloating(operandOfCast(Cast)->getType());
  addCastDeclarator(R, Cast, Out);
  if (!Out.Obstacles.empty())
    return std::move(Out);
  Out.Uses = {R.flow(Cast, Origin::Use)};
  if (isNarrowUnsigned(operandOfCast(Cast)->getType(), Context))
    Out.Stores = {R.bareFlow(operandOfCast(Cast))};
  const Flow &Use = R.Result.Flows[Out.Uses[0]];
  if (Use.Fits && Use.CutBack.Where.isValid() &&
      Use.CutBack.Where.Offset == Out.Where.Offset &&
      Use.CutBack.Where.Length ==
          R.span(fileRange(Cast->getSourceRange(), Context)).Length)
    block(Cast->getBeginLoc(), "the code around " + R.quoted(Cast) +
                                   " needs 32 bits; change that code first");
  return std::move(Out);
}

Carrier CarrierWriter::operand(const Expr *Operand,
                               const BinaryOperator *Product) {
  SourceLocation Place = placeInBody(Operand, Product, R.Sources);
  SourceLocation Operator = Product->getOperatorLoc();
  while (R.Sources.isMacroArgExpansion(Operator))
    Operator = R.Sources.getImmediateSpellingLoc(Operator);
  Out.Kind = Carrier::MacroOperand;
  Out.Name =
      Lexer::getImmediateMacroName(Operator, R.Sources, Context.getLangOpts());
  Out.Where = R.Files.position(Place);
  Out.Declarators = {{{R.span(Place), std::string("(") + WideType + ")"}}};
  QualType Type = Operand->IgnoreImpCasts()->getType();
  if (!numberType(Type, Context).isInteger() || Syntax.hasOpenType(Operand) ||
      R.Hidden.hasVariableType(Operand))
    block(Operand->getBeginLoc(),
          "the macro '" + Out.Name + "' (" + placeName(Place, R.Sources) +
              ") also multiplies " + typeName(Type, Context) +
              " here, which a cast would cut; give the sizes a macro of their "
              "own");
  else if (isNarrow(Product->getType(), Context))
    Out.Uses = {R.flow(Operand, Origin::Use)};
  if (!Out.Uses.empty() && isNarrowUnsigned(Type, Context))
    Out.Stores = {R.bareFlow(Operand)};
  Out.Sign.MayBeNegative = numberType(Type, Context).Signed;
  Out.Sign.Forced = !isNarrow(Product->getType(), Context) &&
                    numberType(Product->getType(), Context).Signed;
  noteSeen(Operator);
  addDoubts(R.Hidden.ofMacro(Out.Name));
  return std::move(Out);
}

} // namespace

Carrier describeCarrier(Recorder &R, Holder H) {
  CarrierWriter Writer(R);
  if (const auto *D = dyn_cast<const ValueDecl *>(H.What))
    return Writer.declaration(D);
  const auto *E = cast<const Expr *>(H.What);
  return H.Product ? Writer.operand(E, H.Product) : Writer.cast(E);
}

} // namespace alloclint::fix
