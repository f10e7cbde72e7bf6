#include "driver/parse/LayerGuard.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace alloclint {

bool shadowsLayer(const SplitFlags &Flags, const Layer &L,
                  ParserFileSystem &Files) {
  const SplitFlags Built = splitFlags(L.Command.Flags);
  std::vector<std::string> Searched = Built.AngledDirectories;
  llvm::append_range(Searched, Built.QuotedDirectories);
  auto Shadows = [&](const std::string &Directory,
                     ArrayRef<std::string> Names) {
    // A project layer was built with some of them.
    if (llvm::is_contained(Searched, Directory))
      return false;
    std::vector<std::string> Present = headerNames(Directory);
    Files.record(Dependency::Listing, Directory, digest(encode(Present)));
    return llvm::any_of(Names, [&](StringRef Name) {
      if (!std::binary_search(Present.begin(), Present.end(),
                              Name.split('/').first))
        return false;
      std::string Path = Directory + "/" + Name.str();
      Files.record(Dependency::Presence, Path, llvm::sys::fs::exists(Path));
      return llvm::sys::fs::is_regular_file(Path);
    });
  };
  const LayerManifest &M = L.Manifest;
  return llvm::any_of(Flags.AngledDirectories,
                      [&](const std::string &Directory) {
                        return Shadows(Directory, M.AngledNames) ||
                               Shadows(Directory, M.QuotedNames);
                      }) ||
         llvm::any_of(Flags.QuotedDirectories,
                      [&](const std::string &Directory) {
                        return !M.QuotedNames.empty() &&
                               Shadows(Directory, M.QuotedNames);
                      });
}

LayerGuard::LayerGuard(Preprocessor &PP, const Toolchain &Tools, const Layer &L,
                       ArrayRef<std::string> OwnMacros, std::string &Tripped)
    : Sources(PP.getSourceManager()), Roles(Sources, Tools),
      Manifest(L.Manifest), Tripped(Tripped), Visible(Manifest.Headers.size()) {
  for (auto [I, H] : llvm::enumerate(Manifest.Headers))
    if (OptionalFileEntryRef File =
            PP.getFileManager().getOptionalFileRef(H.Path))
      Indices[*File] = I;
  HiddenOfProject = llvm::count_if(Manifest.Headers,
                                   [](const auto &H) { return H.IsProject; });
  for (const std::string &Macro : OwnMacros)
    ProjectMacros.insert(nameId(Macro));
  for (uint32_t Header : Manifest.Forced)
    reveal(Header);
}

void LayerGuard::trip(const Twine &Reason) {
  if (Tripped.empty())
    Tripped = Reason.str();
}

void LayerGuard::reveal(uint32_t Header) {
  if (Visible[Header])
    return;
  Visible.set(Header);
  const LayerManifest::Header &H = Manifest.Headers[Header];
  auto Meets = [](ArrayRef<NameId> Own, const llvm::DenseSet<NameId> &Macros) {
    return llvm::any_of(Own, [&](NameId N) { return Macros.contains(N); });
  };
  if (H.IsProject
          ? Meets(H.Tested, EarlyOwnMacros) || Meets(H.Words, EarlyOwnMacros) ||
                Meets(H.Words, EarlyLibraryMacros)
          : Meets(H.Tested, ProjectMacros))
    trip("one of its macros configures " + H.Path);
  for (uint32_t Included : H.Includes)
    reveal(Included);
  HiddenOfProject -= H.IsProject;
  if (H.IsProject)
    llvm::append_range(Revealed, H.Defined);
}

std::optional<uint32_t> LayerGuard::hiddenHeaderAt(SourceLocation Where) const {
  if (Where.isInvalid())
    return std::nullopt;
  Where = Sources.getExpansionLoc(Where);
  if (!Sources.isLoadedSourceLocation(Where))
    return std::nullopt;
  auto Found =
      Indices.find(Sources.getFileEntryForID(Sources.getFileID(Where)));
  if (Found == Indices.end() || Visible[Found->second])
    return std::nullopt;
  return Found->second;
}

bool LayerGuard::isHidden(SourceLocation Where) const {
  return hiddenHeaderAt(Where).has_value();
}

/// For a hidden header of the project's that the unit includes.
void LayerGuard::checkOpening(uint32_t Header, FileEntryRef File) {
  const std::string &Path = Manifest.Headers[Header].Path;
  const auto Next = llvm::find_if(
      Manifest.Opening, [&](uint32_t Each) { return !Visible[Each]; });
  if (Next == Manifest.Opening.end() || *Next != Header)
    trip("it includes " + Path + " in another order");
  // Through a link, it would have other neighbours to include.
  else if (OptionalFileEntryRef Built =
               Sources.getFileManager().getOptionalFileRef(Path);
           !Built || Built->getDir() != File.getDir())
    trip("it includes " + Path + " through a link");
}

