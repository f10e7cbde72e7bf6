#include "driver/parse/MissingTypes.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/ExternalSemaSource.h"
#include "clang/Sema/Lookup.h"
#include "clang/Sema/Sema.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace alloclint {

/// models/libraries/guessed.yaml says which of these take sizes.
static constexpr llvm::StringLiteral StandIns = R"(
# 1 "<guessed types>" 3
namespace __alloclint_guessed {
template <class T, class...> struct array_of {
  template <class... A> array_of(const A &...);
  template <class... A> void resize(const A &...);
  template <class... A> void reserve(const A &...);
  template <class... A> void allocate(const A &...);
  template <class... A> void alloc(const A &...);
  __SIZE_TYPE__ size() const;
  T *data() const, *get() const, *begin() const, *end() const;
  operator T *() const;
};
struct array : array_of<char> {
  template <class... A> array(const A &...);
};
}
)";

void prepareMissingTypes(Preprocessor &PP) {
  if (PP.getLangOpts().CPlusPlus11)
    PP.setPredefines(PP.getPredefines() + StandIns.str());
}

/// The type that a name such as uint32, u32, i64 or INT32 stands for, or null.
static QualType integerNamed(StringRef Name, const ASTContext &Context) {
  const std::string Lower = Name.lower();
  StringRef Rest = Lower;
  Rest.consume_back("_t");
  const bool IsUnsigned = Rest.consume_front("u");
  const bool SaysInteger = Rest.consume_front("int") || IsUnsigned ||
                           Rest.consume_front("i") || Rest.consume_front("s");
  unsigned Bits = 0;
  if (!SaysInteger || Rest.getAsInteger(10, Bits) ||
      !llvm::is_contained({8U, 16U, 32U, 64U}, Bits))
    return {};
  return Context.getIntTypeForBitwidth(Bits, !IsUnsigned);
}

/// Such as DeviceBuffer, gpu::array and raft::mr::device::buffer.
static bool namesGpuContainer(ArrayRef<StringRef> Parts) {
  const std::string Snake =
      llvm::convertToSnakeFromCamelCase(llvm::join(Parts, "_"));
  const auto Words = llvm::to_vector(llvm::split(Snake, '_'));
  return llvm::is_contained({"buffer", "buf", "vector", "uvector", "array",
                             "memory", "storage"},
                            Words.back()) &&
         llvm::any_of(Words, [](StringRef Word) {
           return llvm::is_contained({"device", "dev", "gpu", "cuda", "cu",
                                      "hip", "managed", "pinned"},
                                     Word);
         });
}

namespace {
class TypeGuesser : public ExternalSemaSource {
public:
  TypeGuesser(Sema &S, FileRoles &Roles, std::function<bool()> LacksHeader)
      : Context(S.Context), Roles(Roles), LacksHeader(std::move(LacksHeader)) {}

  /// Clang calls this when it has found no declaration.
  bool LookupUnqualified(LookupResult &R, Scope *Where) override;

private:
  NamedDecl *standIn(StringRef Name) const;
  NamedDecl *declare(ArrayRef<StringRef> Parts, QualType Integer,
                     bool IsTemplate, SourceLocation At);

  ASTContext &Context;
  FileRoles &Roles;
  std::function<bool()> LacksHeader;
  /// By qualified name. No scope holds these, so no later declaration clashes.
  llvm::StringMap<NamedDecl *> Guessed;
};
} // namespace

NamedDecl *TypeGuesser::standIn(StringRef Name) const {
  auto *Home = Context.getTranslationUnitDecl()
                   ->lookup(&Context.Idents.get("__alloclint_guessed"))
                   .find_first<NamespaceDecl>();
  return Home ? Home->lookup(&Context.Idents.get(Name)).find_first<NamedDecl>()
              : nullptr;
}

