// Reads YAML one node at a time, and keeps the first fault with its place.
// LLVM's yaml::Input would build a tree first, and its errors do not say which
// words are allowed.

#ifndef ALLOCLINT_MODELS_YAMLREADER_H
#define ALLOCLINT_MODELS_YAMLREADER_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/StringSaver.h"
#include "llvm/Support/YAMLParser.h"

namespace alloclint {

/// One of the words that a key allows, and what it stands for.
template <typename T> struct Word {
  llvm::StringLiteral Text;
  T Value;
};

/// After a fault every call returns a harmless value, so callers need not check
/// until finish(). A node can be read only once.
class YamlReader {
public:
  using Node = llvm::yaml::Node;

  struct Key {
    llvm::StringLiteral Name;
    llvm::function_ref<void(Node *)> Read;
  };

  /// The strings that this returns live in Storage.
  YamlReader(llvm::MemoryBufferRef File, llvm::BumpPtrAllocator &Storage);

  /// Calls Read with the root of each document in the file.
  void documents(llvm::function_ref<void(Node *)> Read);
  /// A mapping that may have these keys and no other.
  void keys(Node *N, std::initializer_list<Key> Allowed);
  /// A mapping with keys of the writer's choice.
  void pairs(Node *N, llvm::function_ref<void(Node *Key, Node *Value)> Read);
  void list(Node *N, llvm::function_ref<void(Node *)> Read);
  /// A list of words, or one text with spaces between them.
  void words(Node *N, llvm::function_ref<void(llvm::StringRef)> Read);
  llvm::StringRef text(Node *N);
  int64_t integer(Node *N, int64_t Least, int64_t Most);

  template <typename T, size_t Count>
  T choice(Node *N, const Word<T> (&Allowed)[Count]) {
    llvm::StringRef Given = text(N);
    llvm::SmallVector<llvm::StringRef, Count> Names;
    for (const Word<T> &W : Allowed) {
      if (W.Text == Given)
        return W.Value;
      Names.push_back(W.Text);
    }
    unknown(N, "value", Given, Names);
    return Allowed[0].Value;
  }

  void fail(Node *N, const llvm::Twine &Cause);
  bool failed() const { return !Fault.empty(); }
  /// The first fault, as "FILE:LINE:COLUMN: cause".
  llvm::Error finish();

  llvm::StringSaver Strings;

private:
  void unknown(Node *N, llvm::StringRef What, llvm::StringRef Given,
               llvm::ArrayRef<llvm::StringRef> Allowed);

  std::string Fault;
  llvm::SourceMgr Sources;
  llvm::yaml::Stream Input;
};

} // namespace alloclint

#endif
