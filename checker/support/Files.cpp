#include "support/Files.h"
#include "support/Utf8.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace alloclint {

ErrorOr<std::unique_ptr<MemoryBuffer>> readRegularFile(const Twine &Path) {
  sys::fs::file_status Status;
  if (std::error_code Error = sys::fs::status(Path, Status))
    return Error;
  if (!sys::fs::is_regular_file(Status))
    return std::make_error_code(std::errc::not_supported);
  // Not mapped: a file cut short meanwhile would be a crash.
  return MemoryBuffer::getFile(Path, /*IsText=*/false,
                               /*RequiresNullTerminator=*/true,
                               /*IsVolatile=*/true);
}

ErrorOr<std::string> readTextFile(const Twine &Path) {
  // Pipes are welcome here: "-p <(make-database)" is a fair thing to type.
  ErrorOr<std::unique_ptr<MemoryBuffer>> Buffer = MemoryBuffer::getFile(Path);
  if (!Buffer)
    return Buffer.getError();
  StringRef Bytes = (*Buffer)->getBuffer();
  const ArrayRef<char> Raw(Bytes.data(), Bytes.size());
  if (std::string Text;
      hasUTF16ByteOrderMark(Raw) && convertUTF16ToUTF8String(Raw, Text))
    return Text;
  Bytes.consume_front(ByteOrderMark);
  return Bytes.str();
}

StringRef wideEncoding(StringRef Bytes) {
  if (Bytes.starts_with(StringRef("\xFF\xFE\0\0", 4)) ||
      Bytes.starts_with(StringRef("\0\0\xFE\xFF", 4)))
    return "UTF-32";
  if (Bytes.starts_with("\xFF\xFE") || Bytes.starts_with("\xFE\xFF"))
    return "UTF-16";
  // Source starts with ASCII, whose other byte is zero.
  StringRef Start = Bytes.take_front(16);
  size_t Zeros[2] = {0, 0};
  for (size_t I = 0; I < Start.size(); ++I)
    Zeros[I % 2] += Start[I] == '\0';
  bool Alternates = std::min(Zeros[0], Zeros[1]) == 0 &&
                    std::max(Zeros[0], Zeros[1]) > Start.size() / 4;
  return Alternates ? "UTF-16" : "";
}

} // namespace alloclint
