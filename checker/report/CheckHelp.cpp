#include "report/Formats.h"

namespace alloclint {

static constexpr llvm::StringLiteral Widen =
    "Compute the size in 64 bits from the first step: put 'sizeof' first, cast "
    "the first factor to 'size_t', or give the variable that holds the size a "
    "64-bit type. A cast around the finished product comes too late. "
    "'alloclint --fix' makes the change where it is safe.";

const CheckHelp &helpFor(Check C) {
  static constexpr std::array<CheckHelp, AllChecks.size()> Help = {{
      {"AllocationSizeOverflow", "GPU allocation size can overflow 32 bits",
       "The size of a device, managed or pinned allocation is multiplied, "
       "shifted or stored in a type narrower than 'size_t'. With a large input "
       "the allocation fails on a card that has room, or succeeds with too "
       "small a buffer.",
       Widen},
      {"CopySizeOverflow", "GPU copy size can overflow 32 bits",
       "The size of a copy, memset or prefetch is multiplied, shifted or "
       "stored in a type narrower than 'size_t'. With a large input the call "
       "fails, or silently covers only part of the buffer.",
       Widen},
      {"HostSizeOverflow", "Host allocation size can overflow 32 bits",
       "In a file that uses CUDA or HIP, the size of a host allocation is "
       "multiplied, shifted or stored in a type narrower than 'size_t'. With a "
       "large input it fails, or is smaller than the device buffer it mirrors.",
       Widen},
      {"AllFreeMemory", "Allocation of all free GPU memory",
       "The program allocates exactly what 'cudaMemGetInfo' reported free, "
       "with no margin and no retry. The driver cannot hand out all of it, so "
       "the allocation fails.",
       "Leave a margin, or step the size down until the allocation succeeds "
       "and call 'cudaGetLastError()' after each failed try."},
      {"IndexOverflow", "Index into a large buffer can overflow 32 bits",
       "A subscript, pointer offset, thread number or loop counter is computed "
       "or stored in 32 bits, and the code shows that its buffer may be "
       "larger. The program then uses a wrong element, faults or never ends.",
       "Cast the first factor to a 64-bit type, and keep the result in one. "
       "'alloclint --fix --whole-program' also changes the interfaces on the "
       "way."},
      {"LaunchSizeOverflow", "Grid size can overflow",
       "The size of a grid is computed or held in too few bits, or an "
       "unbounded count is put on its y or z side, which ends at 65535. The "
       "launch then fails, or covers only part of the data.",
       "Compute the number of blocks in 64 bits. Put a large count on the x "
       "side, or limit the side and loop in the kernel."},
  }};
  return Help[static_cast<size_t>(C)];
}

llvm::StringRef helpFor(Risk Level) {
  switch (Level) {
  case Risk::Certain:
    return "Values in the source, or assumed ones, prove the overflow.";
  case Risk::High:
    return "An input reaches it, and it is among the first things to break.";
  case Risk::Medium:
    return "A large input can make it overflow.";
  case Risk::Low:
    break;
  }
  return "No input reaches it, or something else breaks long before.";
}

} // namespace alloclint
