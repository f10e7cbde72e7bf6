#include "extract/library/Guesses.h"
#include "extract/Types.h"
#include "extract/ValueGraph.h"
#include "extract/lower/CallShape.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace alloclint {

static constexpr llvm::StringLiteral Advice =
    "; add its header's directory with '-- -I DIR' to be sure";

/// The typedef that was made up for T, or null. Clang's own have no place.
static const TypedefNameDecl *guessedInteger(QualType T) {
  for (const auto *Alias = T.isNull() ? nullptr : T->getAs<TypedefType>();
       Alias; Alias = Alias->desugar()->getAs<TypedefType>())
    if (Alias->getDecl()->isImplicit() &&
        Alias->getDecl()->getLocation().isValid())
      return Alias->getDecl();
  return nullptr;
}

/// For each value, a made-up typedef that it or one of its inputs has.
static std::vector<const TypedefNameDecl *>
guessedInputs(const ValueGraph &Graph) {
  std::vector<const TypedefNameDecl *> Guessed(Graph.Values.size());
  std::vector<const Value *> Work;
  for (const Value *V : Graph.Values) {
    if (V->Source && V->Type.isInteger())
      Guessed[V->Id] = guessedInteger(V->Source->getType());
    if (Guessed[V->Id])
      Work.push_back(V);
  }
  if (Work.empty())
    return Guessed;
  std::vector<SmallVector<const Value *, 2>> Users(Graph.Values.size());
  for (const Value *V : Graph.Values)
    for (const Value *Input : V->inputs())
      Users[Input->Id].push_back(V);
  for (size_t Next = 0; Next < Work.size(); ++Next)
    for (const Value *User : Users[Work[Next]->Id])
      if (!Guessed[User->Id]) {
        Guessed[User->Id] = Guessed[Work[Next]->Id];
        Work.push_back(User);
      }
  return Guessed;
}

/// The variable or member whose constructor or member function this is.
static StringRef objectName(const CallShape &Call,
                            const SourceManager &Sources) {
  const Expr *Object =
      Call.Self ? Call.Self->IgnoreParenImpCasts() : Call.Whole;
  auto [File, Offset] = Sources.getDecomposedSpellingLoc(Object->getExprLoc());
  return Sources.getBufferData(File).drop_front(Offset).take_while(
      [](char C) { return isAsciiIdentifierContinue(C) || C == ':'; });
}

void describeGuesses(ValueGraph &Graph) {
  const std::vector<const TypedefNameDecl *> Guessed = guessedInputs(Graph);
  for (SizeUse &Use : Graph.Sizes) {
    std::optional<CallShape> Call =
        Use.Call ? CallShape::of(Use.Call) : std::nullopt;
    if (Call && Call->Library == "__alloclint_guessed") {
      StringRef Object = objectName(*Call, Graph.Context.getSourceManager());
      if (Call->Constructs)
        Use.Api = Object;
      Use.Guess = ("the type of '" + Object +
                   "' is not declared, and was guessed from its name to be a "
                   "GPU container" +
                   Advice)
                      .str();
    } else if (const TypedefNameDecl *Alias = Guessed[Use.Size->Id]) {
      Use.Guess = ("'" + Alias->getName() +
                   "' is not declared, and was guessed from its name to be '" +
                   Alias->getUnderlyingType().getAsString() + "'" + Advice)
                      .str();
    }
  }
}

} // namespace alloclint
