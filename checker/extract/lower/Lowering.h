// The state of lowerTranslationUnit(). Each section has a file of its own.

#ifndef ALLOCLINT_EXTRACT_LOWER_LOWERING_H
#define ALLOCLINT_EXTRACT_LOWER_LOWERING_H

#include "extract/Types.h"
#include "extract/lower/CallShape.h"
#include "extract/lower/Effects.h"
#include "extract/lower/Facts.h"
#include "extract/lower/Inputs.h"
#include "extract/lower/LaunchShape.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/StmtCXX.h"

namespace alloclint {

/// A copy of bytes whose two ends have one type, or that ends in a symbol.
struct TypedCopy {
  /// Of the destination.
  clang::QualType Type;
  bool KeepsType = false, ToSymbol = false, FromSymbol = false;
};
std::optional<TypedCopy> typedCopy(const CallShape &Call,
                                   const clang::ASTContext &Context);

/// Whether the call allocates or frees memory, whatever is in it.
bool ignoresContents(const CallShape &Call);

/// Whether the call is like `memset` or `calloc`.
bool clears(const CallShape &Call);

/// Gives a Known value the range, meaning and origin that a model states.
void describe(Value *V, const NumberModel &Model);

/// The function that E names, with or without `&`, or null.
const clang::FunctionDecl *functionIn(const clang::Expr *E);

class Lowering {
public:
  Lowering(ValueGraph &P, const Options &Settings)
      : P(P), Context(P.Context), Settings(Settings), Known(P),
        Scanner(P.Context), Inputs(P) {}

  void run();

private:
  using Expr = clang::Expr;
  using Stmt = clang::Stmt;
  using QualType = clang::QualType;
  using FunctionDecl = clang::FunctionDecl;

  // Units.cpp: finds the code to read.
  void collect(const clang::Decl *D);
  void enqueue(const clang::NamedDecl *D);
  void drain();
  void lowerUnit(const clang::NamedDecl *D);
  void lowerBody(const FunctionDecl *F);
  const Effects &unitEffects();
  void lowerLambda(const clang::LambdaExpr *E);

  // Statements.cpp
  struct JumpScope {
    Facts::Mark Start;
    bool IsLoop;
    std::vector<Facts::Path> Breaks, Continues;
  };
  struct LoopParts {
    const Stmt *Whole, *Body;
    const Expr *Condition = nullptr, *Increment = nullptr;
    const Stmt *ConditionVariable = nullptr;
    bool TestsLast = false;
  };
  void statement(const Stmt *S);
  void dispatch(const Stmt *S);
  void declare(const clang::VarDecl *V);
  void ifStatement(const clang::IfStmt *S);
  void loop(const LoopParts &Parts);
  void rangeLoop(const clang::CXXForRangeStmt *S);
  void switchStatement(const clang::SwitchStmt *S);
  void tryStatement(const clang::CXXTryStmt *S);
  void jump(bool Continues);

  // Guards.cpp: what a condition proves.
  struct Outcomes {
    Facts::Path True, False;
  };
  /// For a condition that proves nothing.
  Outcomes eitherWay() const { return {{{}, Known.Dead}, {{}, Known.Dead}}; }
  Outcomes test(const Expr *Condition);
  Outcomes testLogical(const clang::BinaryOperator *E);
  Outcomes testComparison(const clang::BinaryOperator *E,
                          clang::BinaryOperatorKind Kind);
  Outcomes testLoop(const LoopParts &Parts, Value *&Rounds);
  Outcomes testFits32(const Expr *Tensor);
  const Expr *conditionIn(const Expr *Flag);
  void assume(Value *Subject, Relation How, Value *Limit);

  // ProductLimits.cpp
  /// False if Subject may have wrapped, so that the comparison proves nothing.
  bool limitProduct(const Value *Subject, Value *Limit, bool IsStrict);
  Value *limitOf(const Value *V);

