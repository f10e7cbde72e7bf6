#include "extract/library/LibrarySizes.h"
#include "extract/library/ModelOf.h"
#include "extract/lower/Lower.h"
#include "extract/lower/Lowering.h"
#include "clang/AST/DeclFriend.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace alloclint {

static constexpr unsigned MaxForeignDepth = 4;

static bool isLambdaBody(const Decl *D) {
  const auto *Method = dyn_cast<CXXMethodDecl>(D);
  return Method && Method->getParent()->isLambda();
}

void Lowering::collect(const Decl *D) {
  if (D->isImplicit() && !isa<RecordDecl>(D))
    return;
  if (const auto *Named = dyn_cast<NamedDecl>(D))
    P.Declarations.push_back(Named);
  if (const auto *Template = dyn_cast<FunctionTemplateDecl>(D)) {
    collect(Template->getTemplatedDecl());
    for (const FunctionDecl *Instance : Template->specializations())
      enqueue(Instance);
  } else if (const auto *Template = dyn_cast<ClassTemplateDecl>(D)) {
    collect(Template->getTemplatedDecl());
    if (Template->isThisDeclarationADefinition())
      for (const auto *Instance : Template->specializations())
        collect(Instance);
  } else if (const auto *Friend = dyn_cast<FriendDecl>(D)) {
    if (Friend->getFriendDecl())
      collect(Friend->getFriendDecl());
  } else if (const auto *F = dyn_cast<FunctionDecl>(D)) {
    if (!F->doesThisDeclarationHaveABody())
      return;
    P.HasMain |= F->isMain();
    if (F->isDependentContext())
      Patterns.push_back(F);
    else
      enqueue(F);
  } else if (isa<VarDecl, FieldDecl>(D)) {
    enqueue(llvm::cast<NamedDecl>(D));
  } else if (isa<RecordDecl>(D)) {
    for (const Decl *Member : llvm::cast<DeclContext>(D)->decls())
      collect(Member);
  } else if (isa<TranslationUnitDecl, NamespaceDecl, LinkageSpecDecl,
                 ExportDecl>(D)) {
    const SourceManager &Sources = Context.getSourceManager();
    for (const Decl *Member : llvm::cast<DeclContext>(D)->noload_decls()) {
      SourceLocation Where = Member->getLocation();
      if (Member->isFromASTFile() || Where.isInvalid() ||
          Sources.isInSystemHeader(Where))
        continue;
      if (!inModelledNamespace(Member) || Sources.isInMainFile(Where))
        collect(Member);
    }
  }
}

void Lowering::enqueue(const NamedDecl *D) {
  if (const auto *F = dyn_cast<FunctionDecl>(D)) {
    // A lambda is read where it is written, with the facts known there.
    const FunctionDecl *Definition = nullptr;
    D = !isLambdaBody(F) && F->hasBody(Definition) ? Definition : nullptr;
  } else if (const auto *V = dyn_cast<VarDecl>(D)) {
    const VarDecl *Definition = nullptr;
    D = V->getAnyInitializer(Definition) ? Definition : nullptr;
  } else if (!llvm::cast<FieldDecl>(D)->getInClassInitializer()) {
    return;
  }
  if (!D || Queued.contains(D))
    return;
  if (inSystemHeader(D)) {
    unsigned Depth = ForeignDepth.lookup(P.CurrentUnit) + 1;
    if (Depth > MaxForeignDepth)
      return;
    ForeignDepth[D] = Depth;
  }
  Queued.insert(D);
  Queue.push_back(D);
}

void Lowering::lowerBody(const FunctionDecl *F) {
  llvm::SaveAndRestore InFunction(Function, F);
  llvm::SaveAndRestore Owner(P.CurrentFunction, F);
  llvm::SaveAndRestore<std::vector<JumpScope>> NoLoops(Jumps, {});
  if (const FunctionDecl *Pattern = F->getTemplateInstantiationPattern())
    P.Instantiated.insert(Pattern);

  for (auto [Index, Parameter] : llvm::enumerate(F->parameters())) {
    // Its callers pass a value, so the reference lets nothing unseen in.
    if (Scanner.onlyReads(F, Index) &&
        !Callbacks.contains(F->getCanonicalDecl()))
      P.cellOf(F, static_cast<int>(Index))->Open = false;
    if (!holdsNumber(Parameter->getType()))
      continue;
    Cell *Given = P.cellOf(F, static_cast<int>(Index));
    write(variable(Parameter), P.make(Op::Copy, Given->Type, nullptr, {Given}));
  }
  if (const auto *Method = dyn_cast<CXXMethodDecl>(F))
    for (const CXXMethodDecl *Base : Method->overridden_methods()) {
      for (int Index = 0; Index < static_cast<int>(F->getNumParams()); ++Index)
        connect(P.cellOf(Base, Index), P.cellOf(F, Index));
      connect(P.cellOf(F, Cell::Result), P.cellOf(Base, Cell::Result));
    }
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(F))
    for (const CXXCtorInitializer *Init : Constructor->inits()) {
      const FieldDecl *Field = Init->getAnyMember();
      if (Init->isBaseInitializer() &&
          !containedType(QualType(Init->getBaseClass(), 0)).isNull() &&
          !containerBase(Constructor->getParent()).isNull())
        bind(Init->getInit(), containerIn(Constructor->getParent()),
             QualType(Init->getBaseClass(), 0), {});
      else if (!Field)
        lower(Init->getInit());
      else if (Init->isInClassMemberInitializer())
        enqueue(Field);
      else
        bind(Init->getInit(), member({nullptr, Known.self()}, Field),
             Field->getType(),
             {Step::Stored, Field, Init->getMemberLocation()});
    }
  statement(F->getBody());
}

