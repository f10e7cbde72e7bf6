// RUN: not alloclint --no-cache --cuda-path=none %s | FileCheck %s --implicit-check-not=warning:
// A call through a smart pointer is followed even if the pointer's header is missing.
#include <toolkit/handle.h>

namespace gpu {
struct Store {
  void *data;
  void reserve(size_t bytes) { cudaMalloc(&data, bytes); }
};
}
using gpu::Store;

struct Picture {
  toolkit::memory::Handle<gpu::Store> store;
  // CHECK: :[[@LINE+1]]:{{.*}}warning: 'w * h'
  void resize(int w, int h) { store->reserve(w * h); }
};

void unqualified(const RefPtr<gpu::Store> &shared, int w, int d) {
  // CHECK: :[[@LINE+1]]:{{.*}}warning: 'w * d'
  (*shared).reserve(w * d);
}

typedef gpu::Store Alias;
void local(int h, int d) {
  toolkit::scoped_ptr<Alias> owned(new Store);
  // CHECK: :[[@LINE+1]]:{{.*}}warning: 'h * d'
  owned.get()->reserve(h * d);
}

void through_using(toolkit::Handle<Store> other, int n) {
  // CHECK: :[[@LINE+1]]:{{.*}}warning: 'n * n'
  other->reserve(n * n);
}

// Nothing says that this is a pointer.
void container(toolkit::List<Store> list, int n) { list.reserve(n * n * n); }
// CHECK: header 'toolkit/handle.h' not found
