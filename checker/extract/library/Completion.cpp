#include "extract/library/Completion.h"
#include "extract/Types.h"
#include "extract/ValueGraph.h"
#include "extract/library/Guesses.h"
#include "extract/library/IndexTypes.h"
#include "extract/library/ModelOf.h"
#include "extract/lower/CallShape.h"
#include "llvm/ADT/MapVector.h"

using namespace clang;

namespace alloclint {
namespace {

class Completion {
public:
  explicit Completion(ValueGraph &Graph) : Graph(Graph) {}

  void run();

private:
  /// A new value that lies in the same function as Beside.
  Value *makeBeside(const Value *Beside, Op Kind, NumberType Type,
                    const Expr *Source, ArrayRef<Value *> Operands);
  void multiplySides(MutableArrayRef<SizeUse> Uses, const CallShape &Call,
                     const SizeApi &Api);
  SmallVector<Value *, 4> listedSides(ArrayRef<const Expr *> Arguments);
  void convertAsDeclared(SizeUse &Use, const CallShape &Call,
                         const SizeApi &Api);
  Value *cutTo(NumberType Type, Value *Size, const CallShape &Call);
  NumberType countedIn(const CallShape &Call) const;
  void feedLoopBody(SizeUse &Range, const CallShape &Call);
  void addResultSize(const CXXMethodDecl *Method);

