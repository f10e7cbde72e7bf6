#include "extract/lower/LaunchShape.h"
#include "extract/Types.h"
#include "extract/lower/Effects.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace alloclint {
namespace {

/// Which argument of a launching function is what.
struct LaunchApi {
  static constexpr unsigned None = ~0U;
  unsigned Kernel, Grid, Block;
  /// How many arguments the grid takes, and the block: 1 or 3.
  unsigned Sides;
  unsigned SharedBytes, Configuration;
  /// The array of addresses, or else the first of the kernel's own arguments.
  unsigned Array, First;
};

constexpr unsigned None = LaunchApi::None;
constexpr unsigned MaxKernelArguments = 256, MaxPointerDepth = 4;

} // namespace

/// The launching functions differ in their parameters, which tell them apart.
static std::optional<LaunchApi> launchApi(const CallShape &Call) {
  size_t Count = Call.Arguments.size();
  if (Call.role() != Role::Launch || Count < 2)
    return std::nullopt;
  auto IsArray = [&](unsigned Index) {
    QualType Type = Call.Arguments[Index]->getType();
    return Type->isPointerType() && Type->getPointeeType()->isVoidPointerType();
  };
  // cudaLaunchKernelEx(&config, kernel, ...) and cudaLaunchKernelExC
  if (isPlainLibraryRecord(
          recordOf(innermostType(Call.Arguments[0]->getType()))))
    return Count == 3 && IsArray(2)
               ? LaunchApi{1, None, None, 0, None, 0, 2, None}
               : LaunchApi{1, None, None, 0, None, 0, None, 2};
  if (Count < 4 || !isNumber(Call.Arguments[3]->getType()) ||
      Call.parameterType(3)->isPointerType())
    return LaunchApi{0, 1, 2, 1, 4, None, 3, None}; // cudaLaunchKernel
  if (Count >= 10 && isNumber(Call.Arguments[4]->getType()))
    return LaunchApi{0, 1, 4, 3, 7, None, 9, None}; // cuLaunchKernel
  return LaunchApi{0, 1, 2, 1, 3, None, None, 5};   // hipLaunchKernelGGL
}

bool isLaunch(const CallShape &Call) {
  return isa<CUDAKernelCallExpr>(Call.Whole) || launchApi(Call) ||
         (Call.Callee && Call.Callee->hasAttr<CUDAGlobalAttr>());
}

static const ValueDecl *declarationIn(const Expr *E) {
  if (const auto *Call = dyn_cast<CXXMemberCallExpr>(E->IgnoreParenCasts());
      Call && nameOf(Call->getMethodDecl()) == "data")
    E = Call->getImplicitObjectArgument();
  const auto *Name = dyn_cast<DeclRefExpr>(E->IgnoreParenCasts());
  return Name ? Name->getDecl() : nullptr;
}

/// The list that initialises an array, a std::array or a std::vector, or null.
static const InitListExpr *bracesOf(const Expr *Init) {
  Init = Init->IgnoreImplicit();
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(Init);
      Construct && Construct->isStdInitListInitialization())
    if (const auto *List = dyn_cast<CXXStdInitializerListExpr>(
            Construct->getArg(0)->IgnoreImplicit()))
      Init = List->getSubExpr()->IgnoreImplicit();
  const auto *Braces = dyn_cast<InitListExpr>(Init);
  return Braces && Braces->getNumInits() == 1 &&
                 isa<InitListExpr>(Braces->getInit(0))
             ? bracesOf(Braces->getInit(0))
             : Braces;
}

