#include "extract/module/ModuleWriter.h"
#include "extract/Types.h"
#include "extract/library/IndexTypes.h"
#include "extract/library/ModelOf.h"
#include "extract/lower/CallShape.h"
#include "extract/lower/Effects.h"
#include "extract/module/Describe.h"
#include "extract/module/Routines.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace alloclint {

static bool isLiteral(const Value *V) {
  return V->Origin->Kind == Op::Known && V->Origin->Given.isPoint() &&
         !V->Origin->Variable;
}

/// See ComparisonEntry::IsEvidence.
bool ModuleWriter::isEvidence(const Comparison &C) const {
  if (!ReadMemory.empty())
    return true;
  if (C.ContinuesLoop)
    return !isLiteral(C.Right) || C.Right->Origin->Given.Hi > INT16_MAX;
  return !isLiteral(C.Left) && !isLiteral(C.Right) &&
         C.Left->Type.isInteger() && !Graph.isNarrow(C.Left);
}

std::vector<const Value *> ModuleWriter::findRoots(bool IsFragment) {
  std::vector<const Value *> Roots;
  Roots.reserve(Graph.Sizes.size());
  for (const SizeUse &Use : Graph.Sizes)
    Roots.push_back(Use.Size);
  for (const Launch &Each : Graph.Launches)
    llvm::append_range(Roots,
                       llvm::concat<Value *const>(Each.Grid, Each.Block));

  for (const Value *V : Graph.Values)
    if (V->Means == Meaning::Capacity || V->Means == Meaning::FreeMemory)
      ReadMemory.insert(V->Definition);
  for (const Comparison &C : Graph.Comparisons)
    if (isEvidence(C) || C.Left->Type.isInteger()) {
      Tests.push_back(&C);
      Roots.insert(Roots.end(), {C.Left, C.Right});
    }

  for (const Value *V : Graph.Values) {
    // The device's memory may be divided, or cut to 32 bits, with no size near.
    bool MayUseMemory = (V->Kind == Op::Div || V->Kind == Op::Convert) &&
                        V->Source && ReadMemory.contains(V->Definition);
    // The ledger has every integer step, and a fix asks about their operands.
    bool IsInteger =
        V->Source &&
        (V->Type.isInteger() ||
         (V->Kind == Op::Convert && V->Operands[0]->Type.isInteger())) &&
        (!isa<IntegerLiteral>(V->Source) || Lists.nameOf(V) != NoIndex);
    if (IsInteger || MayUseMemory ||
        (IsFragment && asCell(V) && Linkage.mattersElsewhere(*asCell(V))))
      Roots.push_back(V);
  }
  for (const HiddenWork &Each : Graph.Hidden)
    llvm::append_range(Roots, Each.Numbers);
  return Roots;
}

/// Any pointer may change the floats behind it, so their stores say nothing.
static ArrayRef<Value *> operandsOf(const Value *V) {
  const Cell *C = asCell(V);
  bool IsData = C && C->Open && C->Type.Floating &&
                !(isa_and_nonnull<VarDecl, FieldDecl>(C->Declaration) &&
                  isNumber(cast<ValueDecl>(C->Declaration)->getType()));
  return IsData ? ArrayRef<Value *>() : ArrayRef(V->Operands);
}

void ModuleWriter::keep(std::vector<const Value *> Work) {
  llvm::BitVector Kept(Graph.Values.size());
  while (!Work.empty()) {
    const Value *V = Work.back();
    Work.pop_back();
    if (!V || Kept[V->Id])
      continue;
    Kept.set(V->Id);
    llvm::append_range(Work, operandsOf(V));
    Work.insert(Work.end(), {V->Limit, V->Origin});
  }
  Nodes.assign(Graph.Values.size(), NoIndex);
  for (unsigned Id : Kept.set_bits()) {
    Nodes[Id] = Values.size();
    Values.push_back(Graph.Values[Id]);
  }
}

/// Whether V is narrow if each of the template's type parameters in it is.
static bool mayBeNarrow(const Value *V, const ValueGraph &Graph,
                        unsigned Depth = 0) {
  if (V->Type.Bits || !V->Source || Depth > 16)
    return Graph.isNarrow(V);
  if (computesInPlace(V->Kind))
    return V->Kind != Op::Convert &&
           llvm::all_of(V->Operands, [&](const Value *Each) {
             return mayBeNarrow(Each, Graph, Depth + 1);
           });
  return V->Source->getType().getNonReferenceType()->isTemplateTypeParmType();
}

