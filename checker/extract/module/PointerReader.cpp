#include "extract/module/PointerReader.h"
#include "extract/LambdaBodies.h"
#include "extract/Types.h"
#include "extract/library/Accessors.h"
#include "extract/library/IndexTypes.h"
#include "extract/library/ModelOf.h"
#include "extract/lower/CallShape.h"
#include "extract/module/Holders.h"
#include "extract/module/Releases.h"
#include "support/Stack.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace alloclint {

namespace {

/// Each method that takes an expression reads all of it, and returns its
/// holder.
class PointerReader {
public:
  PointerReader(ValueGraph &Graph, Tables &Lists);

  void readUnit(const NamedDecl *D);

  PointerFacts Found;

private:
  void readBody(const FunctionDecl *F);
  void statement(const Stmt *S);
  void branch(const Stmt *S);
  void endStretch() {
    Stretch = ++Stretches;
    ++Frees;
  }
  unsigned read(const Expr *E);
  unsigned dispatch(const Expr *E);
  unsigned binary(const BinaryOperator *E);
  unsigned initializerList(const InitListExpr *E);
  unsigned element(unsigned Pointer, const Expr *E);
  void lambda(const LambdaExpr *E);
  void bindMethod(const Expr *Target, const Expr *Stored);

  unsigned call(const CallShape &Call);
  unsigned followedCall(ArrayRef<const CallSite *> Sites);
  unsigned libraryCall(const CallShape &Call);
  unsigned sizedCall(const CallShape &Call, ArrayRef<unsigned> Sizes,
                     unsigned Self, ArrayRef<unsigned> Arguments);
  unsigned target(const Expr *Pointer, unsigned Itself);
  void addSubscript(unsigned Pointer, const Expr *Base, const Expr *Index,
                    QualType Element, const Expr *Whole);

  QualType typeOf(const Expr *E) const { return exprType(E, Graph.Context); }

  ValueGraph &Graph;
  Holders Held;
  ReleaseFinder Releases;
  using InUnit = std::pair<const NamedDecl *, const Expr *>;
  llvm::DenseMap<InUnit, Value *> Values;
  /// A launch through a pointer has a site for each kernel that it may run.
  llvm::DenseMap<std::pair<const FunctionDecl *, const Expr *>,
                 SmallVector<const CallSite *, 1>>
      Calls;
  llvm::DenseMap<const Expr *, SmallVector<unsigned, 1>> SizesOf;
  /// The holder of the `x` in each `&x`.
  llvm::DenseMap<const Expr *, unsigned> Addressed;
  /// The holders of the accessors whose offsets are recorded. One subscript
  /// stands for all of them.
  llvm::DenseSet<unsigned> Accessors;

