#include "Report/Study.h"

#include "Model/Property.h"
#include "Protocol/Verbs.h"
#include "Registry.h"
#include "Report/Sections.h"
#include "Report/Wording.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"

#include <map>

namespace guimut {
namespace {

/// Which sides of the GUI's behaviour one mutant changes.
struct Changes {
  bool input = false, output = false;

  void add(const std::vector<Mismatch> &mismatches);
};

void Changes::add(const std::vector<Mismatch> &mismatches) {
  for (const Mismatch &mismatch : mismatches) {
    if (mismatch.noise)
      continue;
    const PropertyKind kind = kindOfProperty(mismatch.property);
    const bool isInput = kind <= PropertyKind::Enabling || mismatch.property == property::readOnly;
    // What differs when its window opens is the look of the GUI, and not its answer to an event.
    const bool answersEvent = !llvm::StringRef(mismatch.event).starts_with(verb::show);
    input |= isInput;
    output |=
        kind == PropertyKind::Step || (!isRendering(kind) && answersEvent && mismatch.step > 0);
    add(mismatch.consequences);
  }
}

struct StudyRow {
  unsigned mutants = 0, unobserved = 0, invalid = 0, dead = 0;
  /// Of those that are alive and observed.
  unsigned differing = 0, appearance = 0, model = 0, input = 0, output = 0, redundant = 0;

  unsigned judged() const { return mutants - unobserved; }
  unsigned alive() const { return judged() - invalid - dead; }
  void add(const Outcome &outcome, bool isRedundant);
};

void StudyRow::add(const Outcome &outcome, bool isRedundant) {
  ++mutants;
  if (outcome.verdict == Verdict::Invalid) {
    ++invalid;
  } else if (outcome.dead) {
    ++dead;
  } else if (outcome.state == State::Unknown) {
    ++unobserved;
  } else if (outcome.state == State::Differs) {
    const Aspects aspects = differingAspects(outcome.mismatches);
    Changes changes;
    changes.add(outcome.mismatches);
    ++differing;
    appearance += aspects.visual;
    model += aspects.model;
    input += changes.input;
    output += changes.output;
    redundant += isRedundant;
  }
}

std::string shareOf(unsigned part, unsigned whole) {
  return formatPercent(whole ? std::optional(1.0 * part / whole) : std::nullopt);
}

std::vector<TextTable::Cell> countCells(const std::string &name, const StudyRow &row) {
  std::vector<TextTable::Cell> cells = {name};
  for (const unsigned count :
       {row.mutants, row.unobserved, row.invalid, row.dead, row.differing,
        row.alive() - row.appearance, row.alive() - row.model, row.redundant})
    cells.emplace_back(std::to_string(count), count ? Colour::Plain : Colour::Dim);
  cells.emplace_back(shareOf(row.appearance, row.judged()));
  cells.emplace_back(shareOf(row.differing, row.judged()));
  return cells;
}

std::vector<TextTable::Cell> propertyCells(const std::string &name, const StudyRow &row) {
  const unsigned alive = row.alive();
  std::vector<TextTable::Cell> cells = {name};
  for (const unsigned count : {row.appearance, row.model, row.input, row.output,
                               alive - row.differing, alive - row.model, alive - row.appearance})
    cells.emplace_back(alive == 0   ? "n/a"
                       : count == 0 ? "no"
                                    : llvm::formatv("yes {0}/{1}", count, alive).str());
  return cells;
}

constexpr const char *studyLegend =
    R"(unobserved    no state to compare: not run, not reached or not traced; left out of both shares
dead          crashes before any window appears
GUI effect    some real mismatch
redundant     has the same real mismatches as an earlier mutant
efficiency    changes what is on screen, of all but the unobserved
with state    has a GUI effect, of all but the unobserved
P1 to P4      changes the appearance; the widget tree or the flow of events; which widgets take
              input; the answer to an event
P5            has no GUI effect; P5.1 leaves the model as it is; P5.2 leaves the appearance
)";

} // namespace

std::string formatStudy(const Results &results, const TextStyle &style) {
  std::map<std::string, StudyRow> byOperator, byClass;
  std::map<std::string, std::string> classByAcronym;
  for (const Operator &known : allOperators())
    classByAcronym[std::string(known.acronym)] = className(known.kind);
  llvm::StringSet<> studied;
  for (const OperatorRow &row : scoreResults(results).operators)
    if (hasRun(row))
      studied.insert(row.acronym);
  StudyRow all;
  llvm::StringSet<> effects;
  for (const Result &result : results.results) {
    const Mutant &mutant = result.mutant;
    const Outcome &outcome = result.outcome;
    if (!studied.contains(mutant.acronym))
      continue;
    const bool isRedundant = !effects.insert(redundancyKey(outcome.mismatches)).second;
    for (StudyRow *row :
         {&byOperator[mutant.acronym], &byClass[classByAcronym[mutant.acronym]], &all})
      row->add(outcome, isRedundant);
  }

  TextTable counts("lrrrrrrrrrr", {"Operator", "mutants", "unobserved", "invalid", "dead",
                                   "GUI effect", "visually equivalent", "model-equivalent",
                                   "redundant", "efficiency", "with state"});
  TextTable properties("llllllll", {"Operator", "P1", "P2", "P3", "P4", "P5", "P5.1", "P5.2"});
  for (const auto &[acronym, row] : byOperator) {
    counts.addRow(countCells(acronym, row));
    properties.addRow(propertyCells(acronym, row));
  }
  for (const auto &[name, row] : byClass)
    counts.addRow(countCells(name, row));
  counts.addRow(countCells("total", all));
  return counts.render(style) + "\n" + properties.render(style) + "\n" + studyLegend;
}

} // namespace guimut
