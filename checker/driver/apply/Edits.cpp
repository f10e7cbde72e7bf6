#include "driver/apply/Edits.h"

namespace alloclint {

llvm::Expected<std::string> applyEdits(llvm::StringRef Text,
                                       llvm::ArrayRef<Edit> Edits) {
  std::string Result;
  size_t Copied = 0;
  for (const Edit &E : Edits) {
    if (E.Offset < Copied)
      return llvm::createStringError("two edits overlap");
    if (size_t{E.Offset} + E.Length > Text.size())
      return llvm::createStringError("an edit lies past the end of the file");
    Result += Text.slice(Copied, E.Offset);
    Result += E.Text;
    Copied = E.Offset + E.Length;
  }
  Result += Text.drop_front(Copied);
  return Result;
}

} // namespace alloclint