const Effects &Lowering::unitEffects() {
  const auto *F = dyn_cast<FunctionDecl>(P.CurrentUnit);
  return UnitEffects
             ? *UnitEffects
             : UnitEffects.emplace(Scanner.scan(F ? F->getBody() : nullptr));
}

void Lowering::lowerLambda(const LambdaExpr *E) {
  for (const LambdaCapture &Capture : E->captures())
    if (E->isInitCapture(&Capture))
      if (const auto *V = dyn_cast<VarDecl>(Capture.getCapturedVar()))
        declare(V);

  Effects Own = Scanner.scan(E->getBody());

  // The body runs later, so only facts about what cannot change carry over.
  Facts::Mark Outside = Known.mark();
  Known.forgetShared();
  for (const LambdaCapture &Capture : E->captures()) {
    const auto *V = Capture.capturesVariable()
                        ? dyn_cast<VarDecl>(Capture.getCapturedVar())
                        : nullptr;
    if (!V)
      continue;
    if (Own.Changed.contains(V->getCanonicalDecl())) {
      Known.distrust(V->getCanonicalDecl());
      variable(V).Holder->Shared = true;
    } else if (Capture.getCaptureKind() == LCK_ByRef &&
               unitEffects().Changed.contains(V->getCanonicalDecl())) {
      Known.set(Known.variable(V), nullptr);
    }
  }

  SmallVector<const FunctionDecl *, 1> Bodies;
  if (const FunctionTemplateDecl *Generic = E->getDependentCallOperator())
    for (const FunctionDecl *Instance : Generic->specializations())
      if (Instance->doesThisDeclarationHaveABody())
        Bodies.push_back(Instance);
  if (Bodies.empty())
    Bodies.push_back(E->getCallOperator());
  for (const FunctionDecl *Body : Bodies) {
    Facts::Mark Entry = Known.mark();
    Known.Dead = false;
    lowerBody(Body);
    Known.rollBack(Entry);
  }
  Known.rollBack(Outside);
}

void Lowering::lowerUnit(const NamedDecl *D) {
  P.Units.insert(D);
  P.CurrentUnit = D;
  UnitEffects.reset();
  Facts::Mark Empty = Known.mark();
  Step Stored = {Step::Stored, D, D->getLocation()};
  if (const auto *F = dyn_cast<FunctionDecl>(D))
    lowerBody(F);
  else if (const auto *V = dyn_cast<VarDecl>(D))
    bind(V->getInit(), variable(V), V->getType(), Stored);
  else if (const auto *Field = dyn_cast<FieldDecl>(D))
    bind(Field->getInClassInitializer(), member({}, Field), Field->getType(),
         Stored);
  Known.rollBack(Empty);
  P.CurrentUnit = nullptr;
}

void Lowering::drain() {
  for (; !Queue.empty(); Queue.pop_front())
    lowerUnit(Queue.front());
}

static bool declaresGpuApi(ASTContext &Context) {
  const TranslationUnitDecl *Unit = Context.getTranslationUnitDecl();
  for (StringRef Name : modelsFor(Context).gpuMarkers())
    if (!Unit->lookup(&Context.Idents.get(Name)).empty())
      return true;
  return false;
}

void Lowering::run() {
  P.UsesGpu = Context.getLangOpts().CUDA || declaresGpuApi(Context);
  collect(Context.getTranslationUnitDecl());
  drain();
  // An instantiation knows every type, so a pattern is the second choice.
  for (size_t Next = 0; Next < Patterns.size(); ++Next) {
    if (!P.Instantiated.contains(Patterns[Next]))
      enqueue(Patterns[Next]);
    drain();
  }
  P.UsesGpu |= !P.SizeCalls.empty();
  Inputs.finish();
}

void lowerTranslationUnit(ValueGraph &P, const Options &Settings) {
  UseModels Own(P.Context, Settings);
  Lowering(P, Settings).run();
  completeLibrarySizes(P);
}

} // namespace alloclint