/// Members, elements and globals can be zeroed with no store in the source.
static bool mayBeZero(const Cell &C) {
  const auto *Global = dyn_cast_or_null<VarDecl>(C.Declaration);
  if (C.IsMemory || !C.Shared)
    return C.IsMemory;
  return !Global || (Global->hasDefinition() != VarDecl::DeclarationOnly &&
                     !Global->getAnyInitializer());
}

void ModuleWriter::writeNode(const Value *V) {
  Node N;
  N.Kind = V->Kind;
  N.Compared = V->Compared;
  N.Means = V->Means;
  N.Axis = V->Axis;
  N.Enters = V->Enters;
  N.Crosses = V->Via.Crosses;
  N.Type = V->Type;
  // The sum of `i++` has no operator of its own that a cast could widen.
  N.Written = V->Source && !(V->IsStep && computesInPlace(V->Kind));
  N.Shared = V->Shared;
  N.Open = Linkage.isOpen(V);
  if (V->ReadFrom)
    N.Object = Objects.try_emplace(V->ReadFrom, Objects.size()).first->second;
  N.IsMemory = V->IsMemory;
  N.MayBeZero = asCell(V) && mayBeZero(*asCell(V));
  N.IsStep = V->IsStep;
  N.Is24 = V->Is24;
  N.IsShare = V->IsShare;
  N.IsParsed = V->IsParsed;
  if (V->Source) {
    N.IsNeverRun = V->Disabled || Graph.Instantiated.contains(V->Definition);
    N.Exempt =
        N.IsNeverRun || !V->Definition || inSystemHeader(V->Definition) ||
        (V->Kind == Op::Convert && V->Source->getType()->isEnumeralType());
    N.IsSizeof = isa<UnaryExprOrTypeTraitExpr>(V->Source);

    N.HasOpenType =
        V->Kind == Op::Mul && !V->Type.Bits && mayBeNarrow(V, Graph);
  }
  N.FirstOperand = Out.Operands.size();
  N.OperandCount = operandsOf(V).size();
  for (const Value *Operand : operandsOf(V))
    Out.Operands.push_back(nodeOf(Operand));
  N.Parent = nodeOf(V->Parent);
  N.Origin = V->Origin == V ? NoIndex : nodeOf(V->Origin);
  N.Limit = nodeOf(V->Limit);
  if (!asCell(V) && !(V->Given == V->Type.unknown()))
    N.Given = Lists.range(V->Given);
  N.Name = Lists.nameOf(V);
  N.Step = Lists.step(V->Via);
  N.Call = V->Via.Call && V->Via.Crosses != Crossing::Local ? V->Via.Call - 1
                                                            : NoIndex;
  N.Function = asCell(V) ? NoIndex : Lists.function(V->Function);
  Out.Nodes.push_back(N);

  if (std::optional<CellSymbol> S =
          asCell(V) ? Linkage.symbolOf(*asCell(V)) : std::nullopt) {
    S->Node = nodeOf(V);
    Out.Symbols.push_back(std::move(*S));
  }
  if (V->Means == Meaning::FreeMemory && V->Source)
    if (std::optional<Description> Query = describeQuery(V, Lists)) {
      Query->Node = nodeOf(V);
      Out.MemoryQueries.push_back(std::move(*Query));
    }
}

unsigned ModuleWriter::stretchOf(const Expr *Call) const {
  auto Found = Pointed.Stretches.find(Call);
  return Found == Pointed.Stretches.end() ? NoIndex : Found->second;
}