void LaunchFinder::scan(const Stmt *Body) {
  auto Store = [&](const Decl *D, uint64_t Index, const Expr *Stored) {
    auto &Elements = Usages[D].Stored;
    Elements.resize(std::max<size_t>(Elements.size(), Index + 1));
    Elements[Index].push_back(Stored);
  };
  auto IsTracked = [](const ValueDecl *D) {
    return D && (innermostType(D->getType())->isVoidType() ||
                 D->getType()->isFunctionPointerType() ||
                 D->getType()->isDependentType());
  };
  for (SmallVector<const Stmt *> Work = {Body}; !Work.empty();) {
    const Stmt *S = Work.pop_back_val();
    if (!S)
      continue;
    llvm::append_range(Work, S->children());
    if (const auto *Name = dyn_cast<DeclRefExpr>(S)) {
      if (IsTracked(Name->getDecl()))
        ++Usages[Name->getDecl()].Mentions;
    } else if (const auto *Cast = dyn_cast<ImplicitCastExpr>(S)) {
      const auto *Read =
          dyn_cast<DeclRefExpr>(Cast->getSubExpr()->IgnoreParens());
      if (Read && Cast->getCastKind() == CK_LValueToRValue &&
          IsTracked(Read->getDecl()))
        ++Usages[Read->getDecl()].Reads;
    } else if (const auto *List = dyn_cast<DeclStmt>(S)) {
      for (const Decl *D : List->decls()) {
        const auto *V = dyn_cast<VarDecl>(D);
        if (!IsTracked(V) || !V->getInit())
          continue;
        const InitListExpr *Braces = bracesOf(V->getInit());
        if (!Braces)
          Store(V, 0, V->getInit());
        else if (Braces->getNumInits() <= MaxKernelArguments)
          for (unsigned Index = 0; Index < Braces->getNumInits(); ++Index)
            if (const Expr *Element = Braces->getInit(Index))
              Store(V, Index, Element);
      }
    } else if (const auto *Assigns = dyn_cast<BinaryOperator>(S);
               Assigns && Assigns->getOpcode() == BO_Assign) {
      const Expr *Target = Assigns->getLHS()->IgnoreParens();
      uint64_t Index = 0;
      if (const auto *Element = dyn_cast<ArraySubscriptExpr>(Target)) {
        const auto *Constant =
            dyn_cast<IntegerLiteral>(Element->getIdx()->IgnoreParenImpCasts());
        Index = Constant ? Constant->getValue().getLimitedValue() : None;
        Target = Element->getBase();
      }
      if (const ValueDecl *D = declarationIn(Target);
          IsTracked(D) && Index < MaxKernelArguments) {
        Store(D, Index, Assigns->getRHS());
        ++Usages[D].Stores;
      }
    } else if (isa<CallExpr, RecoveryExpr>(S)) {
      std::optional<CallShape> Call = CallShape::of(cast<Expr>(S));
      if (!Call)
        continue;
      if (std::optional<LaunchApi> Api = launchApi(*Call);
          Api && Api->Array < Call->Arguments.size())
        if (const ValueDecl *D = declarationIn(Call->Arguments[Api->Array]))
          ++Usages[D].Launches;
    }
  }
}

const LaunchFinder::Usage *LaunchFinder::usageOf(const ValueDecl *D) {
  const auto *V = dyn_cast_or_null<VarDecl>(D);
  const auto *F =
      V && V->isLocalVarDecl()
          ? dyn_cast_or_null<FunctionDecl>(V->getParentFunctionOrMethod())
          : nullptr;
  if (!F)
    return nullptr;
  if (Scanned.insert(F->getBody()).second) {
    // A lambda's body is met twice if the function around it is scanned too.
    LaunchFinder Fresh;
    Fresh.scan(F->getBody());
    for (auto &[Variable, Found] : Fresh.Usages)
      if (Variable->getParentFunctionOrMethod() == F)
        Usages[Variable] = std::move(Found);
  }
  auto Found = Usages.find(V);
  return Found == Usages.end() ? nullptr : &Found->second;
}

bool LaunchFinder::holdsOnlyArguments(const ValueDecl *Array) {
  const ArrayType *Type =
      Array ? Array->getType()->getAsArrayTypeUnsafe() : nullptr;
  const QualType Element = Type    ? Type->getElementType()
                           : Array ? containedType(Array->getType())
                                   : QualType();
  const Usage *Uses = !Element.isNull() && Element->isVoidPointerType()
                          ? usageOf(Array)
                          : nullptr;
  return Uses && Uses->Launches &&
         Uses->Mentions == Uses->Launches + Uses->Stores &&
         llvm::all_of(Uses->Stored,
                      [](const auto &Each) { return Each.size() == 1; });
}