  // Validators.cpp: what a call of a function that holds guards proves.
  struct Validation {
    llvm::ArrayRef<Operand> Arguments;
    Operand Self;
    Facts::Mark Start;
    /// The ways out, by whether the result is other than zero.
    std::vector<Facts::Path> True, False;
  };
  std::optional<Outcomes> testValidator(const Expr *E);
  Outcomes validate(const CallShape &Call, const Operand &Self,
                    llvm::ArrayRef<Operand> Arguments);
  Operand addressIn(const Expr *Pointer, const Operand &Lowered);
  Operand validatorVariable(const clang::VarDecl *V);
  void leaveValidator(const Expr *Result);
  std::optional<Operand> skipInValidator(const CallShape &Call);

  // Expressions.cpp
  Operand lower(const Expr *E);
  Operand dispatch(const Expr *E);
  Value *number(const Expr *E);
  Operand cast(const clang::CastExpr *E);
  Operand unary(const clang::UnaryOperator *E);
  Operand binary(const clang::BinaryOperator *E);
  Operand assignment(const clang::BinaryOperator *E);
  Operand conditional(const clang::AbstractConditionalOperator *E,
                      bool AsNumber);
  Operand newExpression(const clang::CXXNewExpr *E);
  Value *arithmetic(Op Kind, QualType Type, const Expr *E, Value *Left,
                    Value *Right);
  Value *convert(Value *V, NumberType To, const Expr *E);
  Value *known(const Expr *E, Interval Range);
  Value *unknown(const Expr *E);
  Value *constantOrUnknown(const Expr *E);
  QualType exprType(const Expr *E) const {
    return alloclint::exprType(E, Context);
  }
  NumberType typeOf(const Expr *E) const {
    return numberType(exprType(E), Context);
  }

  // Objects.cpp: variables, members and elements, and what moves between them.
  Operand variable(const clang::VarDecl *V);
  Operand name(const clang::DeclRefExpr *E);
  Operand memberAccess(const clang::MemberExpr *E);
  Operand member(const Operand &Object, const clang::FieldDecl *F);
  Operand tupleElement(Cell *Tuple, size_t Index, QualType Type);
  Operand subscript(const clang::ArraySubscriptExpr *E);
  Operand containerIn(const clang::RecordDecl *Class);
  Operand pointee(const Operand &Pointer);
  Operand temporary(QualType Type);
  Operand initializerList(const clang::InitListExpr *E);
  Value *load(const Operand &From, NumberType Type, const Expr *E);
  void write(const Operand &To, Value *V);
  void escape(const Operand &Object, bool Retained);
  void openRecord(QualType Type);
  Value *storeNumber(Value *V, const Expr *From, const Operand &To,
                     QualType Type, Step How);
  Value *bind(const Expr *From, const Operand &To, QualType Type, Step How);
  void transfer(const Operand &From, const Operand &To, QualType Type,
                Step How);
  void connect(Value *From, Cell *To, Step How = {});

  // Calls.cpp
  /// If the callee is a validator, Proves is set to what each result means.
  Operand call(const CallShape &Call, Outcomes *Proves = nullptr);
  Operand plainCopy(const CallShape &Call);
  /// Alternatives are other functions that the call may be a call of.
  Operand invoke(const CallShape &Call, Outcomes *Proves,
                 llvm::ArrayRef<const FunctionDecl *> Alternatives = {});
  /// Followed is the callee, or null if values do not flow into it.
  Operand callArgument(const CallShape &Call, const FunctionDecl *Followed,
                       unsigned Index, bool IsSize);
  Operand argument(const Expr *E, QualType Type, bool Retained);
  Operand userCall(const CallShape &Call, llvm::ArrayRef<Operand> Arguments);
  void rememberMembers(const clang::CXXConstructorDecl *Constructor,
                       const Operand &Object,
                       llvm::ArrayRef<Operand> Arguments);
  /// What the callee stores through a pointer or reference parameter.
  Value *output(const FunctionDecl *F, unsigned Index, Step Passed);
  void addSize(const Operand &Size, QualType Type, SizeUse Use);
  void addLooseSize(const clang::FieldDecl *F, Value *V);
  void addBuffers(const CallShape &Call, llvm::ArrayRef<Operand> Arguments,
                  const Operand &Self, const Operand &Result);