  const NamedDecl *Definition = nullptr;
  const FunctionDecl *Function = nullptr;
  unsigned Stretch = 0, Stretches = 0, Frees = 0;
};

PointerReader::PointerReader(ValueGraph &Graph, Tables &Lists)
    : Graph(Graph), Held(Lists) {
  for (Value *V : Graph.Values)
    if (V->Source && !(V->IsStep && computesInPlace(V->Kind)))
      Values.try_emplace({V->Definition, V->Source}, V);
  for (const CallSite &Site : Graph.Calls)
    Calls[{Site.Caller, Site.Whole}].push_back(&Site);
  for (auto [Index, Use] : llvm::enumerate(Graph.Sizes))
    if (Use.Call)
      SizesOf[Use.Call].push_back(Index);
}

/// The variable or member that a pointer expression starts from, for messages.
StringRef nameIn(const Expr *E) {
  for (unsigned Depth = 0; E && Depth < 8; ++Depth) {
    E = E->IgnoreParenCasts();
    if (const auto *Name = dyn_cast<DeclRefExpr>(E);
        Name && isa<VarDecl>(Name->getDecl()))
      return nameOf(Name->getDecl());
    if (const auto *Access = dyn_cast<MemberExpr>(E);
        Access && isa<FieldDecl>(Access->getMemberDecl()))
      return nameOf(Access->getMemberDecl());
    E = E->child_begin() == E->child_end()
            ? nullptr
            : dyn_cast_or_null<Expr>(*E->child_begin());
  }
  return "the buffer";
}

void PointerReader::addSubscript(unsigned Pointer, const Expr *Base,
                                 const Expr *Index, QualType Element,
                                 const Expr *Whole) {
  Value *V = nullptr;
  while (Index && !(V = Values.lookup({Definition, Index}))) {
    bool Wraps =
        isa<ParenExpr, ImplicitCastExpr, FullExpr, MaterializeTemporaryExpr>(
            Index);
    Index = Wraps ? cast<Expr>(*Index->child_begin()) : nullptr;
  }
  if (!V || V->Kind == Op::Known ||
      typeOf(Base->IgnoreParenImpCasts())->isArrayType())
    return;
  // `tensors[i]` picks a tensor, and indexes none of their buffers.
  const RecordDecl *Picked =
      Element.isNull() ? nullptr : Element->getAsRecordDecl();
  if (Pointer != NoIndex &&
      !(Picked && containedType(Element).isNull() &&
        !isPlainLibraryRecord(Picked) && inModelledNamespace(Picked) &&
        Held.carries(Element) && !typeOf(Base)->isPointerType()))
    Found.Buffers.emplace_back(Graph.Sizes.size(), Pointer);
  Graph.Sizes.push_back({V, Purpose::Subscript, Measure::Elements,
                         sizeInBytes(Element, Graph.Context), nameIn(Base),
                         Whole->getExprLoc()});
  Graph.Sizes.back().Element = Element;
}

/// What E, which is `*p` or `p[i]`, holds.
unsigned PointerReader::element(unsigned Pointer, const Expr *E) {
  QualType Type = typeOf(E);
  // An array of objects shares their holder, and so does a pointer to one.
  return Held.isPointerLike(Type) ? Held.pointee(Pointer) : Pointer;
}

/// In C, `layer.forward = forward_pool` makes a method of the function: its
/// parameter of the layer's type is given this very object.
void PointerReader::bindMethod(const Expr *Target, const Expr *Stored) {
  const auto *Access = dyn_cast<MemberExpr>(Target->IgnoreParens());
  const auto *Name = dyn_cast<DeclRefExpr>(Stored->IgnoreParenImpCasts());
  const auto *F = Name ? dyn_cast<FunctionDecl>(Name->getDecl()) : nullptr;
  if (!Access || !F ||
      !isa<DeclRefExpr>(Access->getBase()->IgnoreParenImpCasts()))
    return;
  for (auto [Index, Parameter] : llvm::enumerate(F->parameters()))
    if (recordOf(innermostType(Parameter->getType())) ==
        Access->getMemberDecl()->getDeclContext())
      Held.move(read(Access->getBase()), Held.slot(F, static_cast<int>(Index)),
                {});
}

unsigned PointerReader::binary(const BinaryOperator *E) {
  const Expr *Left = E->getLHS(), *Right = E->getRHS();
  unsigned First = read(Left), Second = read(Right);
  if (E->getOpcode() == BO_Assign) {
    // In a template, `to[i] = from[i]` most likely copies a number.
    if (Held.carries(typeOf(Left)) &&
        !(isa<ArraySubscriptExpr>(Left) && Left->isTypeDependent() &&
          !typeOf(Left)->isPointerType()))
      Held.move(Second, First, typeOf(Left));
    bindMethod(Left, Right);
    return First;
  }
  bool Offsets = E->isAdditiveOp() || E->getOpcode() == BO_AddAssign ||
                 E->getOpcode() == BO_SubAssign;
  if (Offsets && typeOf(Right)->isPointerType()) {
    std::swap(Left, Right);
    std::swap(First, Second);
  }
  if (Offsets && typeOf(Left)->isPointerType() &&
      !typeOf(Right)->isPointerType())
    addSubscript(First, Left, Right, typeOf(Left)->getPointeeType(), E);
  return Offsets ? First : E->isCommaOp() ? Second : NoIndex;
}

unsigned PointerReader::initializerList(const InitListExpr *E) {
  QualType Type = typeOf(E);
  const RecordDecl *Record = Type->getAsRecordDecl();
  unsigned Whole = Held.carries(Type) ? Held.make() : NoIndex;
  SmallVector<const FieldDecl *> Fields;
  if (Record && containedType(Type).isNull())
    llvm::append_range(Fields, Record->fields());
  const auto *Class = dyn_cast_or_null<CXXRecordDecl>(Record);
  size_t Bases = Class && Class->hasDefinition() ? Class->getNumBases() : 0;
  for (size_t Index = 0; Index < E->getNumInits(); ++Index) {
    const Expr *Init = E->getInit(Index);
    unsigned Part = Init ? read(Init) : NoIndex;
    if (Part == NoIndex || !Held.carries(typeOf(Init)))
      continue;
    bool IsField = Index >= Bases && Index - Bases < Fields.size() &&
                   !(E->isSemanticForm() && E->isTransparent());
    Held.move(Part,
              IsField               ? Held.member(Whole, Fields[Index - Bases])
              : Type->isArrayType() ? element(Whole, Init)
                                    : Whole,
              {});
  }
  return Whole;
}

void PointerReader::lambda(const LambdaExpr *E) {
  for (const LambdaCapture &Capture : E->captures())
    if (const auto *V = E->isInitCapture(&Capture)
                            ? dyn_cast<VarDecl>(Capture.getCapturedVar())
                            : nullptr;
        V && V->getInit())
      Held.move(read(V->getInit()), Held.variable(V), V->getType());
  for (const FunctionDecl *Body : lambdaBodies(E)) {
    Found.Lambdas.emplace_back(Body, Function);
    readBody(Body);
  }
}

unsigned PointerReader::followedCall(ArrayRef<const CallSite *> Sites) {
  const CallSite &Site = *Sites.front();
  for (auto [Index, Argument] : llvm::enumerate(Site.Arguments)) {
    const unsigned Given = Argument ? read(Argument) : NoIndex;
    for (const CallSite *Each : Sites)
      if (const FunctionDecl *F = Each->Callee->getMostRecentDecl();
          Index < F->getNumParams())
        Held.move(Given, Held.slot(F, static_cast<int>(Index)),
                  F->getParamDecl(Index)->getType(), Crossing::Into,
                  Each->Id - 1);
      else if (Given != NoIndex && hasUnlistedParameters(F))
        Held.move(Given, Held.slot(F, static_cast<int>(Index)),
                  typeOf(Argument), Crossing::Into, Each->Id - 1);
  }
  unsigned Id = Site.Id - 1;
  const FunctionDecl *F = Site.Callee->getMostRecentDecl();
  if (unsigned Object = Site.Self ? read(Site.Self) : NoIndex;
      Object != NoIndex)
    if (const auto *Method = dyn_cast<CXXMethodDecl>(F);
        Method && Method->isImplicitObjectMemberFunction())
      Held.move(Object, Held.slot(F, Holders::Self), Method->getThisType(),
                Crossing::Into, Id);
  bool Constructs = isa<CXXConstructorDecl>(F);
  unsigned Returned =
      Held.slot(F, Constructs ? Holders::Self : Holders::Result);
  unsigned Result = Returned == NoIndex ? NoIndex : Held.make();
  Held.move(Returned, Result,
            F->getReturnType()->isReferenceType() ? F->getReturnType()
                                                  : QualType(),
            Crossing::OutOf, Id);
  return Result;
}

/// The holder of what a pointer argument points to.
unsigned PointerReader::target(const Expr *Pointer, unsigned Itself) {
  Pointer = Pointer->IgnoreParenCasts();
  if (auto Direct = Addressed.find(Pointer); Direct != Addressed.end())
    return Direct->second;
  QualType Pointee = typeOf(Pointer)->getPointeeType();
  return !Pointee.isNull() && Held.isPointerLike(Pointee) ? Held.pointee(Itself)
                                                          : Itself;
}

unsigned PointerReader::sizedCall(const CallShape &Call,
                                  ArrayRef<unsigned> Sizes, unsigned Self,
                                  ArrayRef<unsigned> Arguments) {
  unsigned Result =
      Held.carries(Call.Constructs ? Call.SelfType : typeOf(Call.Whole))
          ? Held.make()
          : NoIndex;
  SmallVector<unsigned, 2> Buffers;
  if (!isAllocation(Graph.Sizes[Sizes[0]].For)) {
    for (auto [Written, Given] : llvm::zip(Call.Arguments, Arguments))
      if (Given != NoIndex && !isa<CXXDefaultArgExpr>(Written))
        Buffers.push_back(Given);
    // A copy of a structure or of a table hands on the pointers in it.
    auto HasPointers = [&](size_t Index) {
      return Held.carries(
          typeOf(Call.Arguments[Index]->IgnoreParenCasts())->getPointeeType());
    };
    if (Arguments.size() > 2 && HasPointers(1))
      Held.move(target(Call.Arguments[1], Arguments[1]),
                target(Call.Arguments[0], Arguments[0]), {});
  } else {
    for (auto [Written, Given] : llvm::zip(Call.Arguments, Arguments)) {
      QualType Target = typeOf(Written)->getPointeeType();
      if (Buffers.empty() && !Call.Constructs && !Target.isNull() &&
          !Target.isConstQualified() && !typeOf(Call.Whole)->isPointerType() &&
          Held.carries(Target))
        Buffers.push_back(target(Written, Given));
    }
    // `like.new_empty(...)` makes another object of its own class.
    const bool MakesAnother =
        typeOf(Call.Whole)->isPointerType() ||
        (Call.Whole->isPRValue() &&
         recordOf(typeOf(Call.Whole)) == recordOf(Call.SelfType));
    if (Buffers.empty())
      Buffers.push_back(Self != NoIndex && !MakesAnother ? Self : Result);
  }
  for (unsigned Size : Sizes)
    for (unsigned Buffer : Buffers)
      if (const FunctionDecl *In = Graph.Sizes[Size].Size->Function;
          Buffer != NoIndex && (!In || In == Function))
        Found.Buffers.emplace_back(Size, Buffer);
  return Result;
}

unsigned PointerReader::libraryCall(const CallShape &Call) {
  if (Call.Target)
    read(Call.Target);
  unsigned Self = Call.Self ? read(Call.Self) : NoIndex;
  SmallVector<unsigned, 4> Arguments;
  for (const Expr *Argument : Call.Arguments)
    Arguments.push_back(read(Argument));
  if (auto Sizes = SizesOf.find(Call.Whole); Sizes != SizesOf.end()) {
    const unsigned Made = sizedCall(Call, Sizes->second, Self, Arguments);
    // `x.view({n})` takes a count, and passes its buffer on like other views.
    if (Graph.Sizes[Sizes->second[0]].For != Purpose::LibraryCount)
      return Made;
  }
  if (Self != NoIndex && !Accessors.contains(Self))
    if (std::optional<SizeUse> Offsets =
            accessorOffsets(Call, Definition, Function, Graph)) {
      Accessors.insert(Self);
      Found.Buffers.emplace_back(Graph.Sizes.size(), Self);
      Graph.Sizes.push_back(std::move(*Offsets));
    }

  QualType Type = Call.Constructs ? Call.SelfType : typeOf(Call.Whole);
  OverloadedOperatorKind Operator =
      Call.Callee ? Call.Callee->getOverloadedOperator() : OO_None;
  if (std::optional<IteratorOffset> Offset = iteratorOffset(Call)) {
    const size_t Added = Graph.Sizes.size();
    const QualType Iterator = typeOf(Offset->Iterator->IgnoreParenImpCasts());
    addSubscript(Call.Self ? Self : Arguments[0], Offset->Iterator,
                 Call.Arguments[Offset->Index], iteratedType(Iterator),
                 Call.Whole);
    if (Added < Graph.Sizes.size())
      Graph.Sizes.back().Call = Call.Whole;
  }
  if (Call.Self && Arguments.size() == 1) {
    if (Self != NoIndex && (Operator == OO_Subscript ||
                            (Operator == OO_Call &&
                             memberModel(Call.SelfType, "subscript").Model)))
      addSubscript(Self, Call.Self, Call.Arguments[0], Type, Call.Whole);
    if (Operator == OO_Equal || Call.Name == "reset")
      Held.move(Arguments[0], Self, {});
    if (Call.Name.ends_with("_back") && Held.carries(typeOf(Call.Arguments[0])))
      Held.move(Arguments[0], element(Self, Call.Arguments[0]), {});
  }
  if (Call.Name == "swap" && Arguments.size() == 2)
    Held.move(Arguments[0], Arguments[1], Call.parameterType(0));
  if (Call.Self && Self != NoIndex)
    return Call.Whole->isGLValue() && Operator != OO_Equal
               ? element(Self, Call.Whole)
               : Self;
  if (!Held.carries(Type))
    return NoIndex;
  // Copies, casts and views such as raw_pointer_cast() pass their buffer on.
  const auto *Passed =
      llvm::find_if(Arguments, [](unsigned Each) { return Each != NoIndex; });
  if (Passed != Arguments.end() && (Call.Constructs || !Call.Library.empty() ||
                                    Call.Name.starts_with("make_")))
    return *Passed;
  PointerHolder Result;
  Result.IsForeign = !Call.Constructs;
  return Held.make(Result);
}

unsigned PointerReader::call(const CallShape &Call) {
  // A stretch of its own: what the call allocates, it may also free.
  const bool MayRelease = Releases.byCall(Call);
  if (MayRelease)
    endStretch();
  Found.Stretches[Call.Whole] = Stretch;
  if (MayRelease && !Call.Self)
    endStretch();
  auto Sites = Calls.find({Function, Call.Whole});
  if (Sites == Calls.end())
    return libraryCall(Call);
  // An allocator that is only declared is both a sink and a call.
  auto Sizes = SizesOf.find(Call.Whole);
  return Sizes != SizesOf.end() &&
                 isAllocation(Graph.Sizes[Sizes->second[0]].For)
             ? libraryCall(Call)
             : followedCall(Sites->second);
}

unsigned PointerReader::dispatch(const Expr *E) {
  if (const auto *Name = dyn_cast<DeclRefExpr>(E)) {
    const auto *V = dyn_cast<VarDecl>(Name->getDecl());
    return V ? Held.variable(V) : NoIndex;
  }
  // `(float *)(base + offset)` indexes the bytes of the buffer in `base`.
  if (const auto *Cast = dyn_cast<CastExpr>(E);
      Cast && Cast->getCastKind() == CK_IntegralToPointer) {
    const Expr *Address = Cast->getSubExpr();
    const unsigned Pointer = read(Address);
    // An address that is loaded from a table leads out of that table.
    if (isa<ArraySubscriptExpr>(Address->IgnoreParenCasts()) &&
        !Held.carries(typeOf(Address))) {
      PointerHolder Loaded;
      Loaded.IsForeign = true;
      return Held.make(Loaded);
    }
    if (Pointer != NoIndex)
      addSubscript(Pointer, Address, Address, Graph.Context.CharTy, E);
    return Pointer;
  }
  if (isa<CastExpr, ParenExpr, FullExpr, MaterializeTemporaryExpr,
          CXXBindTemporaryExpr>(E))
    return read(cast<Expr>(*E->child_begin()));
  if (const auto *Binary = dyn_cast<BinaryOperator>(E))
    return binary(Binary);
  if (const auto *Access = dyn_cast<MemberExpr>(E)) {
    unsigned Object = read(Access->getBase());
    if (const auto *Static = dyn_cast<VarDecl>(Access->getMemberDecl()))
      return Held.variable(Static);
    const auto *Field = dyn_cast<FieldDecl>(Access->getMemberDecl());
    return Field ? Held.member(Object, Field) : NoIndex;
  }
  if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(E)) {
    // In a template, only the order tells the base from the index.
    const Expr *Base =
        E->isTypeDependent() ? Subscript->getLHS() : Subscript->getBase();
    const Expr *Index =
        Base == Subscript->getLHS() ? Subscript->getRHS() : Subscript->getLHS();
    unsigned Pointer = read(Base);
    read(Index);
    addSubscript(Pointer, Base, Index, typeOf(E), E);
    return element(Pointer, E);
  }
  if (const auto *Unary = dyn_cast<UnaryOperator>(E)) {
    unsigned Inner = read(Unary->getSubExpr());
    if (Unary->getOpcode() != UO_AddrOf)
      return Unary->getOpcode() == UO_Deref ? element(Inner, E) : Inner;
    Addressed[E] = Inner;
    return Held.isPointerLike(typeOf(Unary->getSubExpr()))
               ? Held.addressOf(Inner)
               : Inner;
  }
  if (isa<CXXThisExpr>(E))
    return isa<FunctionDecl>(Definition)
               ? Held.slot(cast<FunctionDecl>(Definition), Holders::Self)
               : NoIndex;
  if (std::optional<CallShape> Call = CallShape::of(E))
    return call(*Call);
  if (const auto *List = dyn_cast<InitListExpr>(E))
    return initializerList(List);
  if (const auto *Lambda = dyn_cast<LambdaExpr>(E)) {
    lambda(Lambda);
    return NoIndex;
  }
  if (isa<UnaryExprOrTypeTraitExpr, PseudoObjectExpr>(E))
    return NoIndex;