void ModuleWriter::writeFunctions(bool IsFragment) {
  for (const CallSite &Site : Graph.Calls)
    Out.Calls.push_back({Lists.function(Site.Caller),
                         Lists.function(Site.Callee), stretchOf(Site.Whole)});
  // A lambda may run if the function around it does.
  for (auto [Body, Around] : Pointed.Lambdas)
    Out.Calls.push_back({Lists.function(Around), Lists.function(Body)});

  llvm::DenseSet<const Decl *> Called;
  for (const Value *V : Graph.Values) {
    const Cell *C = asCell(V);
    if (!C)
      continue;
    const auto *F = dyn_cast_or_null<FunctionDecl>(C->Declaration);
    const auto *Global = dyn_cast_or_null<VarDecl>(C->Declaration);
    if (F && C->Index == Cell::Result && nodeOf(C) != NoIndex)
      Called.insert(F);
    if (unsigned Index =
            F && C->Index == Cell::Itself ? Lists.function(F) : NoIndex;
        Index != NoIndex)
      Out.Functions[Index].RunsUnseen = true;
    if (IsFragment && Global && !inSystemHeader(Global) && Lists.keyOf(Global))
      Out.Globals.push_back(
          {Lists.keyOf(Global),
           Lists.Files.position(Global->getLocation()).File,
           Global->hasDefinition() != VarDecl::DeclarationOnly});
  }
  llvm::DenseSet<const Decl *> CalledInSight;
  for (const CallSite &Site : Graph.Calls)
    CalledInSight.insert(Site.Callee->getCanonicalDecl());
  for (const NamedDecl *D : Graph.Definitions)
    if (const auto *F = dyn_cast<FunctionDecl>(D)) {
      unsigned Index = Lists.function(F);
      const auto *Method = dyn_cast<CXXMethodDecl>(F);
      // A library's template uses it, as std::sort does an operator<.
      Out.Functions[Index].RunsUnseen |=
          F->isUsed() &&
          (F->isOverloadedOperator() || isa<CXXConstructorDecl>(F)) &&
          !(Method && Method->isVirtual()) &&
          !CalledInSight.contains(F->getCanonicalDecl());
      if (Method)
        for (const CXXMethodDecl *Base : Method->overridden_methods())
          Out.Calls.push_back({Lists.function(Base), Index});
      Instruction Body = Called.contains(F->getCanonicalDecl())
                             ? routineOf(F, Lists)
                             : Instruction();
      Out.Functions[Index].Body = std::move(Body);
    }
  for (const Decl *Pattern : Graph.Instantiated)
    if (uint64_t Key = IsFragment && !inSystemHeader(Pattern)
                           ? Lists.keyOf(cast<NamedDecl>(Pattern))
                           : 0)
      Out.Instantiated.push_back(Key);
  llvm::sort(Out.Instantiated);
}

void ModuleWriter::writeLaunches() {
  for (const Launch &Each : Graph.Launches) {
    LaunchEntry Entry = {Each.Call ? Each.Call - 1 : NoIndex,
                         Lists.function(Each.Function),
                         {},
                         describeLaunch(Each, Lists)};
    for (const Value *Side : llvm::concat<Value *const>(Each.Grid, Each.Block))
      Entry.Sides.push_back(nodeOf(Side));
    for (auto [Axis, Side] : llvm::enumerate(Each.Grid))
      if (!isLiteral(Side) || Side->Origin->Given.Hi > UINT16_MAX) {
        Sink &New = Out.Sinks.emplace_back(
            Sink{nodeOf(Side), Axis ? Purpose::GridYZ : Purpose::GridX,
                 Measure::Elements, 0, "", Lists.Files.position(Each.Where)});
        New.Function = Lists.function(Side->Function);
      }
    Out.Launches.push_back(std::move(Entry));
  }
  // Which of them are a grid's, and not a block's, shows after linking.
  for (const Value *V : Graph.Values)
    if (const Cell *Side = asCell(V);
        Side && (Side->Part == "y" || Side->Part == "z"))
      for (const Value *Stored : Side->Operands)
        if (Stored->Kind == Op::Copy && Stored->Source &&
            nodeOf(Stored) != NoIndex)
          Out.Nodes[nodeOf(Stored)].Axis = Side->Part == "y" ? 1 : 2;
}

void ModuleWriter::writeBlindSpots() {
  auto Add = [&](SourceLocation Where, const FunctionDecl *In,
                 const FunctionDecl *Callee,
                 ArrayRef<Value *> Numbers) -> BlindSpot & {
    BlindSpot &New =
        Out.BlindSpots.emplace_back(BlindSpot{Lists.Files.position(Where),
                                              Lists.function(In),
                                              Lists.function(Callee),
                                              {}});
    for (const Value *V : Numbers)
      if (V->Type.isInteger() && nodeOf(V) != NoIndex)
        New.Numbers.push_back(nodeOf(V));
    return New;
  };
  for (const HiddenWork &Each : Graph.Hidden) {
    BlindSpot &New = Add(Each.Where, Each.Function, nullptr, Each.Numbers);
    New.What = Each.What;
    New.TakesObjects = Each.TakesObjects;
  }
  auto IsObject = [](const Expr *Argument) {
    return !isNumber(Argument->getType()) &&
           !isa<StringLiteral>(Argument->IgnoreParenCasts());
  };
  for (const CallSite &Site : Graph.Calls) {
    const FunctionDecl *Body = Site.Callee->getDefinition();
    const auto *Method = dyn_cast<CXXMethodDecl>(Site.Callee);
    const bool IsRead = Body && (Graph.Definitions.contains(Body) ||
                                 !Body->getBody() || Body->isTrivial() ||
                                 (Method && Method->getParent()->isLambda()));
    if (!IsRead && !Site.Callee->isPureVirtual())
      Add(Site.Whole->getExprLoc(), Site.Caller, Site.Callee, Site.Numbers)
          .TakesObjects = Site.Self || llvm::any_of(Site.Arguments, IsObject);
  }
}

