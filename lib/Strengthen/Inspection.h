// What the probe has answered in one run (Protocol/Inspection.h says what the words mean).
#pragma once

#include "Protocol/Inspection.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringSet.h"

#include <map>
#include <mutex>
#include <set>

namespace guimut {

using inspection::Aspect;
using inspection::Phase;
using inspection::SubjectForm;
using inspection::TraitForm;

struct AskedSubject {
  std::string key;
  const AskedSubject *scope = nullptr;
  int handle = -1, penalty = 0;
  SubjectForm form = SubjectForm::One;
  std::string code = {}, text = {}, type = {}, header = {}, scopeType = {};
  bool isLabel = false;
  std::string caption = {};
};

struct AskedTrait {
  std::string key;
  TraitForm form = TraitForm::Value;
  Aspect aspect = Aspect::Function;
  int penalty = 0;
  std::string code = {}, text = {}, type = {}, header = {}, loop = {}, words = {};

  bool isAction() const { return form >= TraitForm::Input; }
};

using Question = std::pair<const AskedSubject *, const AskedTrait *>;
/// As JSON.
using AnswerMap = llvm::DenseMap<Question, llvm::StringRef>;

/// One arrival of a test at a place.
struct Pass {
  int place = 0;
  Phase phase = Phase::Reached;
  /// Since the pass before. An empty answer is none.
  std::vector<std::pair<Question, llvm::StringRef>> changes = {};
};

using Inspection = std::vector<Pass>;

/// Owns the questions and answers of all runs, so that equal ones have one address. Threads share
/// it.
class InspectionReader {
public:
  /// Takes the text of each process. A pass that was cut short is left out.
  Inspection read(llvm::ArrayRef<std::string> texts);
  std::vector<std::string> passwords() const;

private:
  const AskedSubject *readSubject(llvm::StringRef line,
                                  llvm::ArrayRef<const AskedSubject *> before);
  const AskedTrait *readTrait(llvm::StringRef line);

  mutable std::mutex mutex;
  std::map<std::string, AskedSubject, std::less<>> subjects;
  std::map<std::string, AskedTrait, std::less<>> traits;
  llvm::StringSet<> answers;
  std::set<std::string> seenPasswords;
};

/// Calls `visit` with all the answers that stand after each pass.
void replay(const Inspection &run, llvm::function_ref<void(const Pass &, const AnswerMap &)> visit);

/// Those after the last pass of that phase.
AnswerMap answersAfter(const Inspection &run, Phase phase);

struct InspectedDifference {
  const Pass &pass;
  Question question;
  /// The second is empty if the other run has no answer.
  llvm::StringRef original, other;
};

/// For as long as both runs pass the same places: each answer of the original's that the other
/// lacks.
void compareRuns(const Inspection &original, const Inspection &other,
                 llvm::function_ref<void(const InspectedDifference &)> visit);

} // namespace guimut
