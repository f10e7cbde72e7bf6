// Numbers that the hardware supplies and bounds: a thread's coordinates, and
// the properties of a device.

#include "extract/lower/Lowering.h"
#include "llvm/ADT/StringSwitch.h"

using namespace clang;

namespace alloclint {

/// Several times what any GPU has, yet small enough that the number of threads
/// on a device can be multiplied by a hundred.
static constexpr Number MaxProcessors = 1024, MaxThreadsPerProcessor = 4096,
                        MaxBlocksPerProcessor = 128, MaxDevices = 4096,
                        MaxMemory = 1LL << 48;
/// These are fixed by the programming model.
static constexpr Number MaxBlockSize = 1024, MaxGridX = INT32_MAX,
                        MaxGridYZ = 65535;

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
  return llvm::StringSwitch<std::optional<Meaning>>(nameOf(V))
      .Case("threadIdx", Meaning::ThreadIdx)
      .Case("blockIdx", Meaning::BlockIdx)
      .Case("blockDim", Meaning::BlockDim)
      .Case("gridDim", Meaning::GridDim)
      .Default(std::nullopt);
}

static std::optional<uint8_t> axisNamed(StringRef Name) {
  size_t Axis = Name.size() == 1 ? StringRef("xyz").find(Name) : StringRef::npos;
  return Axis == StringRef::npos ? std::nullopt : std::optional<uint8_t>(Axis);
}

Value *Lowering::hardware(const Expr *E, NumberType Type, Interval Range) {
  Value *V = P.make(Op::Known, Type, E);
  V->Given = Range;
  V->Enters = InputOrigin::Hardware;
  return V;
}

Value *Lowering::coordinate(Meaning Which, uint8_t Axis, const Expr *E) {
  bool OfGrid = Which == Meaning::BlockIdx || Which == Meaning::GridDim;
  bool IsIndex = Which == Meaning::ThreadIdx || Which == Meaning::BlockIdx;
  Number Count = OfGrid ? (Axis == 0 ? MaxGridX : MaxGridYZ) : MaxBlockSize;
  if (!OfGrid && Axis == 2 && !Context.getLangOpts().HIP)
    Count = 64;
  NumberType Type = numberType(Context.UnsignedIntTy, Context);
  auto &[First, At] = Coordinates[{P.CurrentFunction, Which, Axis}];
  if (!At)
    At = Known.temporary();
  Value *V = nullptr;
  if (Value *Guarded = Known.get(At)) {
    V = P.make(Op::Copy, Type, nullptr, {Guarded});
    V->Source = E;
  } else {
    V = hardware(E, Type, IsIndex ? Interval{0, Count - 1} : Interval{1, Count});
    V->Means = Which;
    V->Axis = Axis;
    // Every read in one thread gives the same number.
    First = First ? First : V;
    V->Origin = First;
  }
  V->Accessed = At;
  return V;
}

Operand Lowering::coordinates(Meaning Which, QualType Type) {
  Operand Object = temporary(Type);
  const RecordDecl *Record = recordOf(Type);
  if (isPlainLibraryRecord(Record))
    for (const FieldDecl *Field : Record->getDefinition()->fields())
      if (std::optional<uint8_t> Axis = axisNamed(nameOf(Field)))
        write(member(Object, Field), coordinate(Which, *Axis, nullptr));
  return Object;
}

