#include "driver/parse/Placeholders.h"
#include "extract/Types.h"
#include "extract/library/Guesses.h"
#include "support/Compat.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace alloclint {

static constexpr llvm::StringLiteral Home = "__alloclint_guessed";

/// models/libraries/guessed.yaml says which of these take sizes. An object with
/// a kept argument may be a smart pointer to it.
static constexpr llvm::StringLiteral Declarations = R"(
# 1 "<guessed types>" 3
#if defined(__CUDA__) || defined(__HIP__)
#define __ALLOCLINT_ANYWHERE __attribute__((host, device))
#else
#define __ALLOCLINT_ANYWHERE
#endif
namespace __alloclint_guessed {
typedef long long number __attribute__((annotate("alloclint-unknown")));
struct __attribute__((annotate("alloclint-unknown"))) anything {
  anything() = default;
  template <class... A> __ALLOCLINT_ANYWHERE anything(const A &...);
  __ALLOCLINT_ANYWHERE operator number() const;
  template <class P> __ALLOCLINT_ANYWHERE operator P *() const;
  template <class... A> __ALLOCLINT_ANYWHERE anything &operator()(const A &...) const;
  template <class A> __ALLOCLINT_ANYWHERE anything &operator>>(A &&) const;
  template <class A> __ALLOCLINT_ANYWHERE anything &operator+=(const A &);
  template <class A> __ALLOCLINT_ANYWHERE anything &operator-=(const A &);
  template <class A> __ALLOCLINT_ANYWHERE anything &operator*=(const A &);
  template <class A> __ALLOCLINT_ANYWHERE anything &operator/=(const A &);
  __ALLOCLINT_ANYWHERE anything &operator++(), operator++(int), *begin() const, *end() const;
};
template <class T, int Name = 0>
struct __attribute__((annotate("alloclint-unknown"))) object : anything {
  object() = default;
  template <class... A> __ALLOCLINT_ANYWHERE object(const A &...);
  template <class... A> __ALLOCLINT_ANYWHERE void reset(const A &...);
  __ALLOCLINT_ANYWHERE T *operator->() const, &operator*() const, *get() const;
  template <class A> __ALLOCLINT_ANYWHERE T &operator[](const A &) const;
};
template <class T> struct array_of {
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

void declarePlaceholders(Preprocessor &PP) {
  if (PP.getLangOpts().CPlusPlus11)
    PP.setPredefines(PP.getPredefines() + Declarations.str());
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

template <class Kind> Kind *Placeholders::find(StringRef Name) const {
  const auto *Namespace = Context.getTranslationUnitDecl()
                              ->lookup(&Context.Idents.get(Home))
                              .find_first<NamespaceDecl>();
  return Namespace ? Namespace->lookup(&Context.Idents.get(Name))
                         .template find_first<Kind>()
                   : nullptr;
}

NamedDecl *Placeholders::typeTemplate(const NameUse &Use) const {
  return find<ClassTemplateDecl>(namesGpuContainer(Use.Parts) ? "array_of"
                                                              : "object");
}

static QualType unknownNumber(ASTContext &Context) {
  TypedefNameDecl *Unknown =
      Context.buildImplicitTypedef(Context.LongLongTy, "unknown");
  markUnknown(*Unknown);
  return Context.getTypeDeclType(static_cast<TypeDecl *>(Unknown));
}

QualType Placeholders::type(const NameUse &Use, SourceLocation At) {
  const StringRef Name = Use.Parts.back();
  if (QualType Integer = integerNamed(Name, Context); !Integer.isNull())
    return guessedType(Context, Integer, Name, GuessedFrom::Name);
  auto *Object = find<ClassTemplateDecl>("object");
  if (!Object)
    return {};
  if (namesGpuContainer(Use.Parts))
    return Context.getTypeDeclType(find<TypeDecl>("array"));
  // No class can be the `Layout` of `template <Layout Order>`.
  if (S.getCurScope()->isTemplateParamScope() && Use.DeclaresParameter)
    return unknownNumber(Context);
  QualType &Known = Types[Name];
  if (!Known.isNull())
    return Known;
  TemplateArgumentListInfo Arguments(At, At);
  Arguments.addArgument(S.getTrivialTemplateArgumentLoc(
      Context.getTypeDeclType(find<TypeDecl>("anything")), {}, At));
  Arguments.addArgument(S.getTrivialTemplateArgumentLoc(
      TemplateArgument(Context, llvm::APSInt::get(Types.size()).trunc(32),
                       Context.IntTy),
      Context.IntTy, At));
  return Known = compat::specialize(S, ElaboratedTypeKeyword::None,
                                    TemplateName(Object), At, Arguments);
}

QualType Placeholders::unknownValueType(SourceLocation At) const {
  return Context.getDecltypeType(
      RecoveryExpr::Create(Context, Context.DependentTy, At, At, {}),
      Context.DependentTy);
}

bool Placeholders::isPlaceholder(QualType T) {
  const RecordDecl *Class = recordOf(T);
  return Class && topNamespace(Class) == Home;
}

void keepClass(RecordDecl &Class) {
  ASTContext &Context = Class.getASTContext();
  for (FieldDecl *Field : Class.fields()) {
    if (!Field->isInvalidDecl())
      continue;
    Field->setType(unknownNumber(Context));
    Field->setTypeSourceInfo(Context.getTrivialTypeSourceInfo(
        Field->getType(), Field->getLocation()));
    Field->setInvalidDecl(false);
    Class.setInvalidDecl(false);
  }
}

void noteUnknownSize(RecordDecl &Class) {
  auto IsUnknown = [&](const auto &Part) {
    return isGuessed(Class.getASTContext().getBaseElementType(Part.getType()));
  };
  const auto *Derived = dyn_cast<CXXRecordDecl>(&Class);
  if (llvm::any_of(llvm::make_pointee_range(Class.fields()), IsUnknown) ||
      (Derived && llvm::any_of(Derived->bases(), IsUnknown)))
    markUnknown(Class);
}

} // namespace alloclint
