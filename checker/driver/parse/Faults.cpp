#include "driver/parse/Faults.h"
#include "clang/AST/Decl.h"
#include "clang/Basic/DiagnosticSema.h"
#include "llvm/ADT/SmallString.h"

using namespace clang;

namespace alloclint {

static FileTrace::Fault::Cause causeOf(unsigned Id) {
  switch (Id) {
  case diag::err_undeclared_var_use:
    return FileTrace::Fault::Undeclared;
  case diag::err_no_member:
  case diag::err_no_member_overloaded_arrow:
  case diag::err_no_member_template:
  case diag::err_no_template:
  case diag::err_not_tag_in_scope:
  case diag::err_typename_nested_not_found:
  case diag::err_deduced_class_template_ctor_no_viable:
  case diag::err_function_template_spec_no_match:
  case diag::err_ovl_no_viable_conversion_in_cast:
  case diag::err_ovl_no_viable_function_in_call:
  case diag::err_ovl_no_viable_function_in_init:
  case diag::err_ovl_no_viable_member_function_in_call:
  case diag::err_ovl_no_viable_object_call:
  case diag::err_ovl_no_viable_oper:
  case diag::err_ovl_no_viable_subscript:
  case diag::err_temp_copy_no_viable:
  case diag::err_typecheck_nonviable_condition:
  case diag::err_typecheck_nonviable_condition_incomplete:
    return FileTrace::Fault::NoMatch;
  default:
    return FileTrace::Fault::Other;
  }
}

/// A diagnostic keeps its pointers as integers.
template <class T> static const T *pointerAt(const Diagnostic &D, unsigned I) {
  return llvm::bit_cast<const T *>(static_cast<uintptr_t>(D.getRawArg(I)));
}

static std::vector<std::string> namesIn(const Diagnostic &Error) {
  std::vector<std::string> Names;
  auto Add = [&](const NamedDecl *D) {
    if (D)
      Names.push_back(D->getQualifiedNameAsString());
  };
  auto AddType = [&](QualType Type) {
    while (!Type.isNull()) {
      if (const auto *Alias = Type->getAs<TypedefType>())
        Add(Alias->getDecl());
      Add(Type->getAsTagDecl());
      Type = Type->getPointeeType();
    }
  };
  for (unsigned I = 0; I < Error.getNumArgs(); ++I)
    switch (Error.getArgKind(I)) {
    case DiagnosticsEngine::ak_identifierinfo:
      if (const IdentifierInfo *Name = Error.getArgIdentifier(I))
        Names.push_back(Name->getName().str());
      break;
    case DiagnosticsEngine::ak_declarationname:
      Names.push_back(DeclarationName::getFromOpaqueInteger(Error.getRawArg(I))
                          .getAsString());
      break;
    case DiagnosticsEngine::ak_nameddecl:
      Add(pointerAt<NamedDecl>(Error, I));
      break;
    case DiagnosticsEngine::ak_declcontext:
      Add(dyn_cast_or_null<NamedDecl>(pointerAt<DeclContext>(Error, I)));
      break;
    case DiagnosticsEngine::ak_qualtype:
      AddType(QualType::getFromOpaquePtr(pointerAt<void>(Error, I)));
      break;
    default:
      break;
    }
  return Names;
}

bool isAboutVariableLengths(const Diagnostic &Error) {
  SmallVector<QualType, 2> Types;
  for (unsigned I = 0; I < Error.getNumArgs(); ++I)
    if (Error.getArgKind(I) == DiagnosticsEngine::ak_qualtype)
      Types.push_back(QualType::getFromOpaquePtr(pointerAt<void>(Error, I)));
  return llvm::is_contained({diag::err_init_conversion_failed,
                             diag::err_typecheck_convert_incompatible},
                            Error.getID()) &&
         Types.size() >= 2 && Types[0]->isVariablyModifiedType() &&
         Types[0].getCanonicalType().getAsString() ==
             Types[1].getCanonicalType().getAsString();
}

FileTrace::Fault faultFrom(const Diagnostic &Error) {
  SmallString<256> Message;
  Error.FormatDiagnostic(Message);
  // Its name would mean nothing to the user.
  if (Message.str().contains("__alloclint_guessed"))
    Message = "use of a type that is not declared";
  return {0, std::string(Message), causeOf(Error.getID()), namesIn(Error)};
}

} // namespace alloclint
