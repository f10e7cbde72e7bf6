// The binary form of what workers send back and the cache keeps.
//
// A struct takes part by listing its members once, for both directions:
//   template <class Archive> void fields(Archive &A) { A(Name, Offsets); }
//
// Keys and fingerprints are made of the plain form, which must not change. The
// compact form is for modules, which are mostly small indices and NoIndex. It
// has each `unsigned`, plus one, in groups of seven bits.

#ifndef ALLOCLINT_SUPPORT_ENCODING_H
#define ALLOCLINT_SUPPORT_ENCODING_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/xxhash.h"
#include <cstring>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace alloclint {

template <class T>
inline constexpr bool IsScalar = std::is_arithmetic_v<T> || std::is_enum_v<T>;

template <bool IsCompact> class BasicEncoder {
public:
  template <class... Ts> void operator()(const Ts &...Values) {
    (write(Values), ...);
  }
  std::string Bytes;

private:
  template <class T> void write(const T &Value) {
    if constexpr (IsCompact && std::is_same_v<T, unsigned>) {
      unsigned Rest = Value + 1;
      for (; Rest >= 0x80; Rest >>= 7)
        Bytes.push_back(static_cast<char>(Rest | 0x80));
      Bytes.push_back(static_cast<char>(Rest));
    } else if constexpr (IsScalar<T> && sizeof(T) == 1) {
      Bytes.push_back(static_cast<char>(Value));
    } else if constexpr (IsScalar<T>) {
      Bytes.append(reinterpret_cast<const char *>(&Value), sizeof(T));
    } else {
      const_cast<T &>(Value).fields(*this);
    }
  }
  void write(const std::string &Text) {
    write(static_cast<uint32_t>(Text.size()));
    if (!Text.empty())
      Bytes += Text;
  }
  template <class T> void write(const std::optional<T> &Value) {
    write(Value.has_value());
    if (Value)
      write(*Value);
  }
  template <class T, class U> void write(const std::pair<T, U> &Both) {
    (*this)(Both.first, Both.second);
  }
  template <class T> void write(const std::vector<T> &List) { writeList(List); }
  template <class T, unsigned N>
  void write(const llvm::SmallVector<T, N> &List) {
    writeList(List);
  }
  template <class Container> void writeList(const Container &List) {
    write(static_cast<uint32_t>(List.size()));
    for (const auto &Item : List)
      write(Item);
  }
};

template <bool IsCompact> class BasicDecoder {
public:
  explicit BasicDecoder(llvm::StringRef Bytes) : Rest(Bytes) {}
  template <class... Ts> void operator()(Ts &...Values) { (read(Values), ...); }
  bool finished() const { return !Overrun && Rest.empty(); }

private:
  template <class T> void read(T &Value) {
    if constexpr (IsCompact && std::is_same_v<T, unsigned>) {
      unsigned Sum = 0;
      for (unsigned Shift = 0; Shift < 32 && has(1); Shift += 7) {
        const auto Group = static_cast<uint8_t>(*take(1).begin());
        Sum |= (Group & 0x7fU) << Shift;
        if (Group < 0x80)
          break;
      }
      Value = Sum - 1;
    } else if constexpr (IsScalar<T>) {
      if (has(sizeof(T)))
        std::memcpy(&Value, take(sizeof(T)).begin(), sizeof(T));
    } else {
      Value.fields(*this);
    }
  }
  void read(std::string &Text) {
    if (const uint32_t Length = readLength())
      Text = take(Length);
    else
      Text.clear();
  }
  template <class T> void read(std::optional<T> &Value) {
    bool IsPresent = false;
    read(IsPresent);
    if (IsPresent)
      read(Value.emplace());
  }
  template <class T, class U> void read(std::pair<T, U> &Both) {
    (*this)(Both.first, Both.second);
  }
  template <class T> void read(std::vector<T> &List) { readList(List); }
  template <class T, unsigned N> void read(llvm::SmallVector<T, N> &List) {
    readList(List);
  }
  template <class Container> void readList(Container &List) {
    List.resize(readLength());
    for (auto &Item : List)
      read(Item);
  }
  uint32_t readLength() {
    uint32_t Length = 0;
    read(Length);
    return has(Length) ? Length : 0;
  }
  bool has(size_t Size) {
    Overrun |= Size > Rest.size();
    return !Overrun;
  }
  /// Needs has(Size).
  llvm::StringRef take(size_t Size) {
    llvm::StringRef Front(Rest.begin(), Size);
    Rest = {Front.end(), Rest.size() - Size};
    return Front;
  }

  llvm::StringRef Rest;
  bool Overrun = false;
};

using Encoder = BasicEncoder<false>;
using Decoder = BasicDecoder<false>;
using CompactEncoder = BasicEncoder<true>;
using CompactDecoder = BasicDecoder<true>;

template <class... Ts> std::string encode(const Ts &...Values) {
  Encoder E;
  E(Values...);
  return std::move(E.Bytes);
}

template <class T> std::optional<T> decode(llvm::StringRef Bytes) {
  T Value{};
  Decoder D(Bytes);
  D(Value);
  return D.finished() ? std::optional<T>(std::move(Value)) : std::nullopt;
}

/// Identifies the contents of a file or a cache entry.
using Digest = uint64_t;
inline Digest digest(llvm::StringRef Bytes) { return llvm::xxh3_64bits(Bytes); }

} // namespace alloclint

#endif