void LayerGuard::InclusionDirective(SourceLocation, const Token &, StringRef,
                                    bool, CharSourceRange,
                                    OptionalFileEntryRef File, StringRef,
                                    StringRef, const clang::Module *, bool,
                                    SrcMgr::CharacteristicKind Kind) {
  const auto Found = Indices.find(File ? &File->getFileEntry() : nullptr);
  if (!File && HiddenOfProject)
    trip("a missing header comes before the project's");
  if (!File || Found == Indices.end() || Visible[Found->second])
    return;
  const LayerManifest::Header &H = Manifest.Headers[Found->second];
  if (H.IsProject && Kind != SrcMgr::C_User)
    trip("it has " + H.Path + " as a system header");
  if (H.IsProject)
    checkOpening(Found->second, *File);
  llvm::BitVector New = Visible;
  reveal(Found->second);
  ProjectMacros.insert(Revealed.begin(), Revealed.end());
  Revealed.clear();
  // In the layer, these may have come after the project's headers.
  New ^= Visible;
  if (HiddenOfProject && !H.IsProject)
    for (const unsigned Each : New.set_bits())
      EarlyLibraryMacros.insert(Manifest.Headers[Each].Defined.begin(),
                                Manifest.Headers[Each].Defined.end());
}

void LayerGuard::noteChanged(const Token &Macro) {
  const bool IsOwn = Roles.inProject(Macro.getLocation());
  if (!IsOwn && !HiddenOfProject)
    return;
  const NameId Name = nameId(Macro.getIdentifierInfo()->getName());
  if (IsOwn)
    ProjectMacros.insert(Name);
  if (HiddenOfProject)
    (IsOwn ? EarlyOwnMacros : EarlyLibraryMacros).insert(Name);
}

void LayerGuard::MacroDefined(const Token &Name,
                              const MacroDirective *Directive) {
  if (const MacroDirective *Previous = Directive->getPrevious())
    checkMacro(Name, Previous->getMacroInfo());
  noteChanged(Name);
}

void LayerGuard::MacroUndefined(const Token &Name, const MacroDefinition &Macro,
                                const MacroDirective *) {
  checkMacro(Name, Macro.getMacroInfo());
  if (Macro || HiddenOfProject)
    noteChanged(Name);
}

void LayerGuard::checkMacro(const Token &Name, const MacroInfo *Macro) {
  if (const std::optional<uint32_t> Header =
          Macro ? hiddenHeaderAt(Macro->getDefinitionLoc()) : std::nullopt;
      Header && (Manifest.Headers[*Header].IsProject ||
                 Roles.inProject(Sources.getSpellingLoc(Name.getLocation()))))
    trip("it does not include the macro " +
         Name.getIdentifierInfo()->getName());
}

void LayerGuard::addTraces(const Unit &U, ParseResult &Result) {
  if (HiddenOfProject)
    return trip("it does not include all of the project's headers");
  for (const FileTrace &Trace : Manifest.Traces) {
    if (llvm::none_of(U.Files, [&](const SourceFile *File) {
          return File->Path == Trace.Path;
        }))
      return trip("it may not find " + Trace.Path);
    const auto Again = llvm::find_if(Result.Files, [&](const FileTrace &Own) {
      return Own.Path == Trace.Path;
    });
    if (Again == Result.Files.end()) {
      Result.Files.push_back(Trace);
      continue;
    }
    // A report quotes the first fault, by the order of the traces.
    if (Again->ErrorCount || !Again->MissingHeaders.empty())
      return trip("it has an error in " + Trace.Path);
    Again->Contents = Trace.Contents;
    Again->Entries += Trace.Entries;
    llvm::append_range(Again->Skipped, Trace.Skipped);
    llvm::append_range(Again->RenamedCalls, Trace.RenamedCalls);
  }
}

void LayerGuard::checkCited(SourceLocation Where) {
  if (isHidden(Where))
    trip("an error cites " +
         Sources.getFilename(Sources.getExpansionLoc(Where)));
}

void LayerGuard::watch(const Token &T) {
  if (HiddenOfProject && Roles.inProject(T.getLocation()))
    trip("its own code comes before the project's headers");
  if (T.is(tok::identifier) && !AfterMemberAccess &&
      !Names.contains(T.getIdentifierInfo()) &&
      Roles.inProject(Sources.getSpellingLoc(T.getLocation())))
    Names.insert(T.getIdentifierInfo());
  if (Last && T.is(tok::less))
    TemplateNames.insert(Last);
  Last = T.is(tok::identifier) ? T.getIdentifierInfo() : nullptr;
  if (Last && AfterScope)
    TemplateNames.insert(Last);
  AfterScope = T.is(tok::coloncolon);
  AfterMemberAccess = T.isOneOf(tok::period, tok::arrow);
}

