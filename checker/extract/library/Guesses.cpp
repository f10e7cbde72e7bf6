#include "extract/library/Guesses.h"
#include "extract/Types.h"
#include "extract/ValueGraph.h"
#include "extract/lower/CallShape.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace alloclint {

static constexpr llvm::StringLiteral Advice =
    "; add its header's directory with '-- -I DIR' to be sure";

/// driver/parse/Placeholders.cpp spells this too.
static constexpr llvm::StringLiteral UnknownMark = "alloclint-unknown";

static StringRef markOf(GuessedFrom From) {
  return From == GuessedFrom::Name ? "alloclint-by-name"
                                   : "alloclint-for-template";
}

static void mark(Decl &D, StringRef Mark) {
  D.addAttr(AnnotateAttr::CreateImplicit(D.getASTContext(), Mark, nullptr, 0));
}

static bool hasMark(const Decl &D, StringRef Mark) {
  return llvm::any_of(
      D.specific_attrs<AnnotateAttr>(),
      [&](const AnnotateAttr *A) { return A->getAnnotation() == Mark; });
}

void markUnknown(Decl &Type) { mark(Type, UnknownMark); }

bool isMarkedUnknown(const Decl &Type) { return hasMark(Type, UnknownMark); }

QualType guessedType(ASTContext &Context, QualType Type, StringRef Name,
                     GuessedFrom From) {
  TypedefNameDecl *Alias = Context.buildImplicitTypedef(Type, Name);
  mark(*Alias, markOf(From));
  return Context.getTypeDeclType(static_cast<const TypeDecl *>(Alias));
}

static const TypedefNameDecl *guessIn(QualType T, GuessedFrom From) {
  for (const auto *Alias = T.isNull() ? nullptr : T->getAs<TypedefType>();
       Alias; Alias = Alias->desugar()->getAs<TypedefType>())
    if (hasMark(*Alias->getDecl(), markOf(From)))
      return Alias->getDecl();
  return nullptr;
}

bool isGuessedFrom(QualType Type, GuessedFrom From) {
  return guessIn(Type, From) != nullptr;
}

const Expr *templateGuessIn(const Stmt *S) {
  for (SmallVector<const Stmt *> Work = {S}; !Work.empty();) {
    const Stmt *Next = Work.pop_back_val();
    if (const auto *E = dyn_cast_or_null<Expr>(Next);
        E && isGuessedFrom(E->getType(), GuessedFrom::Template))
      return E;
    if (Next)
      llvm::append_range(Work, Next->children());
  }
  return nullptr;
}

void markGuessedTypes(FunctionDecl &Template) {
  mark(Template, markOf(GuessedFrom::Template));
}

bool hasGuessedTypes(const FunctionDecl &Template) {
  return hasMark(Template, markOf(GuessedFrom::Template));
}

/// For each value, a made-up typedef that it or one of its inputs has.
static std::vector<const TypedefNameDecl *>
guessedInputs(const ValueGraph &Graph) {
  std::vector<const TypedefNameDecl *> Guessed(Graph.Values.size());
  std::vector<const Value *> Work;
  for (const Value *V : Graph.Values) {
    if (V->Source && V->Type.isInteger())
      Guessed[V->Id] = guessIn(V->Source->getType(), GuessedFrom::Name);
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