/// Declares `a::b::name`, and returns the declaration of `a`.
NamedDecl *TypeGuesser::declare(ArrayRef<StringRef> Parts, QualType Integer,
                                bool IsTemplate, SourceLocation At) {
  NamedDecl *Container = standIn(IsTemplate ? "array_of" : "array");
  if (Integer.isNull() && (!Container || Parts.size() == 1))
    return Container;
  DeclContext *Home = Context.getTranslationUnitDecl();
  NamedDecl *Outermost = nullptr;
  auto Add = [&](NamedDecl *D) {
    D->setImplicit();
    if (Outermost)
      Home->addDecl(D);
    else
      Outermost = D;
  };
  for (StringRef Part : Parts.drop_back()) {
    auto *Namespace = NamespaceDecl::Create(Context, Home, /*Inline=*/false, At,
                                            At, &Context.Idents.get(Part),
                                            nullptr, /*Nested=*/false);
    Add(Namespace);
    Home = Namespace;
  }
  IdentifierInfo *Name = &Context.Idents.get(Parts.back());
  if (Integer.isNull())
    Add(UsingShadowDecl::Create(Context, Home, At, Name,
                                UsingDecl::Create(Context, Home, At, {},
                                                  {Name, At},
                                                  /*HasTypenameKeyword=*/false),
                                Container));
  else
    Add(TypedefDecl::Create(Context, Home, At, At, Name,
                            Context.getTrivialTypeSourceInfo(Integer, At)));
  return Outermost;
}

bool TypeGuesser::LookupUnqualified(LookupResult &R, Scope *Where) {
  const IdentifierInfo *First = R.getLookupName().getAsIdentifierInfo();
  const SourceLocation Use = R.getNameLoc();
  const bool IsScope = R.getLookupKind() == Sema::LookupNestedNameSpecifierName;
  if (!First || !Where || !R.empty() || Use.isInvalid() ||
      R.isForRedeclaration() ||
      (!IsScope && R.getLookupKind() != Sema::LookupOrdinaryName) ||
      !Roles.inProject(Use) || !LacksHeader())
    return false;

  const SourceManager &Sources = Context.getSourceManager();
  auto [File, Offset] = Sources.getDecomposedSpellingLoc(Use);
  const StringRef Text = Sources.getBufferData(File);
  StringRef After = Text.drop_front(Offset);
  const StringRef Qualified = After.take_while(
      [](char C) { return isAsciiIdentifierContinue(C) || C == ':'; });
  After = After.drop_front(Qualified.size()).ltrim(" \t");
  SmallVector<StringRef, 4> Parts;
  Qualified.split(Parts, "::");
  if (Parts.front() != First->getName() || IsScope != (Parts.size() > 1) ||
      After.empty() || !llvm::all_of(Parts, [](StringRef Part) {
        return isValidAsciiIdentifier(Part);
      }))
    return false;

  // An undeclared `i32` may be a variable. A type comes before a name, or is
  // all that a cast or a template's brackets hold.
  const StringRef Before = Text.take_front(Offset).rtrim(" \t");
  const bool BeforeName = isAsciiIdentifierStart(After.front()) ||
                          After.front() == '&' || After.front() == '*';
  const bool InCast = (Before.ends_with("<") && After.front() == '>') ||
                      (Before.ends_with("(") && After.front() == ')');
  const QualType Integer = integerNamed(Parts.back(), Context);
  const bool IsTemplate = After.front() == '<';
  if (Integer.isNull()
          ? !(BeforeName || IsTemplate) || !namesGpuContainer(Parts)
          : !BeforeName && !InCast)
    return false;

  NamedDecl *&Found = Guessed[Qualified];
  if (!Found)
    Found = declare(Parts, Integer, IsTemplate, Sources.getFileLoc(Use));
  if (Found)
    R.addDecl(Found);
  return Found != nullptr;
}

void guessMissingTypes(Sema &S, FileRoles &Roles,
                       std::function<bool()> LacksHeader) {
  S.addExternalSource(
      llvm::makeIntrusiveRefCnt<TypeGuesser>(S, Roles, std::move(LacksHeader))
          .get());
}

} // namespace alloclint
