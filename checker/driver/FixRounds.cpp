#include "driver/FixRounds.h"
#include "driver/FixFormat.h"
#include "driver/apply/Edits.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace alloclint {

static void forEachLocation(Finding &F, function_ref<void(Location &)> Visit) {
  Visit(F.Where);
  Visit(F.End);
  for (Note &N : F.Notes)
    Visit(N.Where);
}

static void sortByPlace(std::vector<Finding> &Findings) {
  sort(Findings, [](const Finding &A, const Finding &B) {
    auto Key = [](const Finding &F) {
      return std::tie(F.Where.File, F.Where.Line, F.Where.Column, F.Kind,
                      F.Message);
    };
    return Key(A) < Key(B);
  });
}

/// A place inside new text becomes the start of what that replaced.
void FixRounds::moveToOriginal(Location &Where) const {
  auto File = Files.find(Where.File);
  if (File == Files.end())
    return;
  size_t Offset = Where.Offset;
  for (const Change &Each : File->second.Changes) {
    const Edit &E = Each.Whole;
    if (Offset <= E.Offset)
      break;
    if (Offset < E.Offset + E.Text.size()) {
      Offset = E.Offset;
      break;
    }
    Offset = Offset - E.Text.size() + E.Length;
  }
  Source Text(File->second.Original);
  Where.Offset = Offset;
  Where.Line = Text.lineAt(Where.Offset);
  Where.Column = Where.Offset - Text.lineStart(Where.Line) + 1;
}

void FixRounds::moveToOriginal(Finding &F) const {
  forEachLocation(F, [&](Location &L) { moveToOriginal(L); });
}

/// New holds edits to Current, which is the original with File's changes.
void FixRounds::compose(History &File, StringRef Current,
                        std::vector<Change> New) {
  sort(New, [](auto &A, auto &B) { return A.Whole.Offset < B.Whole.Offset; });
  if (File.Changes.empty()) {
    File = {Current.str(), std::move(New)};
    return;
  }
  std::vector<Change> Merged;
  ArrayRef<Change> Old = File.Changes, Fresh = New;
  // How much longer Current is than the original, up to the next old change.
  int64_t Growth = 0;
  auto NextOld = [&] {
    return Old.empty() ? INT64_MAX : Old.front().Whole.Offset + Growth;
  };
  auto NextFresh = [&] {
    return Fresh.empty() ? INT64_MAX : int64_t{Fresh.front().Whole.Offset};
  };
  while (!Old.empty() || !Fresh.empty()) {
    int64_t Begin = std::min(NextOld(), NextFresh()), End = Begin;
    Change Run = NextOld() == Begin ? Old.front() : Fresh.front();
    Run.Whole.Offset = Begin - Growth;
    std::vector<Edit> Inside;
    while (std::min(NextOld(), NextFresh()) <= End) {
      bool IsOld = NextOld() <= NextFresh();
      const Change &Next = IsOld ? Old.front() : Fresh.front();
      Groups.join(Run.Group, Next.Group);
      if (IsOld) {
        auto Length = static_cast<int64_t>(Next.Whole.Text.size());
        End = std::max(End, NextOld() + Length);
        Growth += Length - Next.Whole.Length;
        Old = Old.drop_front();
      } else {
        End = std::max(End, NextFresh() + Next.Whole.Length);
        Inside.emplace_back(Next.Whole).Offset -= Begin;
        Fresh = Fresh.drop_front();
      }
    }
    Run.Whole.Length = End - Growth - Run.Whole.Offset;
    Run.Whole.Text = cantFail(applyEdits(Current.slice(Begin, End), Inside));
    Merged.push_back(std::move(Run));
  }
  File.Changes = std::move(Merged);
}

void FixRounds::add(const Report &Round) {
  const unsigned First = GroupCount;
  std::map<std::string, std::vector<Change>> New;
  for (const Finding &F : Round.Findings) {
    if (!F.FixGroup)
      continue;
    unsigned Group = First + *F.FixGroup;
    GroupCount = std::max(GroupCount, Group + 1);
    for (const Edit &E : F.Edits)
      New[E.File].push_back({E, Group});
    if (Rounds) {
      Later.emplace_back(F).FixGroup = Group;
      moveToOriginal(Later.back());
    }
  }
  ++Rounds;
  Groups.grow(GroupCount);
  for (auto &[File, Changes] : New)
    compose(Files[File], Round.Sources.find(File)->second, std::move(Changes));
}