  // `c ? p : q`, `new T(p)` and the like hold what any of their parts do.
  unsigned Result =
      Held.carries(typeOf(E)) && E->child_begin() != E->child_end()
          ? Held.make()
          : NoIndex;
  llvm::SaveAndRestore Perhaps(
      Stretch, isa<AbstractConditionalOperator>(E) ? ++Stretches : Stretch);
  for (const Stmt *Child : E->children())
    if (const auto *Part = dyn_cast_or_null<Expr>(Child); !Part)
      statement(Child);
    else if (unsigned Each = read(Part); Held.carries(typeOf(Part)))
      Held.move(Each, Result, {});
  for (unsigned Size : SizesOf.lookup(E))
    if (Result != NoIndex)
      Found.Buffers.emplace_back(Size, Result);
  return Result;
}

unsigned PointerReader::read(const Expr *E) {
  return withStack([&] { return dispatch(E); });
}

/// Code that may not run is a stretch of its own. The one around it goes on
/// afterwards, unless the code frees something.
void PointerReader::branch(const Stmt *S) {
  unsigned Around = std::exchange(Stretch, ++Stretches), Before = Frees;
  statement(S);
  Stretch = Frees == Before ? Around : ++Stretches;
}

void PointerReader::statement(const Stmt *S) {
  if (!S)
    return;

  if (const auto *E = dyn_cast<Expr>(S)) {
    read(E);
  } else if (const auto *List = dyn_cast<DeclStmt>(S)) {
    for (const Decl *D : List->decls())
      if (const auto *V = dyn_cast<VarDecl>(D); V && V->getInit())
        Held.move(read(V->getInit()), Held.variable(V), V->getType());
  } else if (const auto *Return = dyn_cast<ReturnStmt>(S)) {
    if (Return->getRetValue() && Function)
      Held.move(read(Return->getRetValue()),
                Held.slot(Function, Holders::Result),
                Function->getReturnType()->isReferenceType()
                    ? Function->getReturnType()
                    : QualType());
  } else if (const auto *Captured = dyn_cast<CapturedStmt>(S)) {
    statement(Captured->getCapturedStmt());
  } else {
    if (isa<SwitchCase, LabelStmt>(S))
      Stretch = ++Stretches;
    const auto *If = dyn_cast<IfStmt>(S);
    for (const Stmt *Child : S->children())
      withStack([&] {
        bool AlwaysRuns =
            isa<CompoundStmt, DoStmt>(S) || (If && Child == If->getCond());
        AlwaysRuns ? statement(Child) : branch(Child);
      });
  }
  if (ReleaseFinder::atEndOf(S))
    endStretch();
}