/// A class counts as declared where it is defined: <iosfwd> names them all.
bool LayerGuard::isHidden(const NamedDecl &D) const {
  const CXXRecordDecl *Class = nullptr;
  if (const auto *Template = dyn_cast<ClassTemplateDecl>(&D))
    Class = Template->getTemplatedDecl();
  else if (const auto *Type = dyn_cast<TypedefNameDecl>(&D))
    Class = Type->getUnderlyingType()->getAsCXXRecordDecl();
  if (const auto *Instance =
          dyn_cast_or_null<ClassTemplateSpecializationDecl>(Class))
    Class = Instance->getSpecializedTemplate()->getTemplatedDecl();
  if (Class && Class->hasDefinition() &&
      isHidden(Class->getDefinition()->getLocation()))
    return true;
  return llvm::all_of(D.redecls(), [&](const Decl *Each) {
    return isHidden(Each->getLocation());
  });
}

bool LayerGuard::mayBeUsed(const NamedDecl &D) {
  // Clang declares a built-in function wherever it is first used.
  if (D.isImplicit() && isa<FunctionDecl>(D))
    return false;
  if (const auto *Template = dyn_cast<FunctionTemplateDecl>(&D))
    return llvm::any_of(
        Template->specializations(), [&](const FunctionDecl *F) {
          return Roles.inProject(F->getPointOfInstantiation()) ||
                 (F->isReferenced() && !F->isFromASTFile());
        });
  if (isa<TemplateDecl>(D))
    return TemplateNames.contains(D.getIdentifier());
  return isa<NamespaceDecl>(D) || D.getUnderlyingDecl()->isReferenced();
}

/// The names that the unit declares. A free function is left out, since it
/// competes with a library's of the same name.
static void collectOwnNames(const DeclContext &Scope,
                            llvm::DenseSet<const IdentifierInfo *> &Own) {
  for (const Decl *D : Scope.noload_decls()) {
    if (const auto *Template = dyn_cast<TemplateDecl>(D)) {
      for (const NamedDecl *Parameter : *Template->getTemplateParameters())
        Own.insert(Parameter->getIdentifier());
      if (Template->getTemplatedDecl())
        D = Template->getTemplatedDecl();
    }
    const auto *Function = dyn_cast<FunctionDecl>(D);
    if (Function)
      for (const ParmVarDecl *Parameter : Function->parameters())
        Own.insert(Parameter->getIdentifier());
    if (const auto *Named = dyn_cast<NamedDecl>(D);
        Named && !isa<UsingDecl, UsingShadowDecl, NamespaceDecl>(D) &&
        (!Function || isa<CXXMethodDecl>(D)))
      Own.insert(Named->getIdentifier());
    if (const auto *Inner = dyn_cast<DeclContext>(D))
      collectOwnNames(*Inner, Own);
  }
}

void LayerGuard::checkNames(ASTContext &Context) {
  if (Names.empty() || Visible.all())
    return;
  const TranslationUnitDecl *Global = Context.getTranslationUnitDecl();
  llvm::DenseSet<const IdentifierInfo *> Own;
  collectOwnNames(*Global, Own);
  // Arguments bring in std even where nothing names it.
  Names.insert(&Context.Idents.get("std"));
  Names.remove_if(
      [&](const IdentifierInfo *Name) { return Own.contains(Name); });

  llvm::SetVector<const DeclContext *> Scopes;
  Scopes.insert(Global);
  for (const IdentifierInfo *Name : Names)
    for (const NamedDecl *D : Global->lookup(Name))
      if (const auto *Namespace = dyn_cast<NamespaceDecl>(D))
        Scopes.insert(Namespace->getPrimaryContext());

  for (const IdentifierInfo *Name : Names) {
    bool AnyHidden = false, AnyVisible = false;
    for (const DeclContext *Scope : Scopes)
      for (const NamedDecl *D : Scope->lookup(Name)) {
        if (isHidden(*D))
          AnyHidden |= mayBeUsed(*D);
        else if (!Roles.inProject(D->getCanonicalDecl()->getLocation()) ||
                 !D->getAsFunction())
          AnyVisible = true;
      }
    if (AnyHidden && !AnyVisible && !Name->isStr("std"))
      return trip("it does not include the library's " + Name->getName());
  }
}

} // namespace alloclint
