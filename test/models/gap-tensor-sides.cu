// A guard on a tensor does not bound a product of its sides.
// XFAIL: *
// RUN: %marked %s
#include <ATen/ATen.h>

at::Tensor flat(const at::Tensor &x, bool checked) {
  if (!checked)
    return at::empty({int(x.size(0)) * int(x.size(1)) * int(x.size(2))}); // BUG
  TORCH_CHECK(at::native::canUse32BitIndexMath(x));
  return at::empty({int(x.size(0)) * int(x.size(1)) * int(x.size(2))});
}