  // Callbacks.cpp: functions that are used as values.
  Operand indirectCall(const CallShape &Call,
                       llvm::ArrayRef<Operand> Arguments);
  /// Escapes is false where each call that this leads to is visible.
  Cell *callable(const FunctionDecl *F, bool Escapes = true);
  Cell *callable(const Expr *E, const Operand &Lowered);
  Cell *callbackPart(Cell *Callback, int Index);

  // Launches.cpp
  void launch(const CallShape &Call, const LaunchShape &Shape);
  std::array<Value *, 3> sides(llvm::ArrayRef<const Expr *> Written);
  std::array<Value *, 3> sidesIn(const Operand &Object, QualType Type);

  // Hardware.cpp
  Value *hardware(const Expr *E, NumberType Type, Interval Range);
  Value *coordinate(Meaning Which, uint8_t Axis, const Expr *E);
  Operand coordinates(Meaning Which, QualType Type);
  std::optional<Operand> builtinVariable(const Expr *E);
  std::optional<Operand> builtinCall(const CallShape &Call);
  bool deviceQuery(const CallShape &Call);

  // ByteCopies.cpp
  Operand copiedObject(const Expr *E, bool IsSymbol);
  void copyObject(const CallShape &Call, const TypedCopy &Copy,
                  const Operand &To, const Operand &From);
  void noteRawBytes(QualType Type);
  /// One piece of memory is used as both of these types.
  void noteReinterpreted(QualType One, QualType Other);

  // Library.cpp: functions that are known by name.
  Value *numericFunction(const CallShape &Call,
                         llvm::ArrayRef<Operand> Arguments);
  Operand libraryCall(const CallShape &Call, const Operand &Self,
                      llvm::ArrayRef<Operand> Arguments);
  Operand libraryMember(const CallShape &Call, const Operand &Self,
                        llvm::ArrayRef<Operand> Arguments);
  Operand container(const CallShape &Call, llvm::ArrayRef<Operand> Arguments);
  Operand structure(const CallShape &Call, llvm::ArrayRef<Operand> Arguments);
  Value *algorithm(const CallShape &Call, llvm::ArrayRef<Operand> Arguments);

  ValueGraph &P;
  clang::ASTContext &Context;
  const Options &Settings;
  Facts Known;
  EffectScanner Scanner;
  InputTracer Inputs;
  LaunchFinder Launcher;
  /// The elements of each class that derives from a library container.
  llvm::DenseMap<const clang::RecordDecl *, Cell *> ContainerBases;
  /// For each built-in variable of a function: its first read, and its place.
  std::map<std::tuple<const FunctionDecl *, Meaning, uint8_t>,
           std::pair<Value *, const Place *>>
      Coordinates;
  /// The comparisons that keep a loop going.
  llvm::DenseSet<const Expr *> LoopTests;

  std::deque<const clang::NamedDecl *> Queue;
  llvm::DenseSet<const clang::Decl *> Queued;
  std::vector<const FunctionDecl *> Patterns;
  /// Calls from third-party headers are followed only so deep.
  llvm::DenseMap<const clang::Decl *, unsigned> ForeignDepth;
  llvm::DenseSet<const FunctionDecl *> Callbacks;
  llvm::DenseMap<const clang::OpaqueValueExpr *, Operand> Opaques;
  unsigned Calls = 0;

  /// The function or lambda being read, and the loops that are open in it.
  const FunctionDecl *Function = nullptr;
  std::vector<JumpScope> Jumps;
  /// Set while that function is a validator, being read again for one call.
  Validation *Validator = nullptr;
  unsigned ValidatorsLeft = 0;
  /// What the whole unit changes; worked out when first needed.
  std::optional<Effects> UnitEffects;
};

/// What V is without the conversions that keep its value.
inline Value *unwidened(Value *V) {
  while (V->Kind == Op::Convert && V->Type.max() >= V->Operands[0]->Type.max())
    V = V->Operands[0];
  return V;
}

/// Whether a T is a number handed over by value or by constant reference.
inline bool holdsNumber(clang::QualType T) {
  if (T.isNull() || allowsWrites(T))
    return false;
  T = T.getNonReferenceType();
  return isNumber(T) || (T->isDependentType() && !T->isPointerType() &&
                         !T->isArrayType() && !recordOf(T));
}

} // namespace alloclint

#endif
