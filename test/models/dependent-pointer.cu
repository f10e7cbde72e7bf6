// A call through `typename Class<T>::Pointer` in a template that nothing instantiates.
// RUN: %marked %s
#include <memory>

struct Storage {
  void setBytes(unsigned bytes) { cudaMalloc(&data, bytes); }
  void *data;
};
template <class T> struct ImageStorage : Storage {
  typedef std::shared_ptr<ImageStorage> Pointer;
};
template <class T> struct Image {
  void allocate(size_t pixels) { storage->setBytes(sizeof(float) * pixels); } // BUG
  typename ImageStorage<T>::Pointer storage;
};
