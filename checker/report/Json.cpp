// The report for scripts. Fields may be added, never removed.

#include "report/Json.h"
#include "report/Answers.h"
#include "report/Formats.h"
#include "report/Identity.h"
#include "report/Limits.h"
#include "report/Source.h"
#include "report/Totals.h"
#include "support/Paths.h"
#include "support/Printable.h"
#include "llvm/ADT/DenseMap.h"

namespace alloclint {

using llvm::json::OStream;
using llvm::json::Value;

static void writeFile(OStream &J, const Report &R, llvm::StringRef File) {
  J.attribute("file", validUtf8(relativePath(File, R.WorkingDirectory)));
}

static void writePlace(OStream &J, const Report &R, const Location &Where) {
  writeFile(J, R, Where.File);
  J.attribute("line", Where.Line);
  J.attribute("column", Where.Column);
}

static void writeFinding(OStream &J, const Report &R, const Identified &Item) {
  const Finding &F = *Item.Subject;
  J.attribute("check", checkName(F.Kind));
  J.attribute("risk", riskName(F.Level));
  writePlace(J, R, F.Where);
  J.attribute("end_line", endOf(F).Line);
  J.attribute("end_column", endOf(F).Column);
  J.attribute("function", validUtf8(F.Function));
  J.attribute("message", validUtf8(F.Message));
  J.attribute("breaks_at", validUtf8(F.BreaksAt));
  J.attribute("fingerprint", Item.Fingerprint);
  J.attribute("fixable", F.fixable());
  J.attribute("fixed", R.isFixed(F));
  J.attribute("fix_safety",
              F.FixSafety == Safety::NoFix
                  ? Value(nullptr)
                  : Value(F.FixSafety == Safety::Safe ? "safe" : "unsafe"));
  J.attributeArray("notes", [&] {
    for (const Note &N : F.Notes)
      J.object([&] {
        writePlace(J, R, N.Where);
        J.attribute("kind", roleName(N.Kind));
        J.attribute("message", validUtf8(N.Message));
      });
  });
  J.attribute("reason", validUtf8(F.Reason));
  J.attribute("limit", F.LimitId.empty() ? Value(nullptr) : Value(F.LimitId));
  J.attribute("needs_whole_program", F.NeedsWholeProgram);
  J.attribute("enforced", R.isEnforced(F));
  const std::optional<Measurement> &M = F.Measured;
  J.attribute("measured",
              M ? Value(llvm::json::Object{{"peak", M->Peak},
                                           {"grows", M->Grows},
                                           {"overflowed", M->HasPassed}})
                : Value(nullptr));
}

/// Null if File is empty.
static Value fileName(llvm::StringRef File, llvm::StringRef Directory) {
  if (File.empty())
    return nullptr;
  return validUtf8(relativePath(File, Directory));
}

static void writeInputs(OStream &J, llvm::StringRef Key,
                        llvm::ArrayRef<Input> Inputs,
                        llvm::StringRef Directory) {
  J.attributeArray(Key, [&] {
    for (const Input &In : Inputs)
      J.object([&] {
        J.attribute("name", validUtf8(In.Name));
        J.attribute("origin", originName(In.Origin));
        J.attribute("file", fileName(In.Where.File, Directory));
        J.attribute("line", In.Where.File.empty() ? Value(nullptr)
                                                  : Value(In.Where.Line));
        J.attribute("default", In.Default);
      });
  });
}

static void writeEntries(OStream &J, llvm::StringRef Key,
                         llvm::ArrayRef<CitedEntry> Cited,
                         llvm::StringRef Directory) {
  J.attributeArray(Key, [&] {
    for (const CitedEntry &Each : Cited)
      J.object([&] {
        J.attribute("file", fileName(Each.Where.File, Directory));
        J.attribute("line", Each.Where.Line);
        J.attribute("state", Each.IsUnseen ? "unseen" : "open");
        J.attribute("message", validUtf8(Each.Message));
      });
  });
}

static Value measuredLimit(const std::optional<Measurement> &M) {
  if (!M || !M->Largest)
    return nullptr;
  llvm::json::Object Inputs;
  for (const auto &[Name, Largest] : M->Largest->Inputs)
    Inputs[validUtf8(Name)] = Largest;
  return llvm::json::Object{{"inputs", std::move(Inputs)},
                            {"device_bytes", M->Largest->DeviceBytes}};
}

void writeLimitsAsJson(OStream &J, const Report &R,
                       llvm::ArrayRef<Identified> Findings,
                       llvm::StringRef Directory) {
  llvm::DenseMap<const Finding *, llvm::StringRef> Fingerprints;
  for (const Identified &Item : Findings)
    Fingerprints[Item.Subject] = Item.Fingerprint;
  auto WriteLimit = [&](const ProgramSummary &P, const ShownLimit &Shown,
                        bool IsFirst) {
    const Limit &L = *Shown.Subject;
    J.attribute("id", L.Id);
    J.attribute("program", validUtf8(P.Name));
    J.attribute("main_file", fileName(P.MainFile, Directory));
    J.attribute("entry_point", L.EntryPoint.empty()
                                   ? Value(nullptr)
                                   : Value(validUtf8(L.EntryPoint)));
    J.attribute("description", describeLimit(L, Directory));
    J.attribute("buffers",
                llvm::json::Array(llvm::map_range(L.Buffers, validUtf8)));
    J.attribute("condition", validUtf8(L.Condition));
    // Scripts take a program's first number for the size that works.
    J.attribute("largest_equal",
                IsFirst && !(L.IsProved && L.IsTight) && !P.MainFile.empty()
                    ? std::nullopt
                    : L.LargestEqual);
    J.attribute("breaks_above", L.LargestEqual);
    J.attribute("proved", L.IsProved);
    J.attribute("tight", L.IsProved && L.IsTight);
    J.attribute("device_bytes", L.DeviceBytes);
    J.attribute("measured", measuredLimit(L.Measured));
    J.attribute("fixable", !Shown.Findings.empty() &&
                               Shown.Fixes.left() == Shown.Fixes.Fixable);
    J.attributeArray("findings", [&] {
      for (const Finding *F : Shown.Findings)
        J.value(Fingerprints.lookup(F));
    });
    writeInputs(J, "inputs", L.Inputs, Directory);
  };
  J.attributeArray("limits", [&] {
    for (const ShownProgram &P : listLimits(R, /*WithProved=*/true))
      for (const ShownLimit &L : P.Limits)
        J.object([&] { WriteLimit(*P.Subject, L, &L == &P.Limits.front()); });
  });
  J.attributeArray("verdicts", [&] {
    for (const Answer &A : listAnswers(R, Directory))
      J.object([&] {
        J.attribute("program", validUtf8(A.Subject->Name));
        J.attribute("file", fileName(A.Subject->MainFile, Directory));
        J.attribute("verdict", outcomeName(A.Outcome));
        J.attribute("device_bytes", A.Subject->DeviceBytes);
        writeInputs(J, "unassumed", A.Subject->Unassumed, Directory);
        writeEntries(J, "doubts", A.Subject->Cited, Directory);
      });
  });
}

static void writeCoverage(OStream &J, const Report &R,
                          const FileCoverage &File) {
  writeFile(J, R, File.File);
  J.attribute("status", outcomeName(File.Status));
  J.attribute("size_calls", File.SizeCalls);
  J.attribute("size_calls_analysed", File.SizeCallsAnalysed);
  J.attributeArray("problems", [&] {
    for (const std::string &Problem : File.Problems)
      J.value(validUtf8(Problem));
  });
  J.attribute("kernels", File.Kernels);
  J.attribute("kernels_analysed", File.KernelsAnalysed);
}

void renderJson(const Report &R, llvm::raw_ostream &OS) {
  OStream J(OS, /*IndentSize=*/2);
  std::vector<Identified> Findings = listFindings(R, Order::Place);
  J.object([&] {
    J.attribute("schema", 1);
    J.attributeArray("findings", [&] {
      for (const Identified &Item : Findings)
        J.object([&] { writeFinding(J, R, Item); });
    });
    writeLimitsAsJson(J, R, Findings, R.WorkingDirectory);
    if (R.FixedGroups)
      writeEntries(J, "entries_left", R.Entries, R.WorkingDirectory);
    J.attribute("accepted", static_cast<uint64_t>(R.Accepted.size()));
    J.attributeArray("files", [&] {
      for (const FileCoverage *File : listFiles(R))
        J.object([&] { writeCoverage(J, R, *File); });
    });
  });
  OS << '\n';
}

} // namespace alloclint
