// The report for scripts. Fields may be added, never removed.

#include "llvm/Support/JSON.h"
#include "report/Formats.h"
#include "report/Identity.h"
#include "report/Source.h"
#include "report/Totals.h"
#include "support/Paths.h"
#include "support/Printable.h"

namespace alloclint {

using llvm::json::OStream;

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
  J.attributeArray("notes", [&] {
    for (const Note &N : F.Notes)
      J.object([&] {
        writePlace(J, R, N.Where);
        J.attribute("kind", roleName(N.Kind));
        J.attribute("message", validUtf8(N.Message));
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
}

void renderJson(const Report &R, llvm::raw_ostream &OS) {
  OStream J(OS, /*IndentSize=*/2);
  J.object([&] {
    J.attribute("schema", 1);
    J.attributeArray("findings", [&] {
      for (const Identified &Item : listFindings(R, Order::Place))
        J.object([&] { writeFinding(J, R, Item); });
    });
    J.attribute("accepted", static_cast<uint64_t>(R.Accepted.size()));
    J.attributeArray("files", [&] {
      for (const FileCoverage *File : listFiles(R))
        J.object([&] { writeCoverage(J, R, *File); });
    });
  });
  OS << '\n';
}

} // namespace alloclint
