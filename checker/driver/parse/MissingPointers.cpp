#include "driver/parse/MissingPointers.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Sema/ExternalSemaSource.h"
#include "clang/Sema/Lookup.h"
#include "clang/Sema/Sema.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace alloclint {
namespace {

/// `toolkit::Handle<Store> store`, as it is written.
struct Spelling {
  SmallVector<StringRef, 2> Template, Argument;
  /// Empty where no variable is declared.
  StringRef Variable;
};

StringRef takeWord(StringRef &Text) {
  Text = Text.ltrim();
  StringRef Word =
      Text.take_while([](char C) { return isAsciiIdentifierContinue(C); });
  Text = Text.drop_front(Word.size()).ltrim();
  return Word;
}

SmallVector<StringRef, 2> takeQualifiedName(StringRef &Text) {
  SmallVector<StringRef, 2> Parts = {takeWord(Text)};
  while (Text.consume_front("::"))
    Parts.push_back(takeWord(Text));
  return Parts;
}

std::optional<Spelling> readSpelling(StringRef Text) {
  Spelling Result;
  Result.Template = takeQualifiedName(Text);
  if (!Text.consume_front("<"))
    return std::nullopt;
  Text = Text.ltrim();
  Text.consume_front("const ");
  Result.Argument = takeQualifiedName(Text);
  if (!Text.consume_front(">") || llvm::is_contained(Result.Template, "") ||
      llvm::is_contained(Result.Argument, ""))
    return std::nullopt;
  Text = Text.ltrim(" \t&");
  Result.Variable = takeWord(Text);
  return Result;
}

class Guesser : public ExternalSemaSource {
public:
  explicit Guesser(Sema &S) : S(S), Context(S.Context) {}

  /// Clang calls this when it has found no declaration.
  bool LookupUnqualified(LookupResult &R, Scope *Where) override {
    const SourceManager &Sources = S.getSourceManager();
    const IdentifierInfo *Name = R.getLookupName().getAsIdentifierInfo();
    SourceLocation Use = R.getNameLoc();
    if (!Name || !Where || IsLooking || R.isForRedeclaration() ||
        Use.isInvalid() || !Use.isFileID() || Sources.isInSystemHeader(Use))
      return false;
    auto [File, Offset] = Sources.getDecomposedLoc(Use);
    StringRef Text = Sources.getBufferData(File);
    std::optional<Spelling> Written = readSpelling(Text.drop_front(Offset));
    if (!Written || Written->Template.front() != Name->getName() ||
        R.getLookupKind() != (Written->Template.size() == 1
                                  ? Sema::LookupOrdinaryName
                                  : Sema::LookupNestedNameSpecifierName) ||
        !looksLikePointer(*Written, Text) ||
        !namesClass(Written->Argument, Where, Use))
      return false;
    auto *Pointer =
        Context.getTranslationUnitDecl()
            ->lookup(&Context.Idents.get("__alloclint_unknown_pointer"))
            .find_first<ClassTemplateDecl>();
    if (!Pointer)
      return false;
    R.addDecl(declare(Written->Template, Pointer, Use));
    return true;
  }

private:
  static bool looksLikePointer(const Spelling &Written, StringRef File) {
    StringRef Name = Written.Template.back();
    return Name.ends_with_insensitive("ptr") ||
           Name.ends_with_insensitive("pointer") ||
           (!Written.Variable.empty() &&
            File.contains((Written.Variable + "->").str()));
  }

  bool namesClass(ArrayRef<StringRef> Parts, Scope *Where, SourceLocation Use) {
    llvm::SaveAndRestore Looking(IsLooking, true);
    NamedDecl *Found =
        S.LookupSingleName(Where, &Context.Idents.get(Parts.front()), Use,
                           Sema::LookupNestedNameSpecifierName);
    for (StringRef Part : Parts.drop_front()) {
      auto *Around = dyn_cast_or_null<DeclContext>(Found);
      Found = Around ? Around->lookup(&Context.Idents.get(Part))
                           .find_first<NamedDecl>()
                     : nullptr;
    }
    const auto *Alias = dyn_cast_or_null<TypedefNameDecl>(Found);
    return Alias ? Alias->getUnderlyingType()->isRecordType()
                 : isa_and_nonnull<RecordDecl>(Found);
  }

  /// What the first of Parts stands for. No scope holds it, so that a later
  /// declaration does not clash.
  NamedDecl *declare(ArrayRef<StringRef> Parts, ClassTemplateDecl *Pointer,
                     SourceLocation At) {
    NamedDecl *Outermost = Pointer;
    DeclContext *Around = Context.getTranslationUnitDecl();
    for (StringRef Part : Parts.drop_back()) {
      auto *Namespace = NamespaceDecl::Create(Context, Around, /*Inline=*/false,
                                              At, At, &Context.Idents.get(Part),
                                              nullptr, /*Nested=*/false);
      Namespace->setImplicit();
      if (Outermost == Pointer)
        Outermost = Namespace;
      else
        Around->addDecl(Namespace);
      Around = Namespace;
    }
    if (Outermost != Pointer) {
      DeclarationName Name = &Context.Idents.get(Parts.back());
      auto *Using = UsingDecl::Create(Context, Around, At, {}, {Name, At},
                                      /*HasTypenameKeyword=*/false);
      Around->addDecl(
          UsingShadowDecl::Create(Context, Around, At, Name, Using, Pointer));
    }
    return Outermost;
  }

  Sema &S;
  ASTContext &Context;
  bool IsLooking = false;
};

} // namespace

void guessMissingPointers(Sema &S) {
  if (S.getLangOpts().CUDA)
    S.addExternalSource(llvm::makeIntrusiveRefCnt<Guesser>(S).get());
}

} // namespace alloclint
