#include "driver/sources/LibraryNames.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace alloclint {

bool startsWithAny(StringRef Name, ArrayRef<StringRef> Prefixes) {
  return any_of(Prefixes, [&](StringRef P) { return Name.starts_with(P); });
}

static StringSet<> words(StringRef Text) {
  StringSet<> Set;
  for (StringRef Word : split(Text, ' '))
    Set.insert(Word);
  return Set;
}

bool isCxxHeader(StringRef Name) {
  static const StringSet<> Headers = words(
      "algorithm any array atomic bit bitset cassert cctype cerrno cfenv "
      "cfloat charconv chrono cinttypes climits clocale cmath codecvt compare "
      "complex concepts condition_variable csetjmp csignal cstdarg cstddef "
      "cstdint cstdio cstdlib cstring ctime cwchar cwctype deque exception "
      "filesystem format forward_list fstream functional future "
      "initializer_list iomanip ios iosfwd iostream istream iterator limits "
      "list locale map memory mutex new numbers numeric optional ostream queue "
      "random ranges ratio regex set shared_mutex span sstream stack stdexcept "
      "streambuf string string_view system_error thread tuple type_traits "
      "typeindex typeinfo unordered_map unordered_set utility valarray variant "
      "vector version");
  return Headers.contains(Name);
}

bool isStandardHeader(StringRef Name) {
  static const StringSet<> Headers = words(
      "alloca assert complex ctype dirent dlfcn endian errno fcntl features "
      "fenv float getopt inttypes libgen limits locale malloc math memory "
      "pthread sched semaphore setjmp signal stdarg stdatomic stdbool stddef "
      "stdint stdio stdlib string strings time unistd wchar wctype");
  return isCxxHeader(Name) ||
         startsWithAny(Name,
                       {"sys/", "bits/", "linux/", "arpa/", "netinet/"}) ||
         (Name.consume_back(".h") && Headers.contains(Name));
}

bool isWindowsHeader(StringRef Name) {
  static const StringSet<> Headers = words(
      "afx afxwin atlbase atlstr conio crtdbg d3d9 d3d10 d3d11 d3d12 direct "
      "dxgi sdkddkver tchar windows winsock winsock2");
  const std::string Lower = Name.lower();
  Name = Lower;
  return Name.consume_back(".h") && Headers.contains(Name);
}

} // namespace alloclint