static uint8_t editionOf(const SizeUse &Use, const ASTContext &Context) {
  std::optional<CallShape> Call =
      Use.Call ? CallShape::of(Use.Call) : std::nullopt;
  // Offsets of iterators have no entry in a model, and came with edition 2.
  if (Call && iteratorOffset(*Call))
    return 2;
  const FunctionModel *Model = Call ? functionModel(*Call, Context) : nullptr;
  return Model && Model->Sizes ? Model->Sizes->Edition : 0;
}

void ModuleWriter::writeSinks() {
  for (const SizeUse &Use : Graph.Sizes) {
    Sink &New = Out.Sinks.emplace_back(
        Sink{nodeOf(Use.Size),
             Use.For == Purpose::HostAlloc && !Graph.UsesGpu
                 ? Purpose::PlainHostAlloc
                 : Use.For,
             Use.Counts,
             Use.Counts == Measure::Bytes || Use.Counts == Measure::RowBytes
                 ? 1
                 : Use.UnitBytes,
             Use.Api.str(), Lists.Files.position(Use.Where),
             Use.For == Purpose::DeviceAlloc &&
                 Lists.isSuppressed(Use.Where, Check::AllFreeMemory),
             Use.WideApi, Use.Guess});
    New.Function = Lists.function(Use.Size->Function);
    New.Stretch = stretchOf(Use.Call);
    New.Edition = editionOf(Use, Graph.Context);
    if (std::optional<Description> Shown =
            Use.For == Purpose::Subscript && Use.Size->Source
                ? describeSubscript(Use.Size, Lists)
                : std::nullopt) {
      Shown->Node = New.Node;
      New.Shown = Out.Subscripts.size();
      Out.Subscripts.push_back(std::move(*Shown));
    }
    // A nested class, such as `aligned_storage::type`, has no name to go by.
    if (const RecordDecl *Class =
            Use.Element.isNull() ? nullptr : Use.Element->getAsRecordDecl();
        !Use.Element.isNull() && Use.UnitBytes > 0 &&
        !(Class && Class->getDeclContext()->isRecord())) {
      PrintingPolicy Short = Graph.Context.getPrintingPolicy();
      Short.SuppressScope = Short.SuppressTagKeyword = true;
      New.Element =
          Use.Element.getCanonicalType().getUnqualifiedType().getAsString(
              Short);
    }
  }
  for (auto [Size, Holder] : Pointed.Buffers)
    // The `sizeof(T)` of `calloc(n, sizeof(T))` is no buffer of its own.
    if (const SizeUse &Use = Graph.Sizes[Size];
        Use.Counts != Measure::Elements || Use.UnitBytes > 0 ||
        !isLiteral(Use.Size))
      Out.Buffers.Uses.push_back({Size, Holder});
  for (const Comparison *C : Tests)
    Out.Comparisons.push_back({nodeOf(C->Left), nodeOf(C->Right),
                               Lists.Files.position(C->Where), C->ContinuesLoop,
                               isEvidence(*C)});
}

/// Sorted, and each once however many instantiations or expansions it has.
std::vector<Position> ModuleWriter::spellingsOf(ArrayRef<SourceLocation> All) {
  const SourceManager &Sources = Graph.Context.getSourceManager();
  std::vector<Position> Places;
  for (SourceLocation Where : All)
    if (Position At = Lists.Files.position(Sources.getSpellingLoc(Where));
        At.isValid())
      Places.push_back(At);
  auto Key = [](const Position &At) { return std::pair(At.File, At.Offset); };
  llvm::sort(Places, [&](auto &A, auto &B) { return Key(A) < Key(B); });
  Places.erase(
      llvm::unique(Places, [&](auto &A, auto &B) { return Key(A) == Key(B); }),
      Places.end());
  return Places;
}

