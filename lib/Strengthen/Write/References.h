#pragma once

#include "Strengthen/Write/Lines.h"

namespace guimut {

/// How code names a subject.
struct Reference {
  std::string value, access;
};

inline Reference pointerNamed(const std::string &name) { return {name, name + "->"}; }

/// Puts the references in the places of the probe's words.
std::string fill(llvm::StringRef text, const std::map<llvm::StringRef, Reference> &words);

/// Names the subjects of one block, and adds the lines that declare and guard their variables.
class References {
public:
  /// `taken` has the names that the function uses.
  References(Lines &lines, const TestIndex &index, bool usesHelpers, std::set<std::string> &taken)
      : lines(lines), index(index), usesHelpers(usesHelpers), taken(taken) {}

  /// Declares a variable for it if need be, which `unguarded` then has.
  Reference refer(const AskedSubject &subject);
  Reference referToExisting(const AskedSubject &subject);
  /// The last piece is what keeps the subject's variable from being used when it is null.
  void noteGuard(const AskedSubject &subject);
  std::string fillTrait(llvm::StringRef text, Question question, const Reference &self);
  const NameHelper *findHelper(NameHelper::Does does, const AskedSubject &subject);
  /// One that takes the widget itself.
  const NameHelper *findClicker(const AskedSubject &subject, NameList clickableBases);
  /// The name of a variable that a trait's code declares.
  const std::string &localName(const std::string &wanted);
  void forgetLocals() { locals.clear(); }

  /// How often the block will name each subject.
  std::map<const AskedSubject *, unsigned> uses;
  std::set<const AskedSubject *> unguarded;

private:
  struct Declared {
    std::string name;
    /// Its declaration and its guard.
    std::vector<size_t> pieces;
  };

  std::string lookUp(const AskedSubject &subject);

  Lines &lines;
  const TestIndex &index;
  const bool usesHelpers;
  std::set<std::string> &taken;
  std::map<const AskedSubject *, Declared> variables;
  std::map<std::string, std::string> locals;
};

} // namespace guimut
