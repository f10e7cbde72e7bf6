#include "driver/parse/ProjectLayer.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace alloclint {

static constexpr llvm::StringLiteral ListName = "__alloclint_project_code";

static void listMembers(const DeclContext &Scope, NamespaceDecl &List) {
  ASTContext &Context = List.getASTContext();
  for (Decl *D : Scope.noload_decls()) {
    if (D->isFromASTFile() || D->getLocation().isInvalid() ||
        Context.getSourceManager().isInSystemHeader(D->getLocation()))
      continue;
    if (auto *Named = dyn_cast<NamedDecl>(D))
      List.addHiddenDecl(
          UsingShadowDecl::Create(Context, &List, {}, {}, nullptr, Named));
    else if (const auto *Block = dyn_cast<LinkageSpecDecl>(D))
      listMembers(*Block, List);
  }
}

void listProjectCode(ASTContext &Context, ArrayRef<FileID> Files) {
  TranslationUnitDecl *Global = Context.getTranslationUnitDecl();
  auto *List = NamespaceDecl::Create(Context, Global, /*Inline=*/false, {}, {},
                                     &Context.Idents.get(ListName), nullptr,
                                     /*Nested=*/false);
  List->setImplicit();
  for (const FileID File : Files)
    List->addHiddenDecl(EmptyDecl::Create(
        Context, List, Context.getSourceManager().getLocForStartOfFile(File)));
  listMembers(*Global, *List);
  Global->addDecl(List);
}

SharedHeaders findProjectCode(ASTContext &Context) {
  SharedHeaders Found;
  const auto *List = Context.getTranslationUnitDecl()
                         ->lookup(&Context.Idents.get(ListName))
                         .find_first<NamespaceDecl>();
  if (!List)
    return Found;
  for (const Decl *D : List->decls())
    if (const auto *Entry = dyn_cast<UsingShadowDecl>(D))
      Found.Declarations.push_back(Entry->getTargetDecl());
    else
      Found.Files.push_back(
          Context.getSourceManager().getFileID(D->getLocation()));
  return Found;
}

} // namespace alloclint
