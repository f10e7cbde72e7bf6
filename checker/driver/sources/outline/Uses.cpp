#include "driver/sources/outline/Uses.h"
#include "driver/sources/Condition.h"

using namespace llvm;

namespace alloclint::outlining {

static constexpr StringLiteral KernelKeyword = "__global__";

Outline::Call Uses::callAt(size_t I, NameId Macro) {
  return {Words[I].id(), Macro, Words.offsetOf(I), Words.lineOf(I),
          Branches.branch()};
}

void Uses::noteVendor(GpuVendor Vendor) {
  if (Vendor == GpuVendor::None)
    return;
  Result.UsesGpu = true;
  Result.UsesHip |= Vendor == GpuVendor::Hip;
}

/// Records the brace that opens the body, unless this is only a declaration. A
/// macro may hide the kernel's name, but seldom that brace.
void Uses::kernel(size_t Keyword, NameId Macro) {
  const size_t End = Macro ? Words.endOfLine(Keyword) : Words.last();
  int Parentheses = 0;
  // Where the branches of an #if each start the kernel, the last one counts.
  for (size_t I = Keyword + 1;
       I < End && Words[I].Kind != tok::semi && Words[I].Text != KernelKeyword;
       ++I) {
    if (Words[I].Kind == tok::l_brace && Parentheses == 0) {
      Result.Kernels.push_back(callAt(Keyword, Macro));
      Result.Kernels.back().Offset = Words.offsetOf(I);
      return;
    }
    Parentheses +=
        (Words[I].Kind == tok::l_paren) - (Words[I].Kind == tok::r_paren);
  }
}

void Uses::kernelCode(size_t I, const Outline::Definition *Owner) {
  const bool InMacro = Owner && Owner->IsMacro;
  const int Branch = Branches.branch();
  const Word &W = Words[I], &Before = Words[I - 1];
  if (W.Text == KernelKeyword)
    kernel(I, InMacro ? Owner->Name : 0);
  const bool IsLaunch =
      W.Kind == tok::lesslessless ||
      (W.Kind == tok::lessless && Words[I + 1].Kind == tok::less);
  const bool IsKernelSyntax = IsLaunch
                                  ? Before.isName() && Before.Text != "operator"
                                  : W.Text == KernelKeyword && !InMacro;
  if (IsKernelSyntax) {
    Result.HasKernelSyntax |=
        none_of(Result.flagsFor(Branch), languageImpliedBy);
    Result.AlwaysHasKernelSyntax |= !InMacro && Result.isAlwaysCompiled(Branch);
  }
  const bool IsKernelCode =
      IsKernelSyntax ||
      (W.Text == "blockIdx" && Words[I + 1].Kind == tok::period);
  Result.UsesGpu |= IsKernelCode;
  if (InMacro || Branch == Outline::Unconditional)
    return;
  // Only a body has products; "float *p" there looks like one, and is harmless.
  const bool MayIndex =
      Owner && (Before.isName() || Before.Kind == tok::r_paren) &&
      Words[I + 1].isName() && (W.Kind == tok::l_square || W.Kind == tok::star);
  if ((IsKernelCode || (MayIndex && Branches.isOnDevice())) &&
      BranchesWithDeviceCode.insert(Branch).second)
    Result.DeviceCode.push_back(callAt(I, 0));
}

void Uses::read(size_t I, Outline::Definition *Owner) {
  const Word &W = Words[I], &After = Words[I + 1];
  bool InMacro = Owner && Owner->IsMacro;
  kernelCode(I, Owner);
  if (!W.isName())
    return;
  if (After.Kind == tok::coloncolon && W.spellsAny({"thrust", "cub", "rmm"}))
    noteVendor(GpuVendor::Cuda);

  bool Called = Words.isCalled(I);
  if (Called || InMacro)
    noteVendor(vendorOfIdentifier(W.Text));
  if (Called && isGpuSizeApi(W.Text) && Words.isGlobalUse(I, Owner)) {
    Result.UsesGpu = true;
    Result.SizeCalls.push_back(callAt(I, InMacro ? Owner->Name : 0));
    if (Owner)
      Owner->CallsSizeApi = true;
  } else if (Owner) {
    // "Buffer B(N)" and "make_unique<Buffer>(N)" call Buffer's constructor.
    if (Called || InMacro || After.isName() ||
        After.isAny({tok::greater, tok::less, tok::lesslessless, tok::l_brace}))
      Owner->Callees.push_back(W.id());
    if ((Called || W.Text.starts_with("device_")) && !InMacro &&
        Branches.branch() != Outline::Unconditional &&
        CalledInBranch.insert({W.id(), Branches.branch()}).second)
      Result.ConditionalCalls.push_back(callAt(I, 0));
    Owner->CallsSizeApi |= InMacro && isGpuSizeApi(W.Text);
  }
}

} // namespace alloclint::outlining