/// False if E may be a kernel that is not among those found.
bool LaunchFinder::findKernels(const Expr *E,
                               SmallVectorImpl<const FunctionDecl *> &Found,
                               unsigned Depth) {
  E = E->IgnoreParenCasts();
  if (const Expr *Object = addressOperand(E))
    E = Object->IgnoreParenCasts();
  else if (const auto *Star = dyn_cast<UnaryOperator>(E);
           Star && Star->getOpcode() == UO_Deref)
    E = Star->getSubExpr()->IgnoreParenCasts();
  const ValueDecl *D = declarationIn(E);
  const auto *F = dyn_cast_or_null<FunctionDecl>(D);
  if (const auto *Overloads = dyn_cast<OverloadExpr>(E);
      Overloads && Overloads->getNumDecls() == 1)
    F = Overloads->decls_begin()->getUnderlyingDecl()->getAsFunction();
  if (F) {
    if (!llvm::is_contained(Found, F))
      Found.push_back(F);
    return true;
  }
  if (isa<CXXNullPtrLiteralExpr, GNUNullExpr, IntegerLiteral>(E))
    return true;
  if (Depth == MaxPointerDepth)
    return false;
  if (const auto *Choice = dyn_cast<ConditionalOperator>(E))
    return findKernels(Choice->getTrueExpr(), Found, Depth + 1) &&
           findKernels(Choice->getFalseExpr(), Found, Depth + 1);
  const Usage *Uses = usageOf(D);
  // In a template, a read has no cast to tell it by.
  if (!Uses || Uses->Stored.size() != 1 ||
      (Uses->Mentions != Uses->Reads + Uses->Stores &&
       !D->getType()->isDependentType()))
    return false;
  return llvm::all_of(Uses->Stored[0], [&](const Expr *Each) {
    return findKernels(Each, Found, Depth + 1);
  });
}

void LaunchFinder::setKernel(LaunchShape &Launch, const Expr *Named) {
  SmallVector<const FunctionDecl *, 2> Found;
  CallShape &Kernel = Launch.Kernel;
  if (!findKernels(Named, Found) || Found.empty()) {
    if (!Kernel.Target)
      Launch.Others.push_back(Named);
    return;
  }
  Kernel.Target = nullptr;
  Kernel.Callee = Found.pop_back_val();
  Kernel.Name = nameOf(Kernel.Callee);
  Launch.Alternatives.assign(Found.begin(), Found.end());
}

std::optional<LaunchShape> LaunchFinder::shapeOf(const CallShape &Call) {
  if (!isLaunch(Call))
    return std::nullopt;
  LaunchShape Launch;
  ArrayRef<const Expr *> Given = Call.Arguments;
  std::optional<LaunchApi> Api = launchApi(Call);
  if (!Api) {
    Launch.Kernel = Call;
    if (Call.Target)
      setKernel(Launch, Call.Target);
    // A call that clang could not resolve has lost its <<<...>>>.
    const auto *Written = dyn_cast<CUDAKernelCallExpr>(Call.Whole);
    const CallExpr *Settings = Written ? Written->getConfig() : nullptr;
    if (!Settings)
      return Launch;
    Given = {Settings->getArgs(), Settings->getNumArgs()};
    Api = LaunchApi{None, 0, 1, 1, 2, None, None, None};
  } else {
    Launch.Kernel.Whole = Call.Whole;
    Launch.Kernel.NameLocation = Call.NameLocation;
  }

  for (auto [Index, Argument] : llvm::enumerate(Given)) {
    if (Index == Api->Kernel) {
      setKernel(Launch, Argument);
    } else if (Index >= Api->Grid && Index - Api->Grid < Api->Sides) {
      Launch.Grid.push_back(Argument);
    } else if (Index >= Api->Block && Index - Api->Block < Api->Sides) {
      Launch.Block.push_back(Argument);
    } else if (Index == Api->Configuration) {
      Launch.Configuration = Argument;
    } else if (Index == Api->SharedBytes) {
      Launch.SharedBytes = Argument;
    } else if (Index >= Api->First) {
      Launch.Kernel.Arguments.push_back(Argument);
    } else if (Index == Api->Array &&
               holdsOnlyArguments(declarationIn(Argument))) {
      for (const auto &Element : usageOf(declarationIn(Argument))->Stored) {
        const Expr *Address = Element.front()->IgnoreParenCasts();
        const Expr *Object = addressOperand(Address);
        Launch.Kernel.Arguments.push_back(Object ? Object : Address);
      }
    } else {
      Launch.HasArguments &= Index != Api->Array;
      Launch.Others.push_back(Argument);
    }
  }
  return Launch;
}

} // namespace alloclint