  ValueGraph &Graph;
  /// The outermost value of each expression; filled when first needed.
  llvm::DenseMap<const Expr *, Value *> BySource;
};

constexpr NumberType Int64 = {64, true, false};

} // namespace

Value *Completion::makeBeside(const Value *Beside, Op Kind, NumberType Type,
                              const Expr *Source, ArrayRef<Value *> Operands) {
  Value *V = Graph.make(Kind, Type, Source, Operands);
  V->Definition = Beside->Definition;
  V->Function = Beside->Function;
  V->Disabled = Beside->Disabled;
  return V;
}

/// The `{a, b}` that E is made from, through constructors and conversions.
static const InitListExpr *bracedList(const Expr *E) {
  while (true) {
    E = E->IgnoreImplicit()->IgnoreParenCasts();
    if (const auto *List = dyn_cast<CXXStdInitializerListExpr>(E))
      E = List->getSubExpr();
    else if (const auto *Made = dyn_cast<CXXConstructExpr>(E);
             Made && Made->getNumArgs() == 1)
      E = Made->getArg(0);
    else
      return dyn_cast<InitListExpr>(E->IgnoreImplicit());
  }
}

/// The entries of the first braced list, or none if one is not known.
SmallVector<Value *, 4>
Completion::listedSides(ArrayRef<const Expr *> Arguments) {
  if (BySource.empty())
    for (Value *V : Graph.Values)
      if (V->Source)
        BySource[V->Source] = V;
  SmallVector<Value *, 4> Sides;
  for (const Expr *Argument : Arguments) {
    if (isNumber(Argument->getType()))
      continue;
    if (const InitListExpr *List = bracedList(Argument))
      for (const Stmt *Entry : List->children())
        Sides.push_back(BySource.lookup(cast_or_null<Expr>(Entry)));
    break;
  }
  if (llvm::is_contained(Sides, nullptr))
    Sides.clear();
  return Sides;
}

/// The index of the argument that Size is the value of, or one past the last.
static unsigned argumentOf(const Value *Size, const CallShape &Call) {
  return llvm::find_if(Call.Arguments,
                       [&](const Expr *E) {
                         return Size->Source &&
                                E->IgnoreParenImpCasts() ==
                                    Size->Source->IgnoreParenImpCasts();
                       }) -
         Call.Arguments.begin();
}

/// Converts an argument's value to Type, if that is a narrower integer.
Value *Completion::cutTo(NumberType Type, Value *Size, const CallShape &Call) {
  const unsigned Index = argumentOf(Size, Call);
  if (Index == Call.Arguments.size() || !Type.isInteger() || !Type.Bits ||
      !Size->Type.isInteger() || Size->Type.Bits <= Type.Bits ||
      isNarrow(Call.Arguments[Index]->IgnoreParenImpCasts()->getType(),
               Graph.Context))
    return Size;
  return makeBeside(Size, Op::Convert, Type, Call.Arguments[Index], {Size});
}

NumberType Completion::countedIn(const CallShape &Call) const {
  const QualType Type = indexType(Call);
  return !Type.isNull() && Type->isIntegerType()
             ? numberType(Type, Graph.Context)
             : Int64;
}

/// Leaves the product in the first use, and null in the others.
void Completion::multiplySides(MutableArrayRef<SizeUse> Uses,
                               const CallShape &Call, const SizeApi &Api) {
  Value *First = Uses.front().Size;
  SmallVector<Value *, 4> Sides;
  for (SizeUse &Use : Uses)
    Sides.push_back(std::exchange(Use.Size, nullptr));
  if (Api.Parameters.front().Form == SizeForm::Shape) {
    // `arange(start, end)` is as long as either may make it.
    Value *Any = Sides.size() > 1
                     ? makeBeside(First, Op::Select, Int64, nullptr, Sides)
                     : First;
    Sides = listedSides(
        ArrayRef(Call.Arguments).drop_front(Api.Parameters.front().Index));
    // Of a vector of sides, Any is one, and the others are not known.
    if (Sides.empty()) {
      Sides = {Any, makeBeside(First, Op::Known, Int64, nullptr, {})};
      Sides[1]->Given.Lo = 1;
    }
  }
  NumberType Type = Call.Constructs ? Int64 : countedIn(Call);
  if (Api.Bits)
    Type = {static_cast<uint8_t>(Api.Bits), true, false};
  // A product that may overflow needs a place, and has only the call's. The
  // copies keep it apart from the arithmetic in the arguments.
  const Expr *Source = Type.Bits < 64 ? Call.Whole : nullptr;
  if (Source)
    for (Value *&Side : Sides)
      Side =
          makeBeside(First, Op::Copy, Type, nullptr, {cutTo(Type, Side, Call)});
  Value *Product = Sides.front();
  for (Value *Side : llvm::drop_begin(Sides))
    Product = makeBeside(First, Op::Mul, Source ? Type : Int64, Source,
                         {Product, Side});
  Uses.front().Size = Product;
}

/// Converts Use's size as the real header would, where a bundled one has `...`.
void Completion::convertAsDeclared(SizeUse &Use, const CallShape &Call,
                                   const SizeApi &Api) {
  const unsigned Index = argumentOf(Use.Size, Call);
  if (Index == Call.Arguments.size() || !Use.Size->Type.isInteger() ||
      (Call.Callee && Index < Call.Callee->getNumParams()))
    return;
  auto Bits = static_cast<uint8_t>(
      llvm::is_contained(Api.WideParameters, Index) ? 64 : Api.Bits);
  if (Bits != Use.Size->Type.Bits)
    Use.Size = makeBeside(Use.Size, Op::Convert, {Bits, true, false},
                          Call.Arguments[Index], {Use.Size});
}

/// The `operator()` of a lambda or functor, unless it has several or a
/// template.
static const CXXMethodDecl *onlyCallOperator(const CXXRecordDecl *Class) {
  if (!Class || !Class->hasDefinition())
    return nullptr;
  auto Found = Class->getDefinition()->lookup(
      Class->getASTContext().DeclarationNames.getCXXOperatorName(OO_Call));
  return Found.isSingleResult() ? dyn_cast<CXXMethodDecl>(Found.front())
                                : nullptr;
}

/// The body's parameter takes each index of the range, in its own type.
void Completion::feedLoopBody(SizeUse &Range, const CallShape &Call) {
  for (auto [Index, Argument] : llvm::enumerate(Call.Arguments)) {
    const CXXRecordDecl *Class = Argument->getType()->getAsCXXRecordDecl();
    const CXXMethodDecl *Body = Index ? onlyCallOperator(Class) : nullptr;
    if (!Body || !Body->getNumParams() || inSystemHeader(Body))
      continue;
    Cell *Parameter = Graph.cellOf(Body, 0);
    if (!Parameter->Type.isInteger() || !Range.Size->Type.isInteger())
      return;
    if (Parameter->Type.Bits < Range.Size->Type.Bits)
      Range.Size = makeBeside(Range.Size, Op::Convert, Parameter->Type,
                              Call.Arguments[Index - 1], {Range.Size});
    // Other loops and calls may use a functor class too.
    if (!Class->isLambda())
      return Parameter->Operands.push_back(Range.Size);
    Parameter->Operands = {Graph.constant(0, Parameter->Type), Range.Size};
    Parameter->Open = false;
    return;
  }
}

void Completion::addResultSize(const CXXMethodDecl *Method) {
  if (!Method->isVirtual() || !Method->getReturnType()->isIntegerType())
    return;
  const FunctionModel *Model =
      memberModel(Method->getFunctionObjectParameterType(), nameOf(Method))
          .Model;
  if (!Model || !Model->Sizes)
    return;
  for (const SizeParameter &Size : Model->Sizes->Parameters) {
    if (Size.Picks != Pick::Result)
      continue;
    Cell *Result = Graph.cellOf(Method, Cell::Result);
    Value *Returned =
        makeBeside(Result, Op::Copy, Result->Type, nullptr, Result);
    Returned->Definition = Returned->Function = Method;
    Graph.Sizes.push_back({Returned, Model->Sizes->For, Size.Counts,
                           static_cast<double>(Size.UnitBytes), nameOf(Method),
                           Method->getLocation()});
  }
}

void Completion::run() {
  // The uses of one call need not be adjacent: an argument may be a call too.
  llvm::MapVector<const Expr *, SmallVector<SizeUse, 2>> ByCall;
  std::vector<SizeUse> Plain;
  for (SizeUse &Use : Graph.Sizes) {
    std::optional<CallShape> Call =
        Use.Call ? CallShape::of(Use.Call) : std::nullopt;
    const SizeApi *Api = Call && Call->Model && Call->Model->Sizes
                             ? &*Call->Model->Sizes
                             : nullptr;
    if (Call && Api && Api->For == Use.For) {
      // Code that uses Kokkos need not name CUDA.
      Graph.UsesGpu |= Use.For == Purpose::DeviceAlloc ||
                       Use.For == Purpose::OtherGpuAlloc ||
                       Call->role() == Role::ParallelFor;
      // A library indexes with each side of a shape, and allocates nothing.
      if (Api->Parameters.front().Form != SizeForm::Whole &&
          (Use.For != Purpose::LibraryCount ||
           Api->Parameters.front().Form != SizeForm::Shape)) {
        ByCall[Use.Call].push_back(std::move(Use));
        continue;
      }
      if (Api->Bits)
        convertAsDeclared(Use, *Call, *Api);
      if (Call->role() == Role::ParallelFor)
        feedLoopBody(Use, *Call);
      if (Use.Size->Type.Bits < 64)
        Use.WideApi = Api->wideName(Use.Api);
    }
    if (Call && Use.For == Purpose::LibraryCount) {
      Use.Size = cutTo(countedIn(*Call), Use.Size, *Call);
      if (!Api && iteratorOffset(*Call))
        Use.Api = "counting_iterator";
    }
    Plain.push_back(std::move(Use));
  }
  Graph.Sizes = std::move(Plain);

  for (auto &[Whole, Uses] : ByCall)
    if (std::optional<CallShape> Call = CallShape::of(Whole);
        Call && Call->Model->Sizes) {
      multiplySides(Uses, *Call, *Call->Model->Sizes);
      Graph.Sizes.push_back(Uses.front());
    }
  for (const NamedDecl *Definition : Graph.Definitions)
    if (const auto *Method = dyn_cast<CXXMethodDecl>(Definition))
      addResultSize(Method);
}

void completeLibrarySizes(ValueGraph &Graph) {
  Completion(Graph).run();
  describeGuesses(Graph);
}

} // namespace alloclint
