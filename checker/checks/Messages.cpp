#include "checks/Messages.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace alloclint {

std::string formatCount(Number N) {
  return std::to_string(
      static_cast<uint64_t>(std::clamp<Number>(N, 0, UINT64_MAX)));
}

std::string riskSuffix(Risk Level) {
  return (" (" + riskName(Level) + (Level == Risk::Certain ? ")" : " risk)"))
      .str();
}

std::string openingOf(const DraftFinding &V) {
  static constexpr StringLiteral Verbs[] = {
      "computed in", "stored in", "passed as", "returned as", "converted to"};
  const Description &D = V.described();
  bool Varies = V.Kind == Check::Index && V.Level == Risk::Certain;
  std::string Text = "'" + D.Text + (Varies ? "' reaches " : "' is ");
  if (V.Level == Risk::Certain) {
    bool IsExact = V.Proven.isPoint() && V.Proven.Lo <= INT64_MAX;
    return Text + (IsExact ? "" : "at least ") +
           formatCount(std::min<Number>(V.Proven.Lo, INT64_MAX)) +
           ", too large for '" +
           (V.Proven.Lo > V.Of->most() ? D.TypeName : "int") + "'";
  }
  Text += (V.Of->Kind == HazardKind::Parse ? "parsed as" : Verbs[D.How].str()) +
          " '" + D.TypeName + "'";
  if (V.Most < V.Of->most())
    Text += ", then held in 'int',";
  if (V.Quoted->HasOpenType)
    Text += ", which may be 'int', 'unsigned' or narrower,";
  return Text;
}

std::optional<Note> noteAt(const Module &Home, const Position &Where,
                           const Twine &Text, Note::Role Kind) {
  std::optional<Location> At = Home.locate(Where);
  return At ? std::optional(Note{Kind, std::move(*At), Text.str()})
            : std::nullopt;
}

std::optional<Note> allocationNote(const Buffer &B, StringRef Detail) {
  if (B.Named.IsMember && !B.Calls.empty())
    return noteAt(*B.Named.Home, B.Named.Where,
                  "the buffer is '" + B.Named.Name + "'" + Detail);
  return noteAt(*B.Allocation->Home, (*B.Allocation)->Where,
                "the buffer is allocated here" + Detail);
}

void addNote(Finding &F, std::optional<Note> New) {
  if (New && none_of(F.Notes, [&](const Note &Old) {
        return Old.Where.Offset == New->Where.Offset &&
               Old.Message == New->Message && Old.Where.File == New->Where.File;
      }))
    F.Notes.push_back(std::move(*New));
}

static std::string describe(const Handover &How) {
  static constexpr StringLiteral Verbs[] = {"stored in", "passed to",
                                            "returned from", "received from"};
  if (How.Target.empty())
    return How.Does == Handover::Stored ? "stored here" : "passed on here";
  return (Verbs[How.Does] + " '" + How.Target + "' here").str();
}

static std::string describe(const Route &R) {
  const Sink &S = *R.To->Data;
  switch (S.For) {
  case Purpose::Capacity:
    return "compared with the device's memory here";
  case Purpose::Subscript:
    return (R.AsLimit ? "limits the index into '" : "used to index '") + S.Api +
           "' here";
  case Purpose::LibraryCount:
    return "used as a count or stride by '" + S.Api + "' here";
  case Purpose::GridX:
  case Purpose::GridYZ:
    return "used as the grid of this launch";
  default:
    return "used as a size by '" + S.Api + "' here";
  }
}

void addRouteNotes(Finding &F, const Route &R) {
  auto AddElsewhere = [&](std::optional<Note> New) {
    if (New &&
        (New->Where.Line != F.Where.Line || New->Where.File != F.Where.File))
      addNote(F, std::move(New));
  };
  for (const Quantity *Each : R.Steps)
    AddElsewhere(noteAt(*Each->Home, Each->Step->Where, describe(*Each->Step),
                        Note::Step));
  const Use &End = *R.To;
  AddElsewhere(noteAt(*End.Home, End->Where, describe(R), Note::Size));
  if (!End->Guess.empty())
    addNote(F, noteAt(*End.Home, End->Where, End->Guess));
}

} // namespace alloclint