std::optional<Operand> Lowering::builtinVariable(const Expr *E) {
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

/// The functions behind HIP's hipThreadIdx_x, and cooperative groups.
std::optional<Operand> Lowering::builtinCall(const CallShape &Call) {
  const Expr *E = Call.Whole;
  StringRef Name = Call.Name;
  if (Name.consume_front("__hip_get_") || Name.consume_front("__ockl_get_")) {
    std::optional<uint8_t> Axis = axisNamed(Name.rsplit('_').second);
    if (Axis)
      Name = Name.rsplit('_').first;
    else if (const auto *Which = Call.Arguments.size() == 1
                                     ? dyn_cast<IntegerLiteral>(
                                           Call.Arguments[0]->IgnoreImpCasts())
                                     : nullptr)
      Axis = Which->getValue().getLimitedValue(2);
    auto Which = llvm::StringSwitch<std::optional<Meaning>>(Name)
                     .Case("thread_idx", Meaning::ThreadIdx)
                     .Case("local_id", Meaning::ThreadIdx)
                     .Case("block_idx", Meaning::BlockIdx)
                     .Case("group_id", Meaning::BlockIdx)
                     .Case("block_dim", Meaning::BlockDim)
                     .Case("local_size", Meaning::BlockDim)
                     .Case("grid_dim", Meaning::GridDim)
                     .Case("num_groups", Meaning::GridDim)
                     .Default(std::nullopt);
    if (!Which || !Axis)
      return std::nullopt;
    return Operand::of(convert(coordinate(*Which, *Axis, E), typeOf(E), E));
  }
  if (Call.Library != "cooperative_groups" || !Call.Self)
    return std::nullopt;

  StringRef Group = nameOf(recordOf(Call.SelfType));
  bool IsRank = Name == "thread_rank" || Name == "meta_group_rank";
  bool IsSize =
      Name == "size" || Name == "num_threads" || Name == "meta_group_size";
  if (Group == "grid_group" && (IsRank || IsSize)) {
    // As in a grid of one dimension, which is how these are nearly always used.
    auto Wide = [&](Meaning Which) {
      return convert(coordinate(Which, 0, nullptr), typeOf(E), nullptr);
    };
    Value *Before = P.make(Op::Mul, typeOf(E), nullptr,
                           {Wide(IsRank ? Meaning::BlockIdx : Meaning::GridDim),
                            Wide(Meaning::BlockDim)});
    if (IsRank)
      Before =
          P.make(Op::Add, typeOf(E), nullptr, {Before, Wide(Meaning::ThreadIdx)});
    return Operand::of(P.make(Op::Copy, typeOf(E), E, {Before}));
  }
  if (!Group.contains("thread_block") && Group != "coalesced_group")
    return std::nullopt;
  if (IsRank || IsSize) {
    const auto *Tile =
        dyn_cast<ClassTemplateSpecializationDecl>(recordOf(Call.SelfType));
    Interval Count = {1, MaxBlockSize};
    if (Tile && !Name.starts_with("meta") && Tile->getTemplateArgs().size() &&
        Tile->getTemplateArgs()[0].getKind() == TemplateArgument::Integral)
      Count = Interval::point(static_cast<Number>(
          Tile->getTemplateArgs()[0].getAsIntegral().getLimitedValue()));
    return Operand::of(
        hardware(E, typeOf(E), IsRank ? Interval{0, Count.Hi - 1} : Count));
  }
  auto Which = llvm::StringSwitch<std::optional<Meaning>>(Name)
                   .Case("thread_index", Meaning::ThreadIdx)
                   .Case("group_index", Meaning::BlockIdx)
                   .Case("group_dim", Meaning::BlockDim)
                   .Case("dim_threads", Meaning::BlockDim)
                   .Default(std::nullopt);
  return Which ? std::optional(coordinates(*Which, exprType(E))) : std::nullopt;
}

static std::optional<Number> propertyLimit(StringRef Property) {
  return llvm::StringSwitch<std::optional<Number>>(Property)
      .Case("multiProcessorCount", MaxProcessors)
      .Case("warpSize", 64)
      .Case("major", 128)
      .Case("minor", 128)
      .Case("maxThreadsPerBlock", 2 * MaxBlockSize)
      .Case("maxThreadsDim", 2 * MaxBlockSize)
      .Case("maxThreadsPerMultiProcessor", MaxThreadsPerProcessor)
      .Case("maxBlocksPerMultiProcessor", MaxBlocksPerProcessor)
      .Case("numRegs", 1024)
      .StartsWith("regsPer", 1 << 20)
      .StartsWith("sharedMemPer", 1 << 22)
      .Case("sharedSizeBytes", 1 << 22)
      .Case("maxDynamicSharedSizeBytes", 1 << 22)
      .Case("totalConstMem", 1 << 22)
      .EndsWith("Alignment", 4096)
      .Case("totalGlobalMem", MaxMemory)
      .Default(std::nullopt);
}

std::optional<Operand> Lowering::deviceProperty(const FieldDecl *F,
                                                const Expr *E) {
  StringRef Record = nameOf(F->getParent());
  QualType Type = innermostType(F->getType());
  if ((Record != "cudaDeviceProp" && !Record.starts_with("hipDeviceProp") &&
       Record != "cudaFuncAttributes" && Record != "hipFuncAttributes") ||
      !isNumber(Type) || Type->isAnyCharacterType())
    return std::nullopt;
  NumberType Held = numberType(Type, Context);
  std::optional<Number> Limit = propertyLimit(nameOf(F));
  bool IsArray = F->getType()->isArrayType();
  Value *Property = hardware(IsArray ? nullptr : E, Held,
                             Limit ? Interval{1, *Limit} : Held.unknown());
  if (nameOf(F) == "totalGlobalMem")
    Property->Means = Meaning::Capacity;
  if (!IsArray)
    return Operand::of(Property);
  Cell *Elements = P.makeCell(Type);
  Elements->Operands.push_back(Property);
  return Operand{Elements};
}

/// The most that cudaDeviceGetAttribute reports for the attribute E, if small.
static std::optional<Number> attributeLimit(const Expr *E) {
  const auto *Which = dyn_cast<DeclRefExpr>(E->IgnoreParenImpCasts());
  std::string Name = Which ? nameOf(Which->getDecl()).lower() : "";
  llvm::erase(Name, '_');
  auto Says = [&](StringRef Part) { return StringRef(Name).contains(Part); };
  if (Says("multiprocessorcount"))
    return MaxProcessors;
  if (Says("warp") || Says("computecapability") || Says("blocksper"))
    return MaxBlocksPerProcessor;
  if (Says("threads") || Says("blockdim") || StringRef(Name).ends_with("count"))
    return MaxThreadsPerProcessor;
  if (Says("sharedmemory") || Says("registers") || Says("constantmemory"))
    return 1 << 22;
  return std::nullopt;
}

/// The most that a query stores through each of its first arguments.
static SmallVector<std::pair<Number, Meaning>, 2>
queryResults(const CallShape &Call) {
  StringRef Name = nameAsWritten(Call.Name);
  if (!Call.IsGlobal || (!Name.consume_front("cuda") &&
                         !Name.consume_front("cu") && !Name.consume_front("hip")))
    return {};
  if (Name == "MemGetInfo")
    return {{MaxMemory, Meaning::FreeMemory}, {MaxMemory, Meaning::Capacity}};
  if (Name == "DeviceTotalMem")
    return {{MaxMemory, Meaning::Capacity}};
  if (Name == "GetDeviceCount" || Name == "DeviceGetCount")
    return {{MaxDevices, Meaning::Plain}};
  if (Name.starts_with("OccupancyMaxActiveBlocks"))
    return {{MaxBlocksPerProcessor, Meaning::Plain}};
  if (Name.starts_with("OccupancyMaxPotentialBlockSize"))
    return {{MaxProcessors * MaxBlocksPerProcessor, Meaning::Plain},
            {MaxBlockSize, Meaning::Plain}};
  if (Name == "DeviceGetAttribute" && Call.Arguments.size() == 3)
    if (std::optional<Number> Limit = attributeLimit(Call.Arguments[1]))
      return {{*Limit, Meaning::Plain}};
  return {};
}

bool Lowering::deviceQuery(const CallShape &Call) {
  auto Results = queryResults(Call);
  if (Results.empty())
    return false;
  for (auto [Index, Written] : llvm::enumerate(Call.Arguments)) {
    // Asking about a kernel does not call it.
    if (functionIn(Written))
      continue;
    const Expr *Direct = addressOperand(Written->IgnoreParenCasts());
    Operand Target = lower(Direct ? Direct : Written);
    if (!exprType(Written)->isPointerType() || Index >= Results.size())
      continue;
    Value *Reported = hardware(
        Call.Whole, numberType(exprType(Written)->getPointeeType(), Context),
        {0, Results[Index].first});
    Reported->Means = Results[Index].second;
    write(Direct ? Target : pointee(Target), Reported);
  }
  return true;
}

} // namespace alloclint