void ModuleWriter::writeSizeCalls() {
  const SourceManager &Sources = Graph.Context.getSourceManager();
  std::vector<SourceLocation> Names = Graph.SizeCalls;
  // A macro such as cuMemAlloc only renames; the call is where that is used.
  for (SourceLocation &Name : Names)
    while (Name.isMacroID() &&
           Sources.isInSystemHeader(Sources.getSpellingLoc(Name)))
      Name = Sources.getImmediateMacroCallerLoc(Name);
  Out.SizeCalls = spellingsOf(Names);
}

void ModuleWriter::writeKernels() {
  std::vector<SourceLocation> Braces;
  for (const NamedDecl *D : Graph.Definitions) {
    const Stmt *Body = D->hasAttr<CUDAGlobalAttr>() ? D->getBody() : nullptr;
    // For a body that it gave up on, Clang makes one that ends where it starts.
    if (Body && Body->getBeginLoc() != Body->getEndLoc())
      Braces.push_back(Body->getBeginLoc());
  }
  Out.Kernels = spellingsOf(Braces);
}

static ModuleSettings settingsOf(const Options &Given) {
  ModuleSettings Result = {0,
                           {},
                           Given.Assumptions,
                           Given.DeviceBytes,
                           Given.Fixes,
                           Given.KeepsLedger || !Given.Assumptions.empty() ||
                               Given.listsSites(),
                           Given.listsSites()};
  for (Check C : AllChecks) {
    Result.Enabled |= Given[C].Enabled ? bitOf(C) : 0;
    Result.MinimumRisk.push_back(Given[C].MinimumRisk);
  }
  return Result;
}

/// What `checked_fread(header, ...)` reads comes from a file, as with fread.
static void traceOutputs(ValueGraph &Graph) {
  for (const CallSite &Site : Graph.Calls)
    for (auto [Index, Argument] : llvm::enumerate(Site.Arguments)) {
      const Expr *Target = Argument && Argument->getType()->isVoidPointerType()
                               ? Argument->IgnoreParenCasts()
                               : nullptr;
      if (const Expr *Object = Target ? addressOperand(Target) : nullptr)
        Target = Object->IgnoreParens();
      const auto *Name = dyn_cast_or_null<DeclRefExpr>(Target);
      const auto *Access = dyn_cast_or_null<MemberExpr>(Target);
      const ValueDecl *Filled = Name     ? Name->getDecl()
                                : Access ? Access->getMemberDecl()
                                         : nullptr;
      if (isa_and_nonnull<VarDecl, FieldDecl>(Filled) &&
          Graph.cellOf(Filled)->Enters == InputOrigin::Unknown)
        Graph.cellOf(Filled)->Enters =
            Graph.cellOf(Site.Callee, static_cast<int>(Index))->Enters;
    }
}

void ModuleWriter::write(const Options &Settings, bool IsFragment) {
  Lists.Files.indexOf(Graph.Context.getSourceManager().getMainFileID());
  Out.Settings = settingsOf(Settings);
  // The command puts these in before linking, so a new one parses nothing
  // again.
  if (IsFragment) {
    Out.Settings.Assumptions.clear();
    Out.Settings.DeviceBytes = 0;
    Out.Settings.ListsSites = false;
  }
  Out.UsesGpu = Graph.UsesGpu;
  Out.HasMain = Graph.HasMain;
  Out.IsHip = Graph.Context.getLangOpts().HIP;
  Out.SizeBits = Graph.SizeBits;
  // `fread(&config, ...)` sets members that this unit may never name.
  for (const NamedDecl *D : Graph.Declarations)
    if (const auto *F = dyn_cast<FieldDecl>(D);
        F && IsFragment && Graph.OpenRecords.contains(F->getParent()))
      Graph.cellOf(F);

  traceOutputs(Graph);
  Pointed = readPointers(Graph, Lists);
  keep(findRoots(IsFragment));
  for (const Value *V : Values)
    writeNode(V);
  writeFunctions(IsFragment);
  writeSinks();
  writeLaunches();
  writeBlindSpots();
  writeSizeCalls();
  writeKernels();
  if (IsFragment)
    Out.LostNames = Syntax.lostNames();
}

} // namespace alloclint