std::vector<Edit> FixRounds::format(const std::string &Root) {
  std::vector<Edit> All;
  for (auto &[File, Past] : Files) {
    std::vector<Edit> Made;
    std::vector<std::pair<unsigned, unsigned>> Changed;
    size_t Growth = 0;
    for (const Change &Each : Past.Changes) {
      const Edit &E = Made.emplace_back(Each.Whole);
      Changed.emplace_back(E.Offset + Growth, E.Text.size());
      Growth += E.Text.size() - E.Length;
    }
    const std::string Current = cantFail(applyEdits(Past.Original, Made));
    std::vector<Change> New;
    for (const Edit &E : formatChanges(Root, File, Current, Changed)) {
      // It goes with the nearest fix that does not come after it.
      const auto Next = upper_bound(Changed, std::pair(E.Offset, UINT_MAX));
      New.push_back(
          {All.emplace_back(E),
           Past.Changes[std::max<ptrdiff_t>(Next - Changed.begin() - 1, 0)]
               .Group});
    }
    compose(Past, Current, std::move(New));
  }
  Rounds += !All.empty();
  return All;
}

void FixRounds::mergeInto(Report &First) const {
  if (Rounds < 2)
    return;
  // One that had no fix at first may have got it later.
  std::set<std::pair<StringRef, unsigned>> Places;
  for (const Finding &F : Later)
    Places.emplace(F.Where.File, F.Where.Offset);
  erase_if(First.Findings, [&](const Finding &F) {
    return !F.FixGroup && Places.count({F.Where.File, F.Where.Offset});
  });
  append_range(First.Findings, Later);
  sortByPlace(First.Findings);

  std::map<unsigned, std::vector<Edit>> Edits;
  for (const auto &[File, Past] : Files) {
    First.Sources[File] = Past.Original;
    for (const Change &Each : Past.Changes)
      Edits[Groups.findLeader(Each.Group)].push_back(Each.Whole);
  }
  for (Finding &F : First.Findings)
    if (F.FixGroup) {
      F.FixGroup = Groups.findLeader(*F.FixGroup);
      F.Edits = std::exchange(Edits[Groups.findLeader(*F.FixGroup)], {});
    }
}

void reportWhatIsLeft(Report &R, Report Left) {
  EditsByFile Written = editsByFile(R.Findings);
  erase_if(R.Findings, [&](const Finding &F) { return !R.isFixed(F); });
  for (Finding &F : Left.Findings) {
    F.FixGroup.reset();
    F.Edits.clear();
    forEachLocation(F,
                    [&](Location &L) { L.IsAfterFix = Written.count(L.File); });
    R.Findings.push_back(std::move(F));
  }
  sortByPlace(R.Findings);
  for (auto &Text : Left.Sources)
    (Written.count(Text.first().str()) ? R.FixedSources : R.Sources)
        .try_emplace(Text.first(), std::move(Text.second));

  R.Entries = std::move(Left.Entries);

  // The limits that are gone are kept for the findings that were fixed.
  for (Limit &Old : R.Limits) {
    Old.IsProved = false;
    if (any_of(Left.Limits, [&](const Limit &L) { return L.Id == Old.Id; }))
      continue;
    const ProgramSummary &Own = R.Programs[Old.Program];
    auto Same = find_if(Left.Programs, [&](const ProgramSummary &P) {
      return P.Name == Own.Name && P.MainFile == Own.MainFile;
    });
    Old.Program = Same - Left.Programs.begin();
    if (Same == Left.Programs.end())
      Left.Programs.push_back(Own);
    Left.Limits.push_back(std::move(Old));
  }
  R.Limits = std::move(Left.Limits);
  R.Programs = std::move(Left.Programs);
}

} // namespace alloclint