void PointerReader::readBody(const FunctionDecl *F) {
  llvm::SaveAndRestore InFunction(Function, F), MovesIn(Held.Function, F);
  llvm::SaveAndRestore Own(Stretch, ++Stretches);
  if (const auto *Method = dyn_cast<CXXMethodDecl>(F))
    for (const CXXMethodDecl *Base : Method->overridden_methods()) {
      for (auto [Index, Parameter] : llvm::enumerate(F->parameters()))
        Held.move(Held.slot(Base, static_cast<int>(Index)),
                  Held.slot(F, static_cast<int>(Index)), Parameter->getType());
      Held.move(Held.slot(Base, Holders::Self), Held.slot(F, Holders::Self),
                Method->getThisType());
      Held.move(Held.slot(F, Holders::Result), Held.slot(Base, Holders::Result),
                {});
    }
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(F))
    for (const CXXCtorInitializer *Init : Constructor->inits()) {
      unsigned Self = Held.slot(F, Holders::Self);
      Held.move(read(Init->getInit()),
                Init->getAnyMember() ? Held.member(Self, Init->getAnyMember())
                                     : Self,
                {});
    }
  statement(F->getBody());
}

void PointerReader::readUnit(const NamedDecl *D) {
  Definition = D;
  if (const auto *F = dyn_cast<FunctionDecl>(D))
    readBody(F);
  else if (const auto *V = dyn_cast<VarDecl>(D);
           V && V->getInit() && !V->getType()->isArrayType())
    Held.move(read(V->getInit()), Held.variable(V), V->getType());
}

} // namespace

PointerFacts readPointers(ValueGraph &Graph, Tables &Lists) {
  PointerReader Reader(Graph, Lists);
  for (const NamedDecl *D : Graph.Definitions)
    Reader.readUnit(D);
  return std::move(Reader.Found);
}

} // namespace alloclint
