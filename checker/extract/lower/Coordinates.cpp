#include "extract/lower/Coordinates.h"
#include "extract/library/ModelOf.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace alloclint {

/// These are fixed by the programming model.
static constexpr Number MaxBlockSize = 1024, MaxGridX = INT32_MAX,
                        MaxGridYZ = 65535;

static bool isCoordinate(Meaning Which) {
  return llvm::is_contained({Meaning::ThreadIdx, Meaning::BlockIdx,
                             Meaning::BlockDim, Meaning::GridDim},
                            Which);
}

static std::optional<Meaning> builtinMeaning(const Expr *E) {
  E = E->IgnoreParenImpCasts();
  if (const auto *Opaque = dyn_cast<OpaqueValueExpr>(E);
      Opaque && Opaque->getSourceExpr())
    E = Opaque->getSourceExpr()->IgnoreParenImpCasts();
  const auto *Name = dyn_cast<DeclRefExpr>(E);
  const auto *V = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
  // Host code has variables with these names too, for a launch's dimensions.
  if (!V || !V->isFileVarDecl() || !V->getType().isConstQualified() ||
      !isGlobalName(V) || (V->hasInit() && !inSystemHeader(V)))
    return std::nullopt;
  const NumberModel *Model = numberModel(V);
  return Model && isCoordinate(Model->Means) ? std::optional(Model->Means)
                                             : std::nullopt;
}

static std::optional<uint8_t> axisNamed(StringRef Name) {
  size_t Axis =
      Name.size() == 1 ? StringRef("xyz").find(Name) : StringRef::npos;
  return Axis == StringRef::npos ? std::nullopt : std::optional<uint8_t>(Axis);
}

Value *Coordinates::coordinate(Meaning Which, uint8_t Axis, const Expr *E) {
  bool OfGrid = Which == Meaning::BlockIdx || Which == Meaning::GridDim;
  bool IsIndex = Which == Meaning::ThreadIdx || Which == Meaning::BlockIdx;
  Number Count = OfGrid ? (Axis == 0 ? MaxGridX : MaxGridYZ) : MaxBlockSize;
  if (!OfGrid && Axis == 2 && !Context.getLangOpts().HIP)
    Count = 64;
  NumberType Type = numberType(Context.UnsignedIntTy, Context);
  auto &[First, At] = Reads[{P.CurrentFunction, Which, Axis}];
  if (!At)
    At = Known.temporary();
  Value *V = nullptr;
  if (Value *Guarded = Known.get(At)) {
    V = P.make(Op::Copy, Type, nullptr, {Guarded});
    V->Source = E;
  } else {
    V = P.make(Op::Known, Type, E);
    V->Given = IsIndex ? Interval{0, Count - 1} : Interval{1, Count};
    V->Enters = InputOrigin::Hardware;
    V->Means = Which;
    V->Axis = Axis;
    // Every read in one thread gives the same number.
    First = First ? First : V;
    V->Origin = First;
  }
  V->Accessed = At;
  return V;
}

Operand Coordinates::coordinates(Meaning Which, QualType Type) {
  Operand Object = Memory.temporary(Type);
  const RecordDecl *Record = recordOf(Type);
  if (isPlainLibraryRecord(Record))
    for (const FieldDecl *Field : Record->getDefinition()->fields())
      if (std::optional<uint8_t> Axis = axisNamed(nameOf(Field)))
        Memory.write(Memory.member(Object, Field),
                     coordinate(Which, *Axis, nullptr));
  return Object;
}

std::optional<Operand> Coordinates::builtinVariable(const Expr *E) {
  const Expr *Written = E;
  // Clang's and HIP's headers make `.x` a property, or an object that converts
  // to a number.
  if (const auto *Property = dyn_cast<PseudoObjectExpr>(E))
    Written = Property->getSyntacticForm()->IgnoreParens();
  else if (const auto *Call = dyn_cast<CXXMemberCallExpr>(E);
           Call && isa_and_nonnull<CXXConversionDecl>(Call->getMethodDecl()))
    Written = Call->getImplicitObjectArgument()->IgnoreParenImpCasts();

  const Expr *Base = Written;
  std::optional<uint8_t> Axis;
  if (const auto *Member = dyn_cast<MemberExpr>(Written)) {
    Base = Member->getBase();
    Axis = axisNamed(nameOf(Member->getMemberDecl()));
  } else if (const auto *Property = dyn_cast<MSPropertyRefExpr>(Written)) {
    Base = Property->getBaseExpr();
    Axis = axisNamed(nameOf(Property->getPropertyDecl()));
  }
  std::optional<Meaning> Which = builtinMeaning(Base);
  if (!Which || (Base != Written && !Axis))
    return std::nullopt;
  return Axis ? Operand::of(coordinate(*Which, *Axis, E))
              : coordinates(*Which, exprType(E));
}

std::optional<Operand> Coordinates::builtinCall(const CallShape &Call) {
  const Expr *E = Call.Whole;
  if (bool IsRank = Call.role() == Role::GridRank;
      IsRank || Call.role() == Role::GridSize) {
    // As in a grid of one dimension, which is how these are nearly always used.
    auto Wide = [&](Meaning Which) {
      return convert(coordinate(Which, 0, nullptr), typeOf(E), nullptr);
    };
    Value *Threads =
        P.make(Op::Mul, typeOf(E), nullptr,
               {Wide(IsRank ? Meaning::BlockIdx : Meaning::GridDim),
                Wide(Meaning::BlockDim)});
    if (IsRank)
      Threads = P.make(Op::Add, typeOf(E), nullptr,
                       {Threads, Wide(Meaning::ThreadIdx)});
    return Operand::of(P.make(Op::Copy, typeOf(E), E, {Threads}));
  }
  if (!Call.Model || !Call.Model->Result ||
      !isCoordinate(Call.Model->Result->Means))
    return std::nullopt;
  Meaning Which = Call.Model->Result->Means;
  if (recordOf(exprType(E)))
    return coordinates(Which, exprType(E));
  // The side is the end of the name, or else the argument.
  std::optional<uint8_t> Axis = axisNamed(Call.Name.rsplit('_').second);
  if (!Axis && Call.Arguments.size() == 1)
    if (const auto *Written =
            dyn_cast<IntegerLiteral>(Call.Arguments[0]->IgnoreImpCasts()))
      Axis = Written->getValue().getLimitedValue(2);
  if (!Axis)
    return std::nullopt;
  return Operand::of(convert(coordinate(Which, *Axis, E), typeOf(E), E));
}

} // namespace alloclint
