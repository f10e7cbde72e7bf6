// The reasons for which the command may not make a fix that is otherwise sound.

#ifndef ALLOCLINT_DRIVER_FIXVETOES_H
#define ALLOCLINT_DRIVER_FIXVETOES_H

#include "driver/Only.h"
#include "driver/coverage/Coverage.h"
#include "driver/sources/Tree.h"
#include <deque>

namespace alloclint {

/// Whether U includes the edited file, or may use what E changes.
bool dependsOn(const Unit &U, const Edit &E);

/// Remembers its answers, so it is for one state of the units and the disk.
class FixVetoes {
public:
  FixVetoes(const Tree &Layout, const std::deque<ParsedUnit> &Units,
            const Only &Wanted)
      : Layout(Layout), Units(Units), Wanted(Wanted) {}

  /// Empty if nothing forbids E.
  const std::string &whyNot(const Edit &E);

private:
  std::string whyOffLimits(const std::string &File) const;
  std::string whyNotUnderstood(const Edit &E) const;

  const Tree &Layout;
  const std::deque<ParsedUnit> &Units;
  const Only &Wanted;
  /// By file and interface.
  std::map<std::pair<std::string, std::string>, std::string> Known;
};

} // namespace alloclint

#endif
