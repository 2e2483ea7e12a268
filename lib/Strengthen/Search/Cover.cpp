#include "Strengthen/Search/Cover.h"

#include "llvm/ADT/DenseMap.h"

namespace guimut {
namespace {

class Cover {
public:
  explicit Cover(const TestIndex &index) : index(index) {}

  bool kills(const Mutant &mutant) const { return killers.contains(&mutant); }
  size_t gainOf(const Check &check) const {
    return llvm::count_if(check.kills, [&](const Mutant *one) { return !kills(*one); });
  }

  /// A test that cannot be copied can go on in one way only, besides making windows.
  bool isOpen(const Check &check) const {
    const TestFunction *function = index.places[check.block.place].function;
    return !goesOn(check.block) || function->heading || blocks.contains(check.block) ||
           !continued.contains(function);
  }

  /// In lines, with a share of one for whatever a reader likes less.
  double costOf(const Check &check) {
    const auto [subject, trait] = check.question;
    const bool isNewBlock = !blocks.contains(check.block);
    double cost = 1 + (trait->loop.empty() ? 0 : 2) +
                  (llvm::is_contained({TraitForm::Signal, TraitForm::Change}, trait->form) ? 1 : 0);
    cost += (trait->penalty + static_cast<int>(trait->aspect) / 2.0 + 2 * check.isLate) / 5;
    if (trait->form == TraitForm::Signal &&
        !index.handles[subject->handle]->held->methods.contains(trait->text))
      cost += 1;
    if (isNewBlock)
      cost += linesOf(check.block);
    if (trait->form == TraitForm::OfEach && !loops.contains({check.block, subject}))
      cost += subject->form == SubjectForm::PartOfList ? 3 : 2;
    for (const AskedSubject *each = subject; each; each = each->scope) {
      cost += each->penalty / 2.0;
      if (each->handle >= 0 && !index.handles[each->handle]->callee.empty())
        cost += 0.2;
      if (!each->code.empty() && each->form == SubjectForm::One &&
          !variables.contains({check.block, each}))
        cost += each == subject && check.expected == "true" ? 1 : 2;
    }
    return cost;
  }

  void take(const Check &check) { count(check, 1); }
  void drop(const Check &check) { count(check, -1); }

private:
  bool goesOn(const Block &block) const { return block.trial && !index.places[block.place].window; }

  template <class Counts> static void add(Counts &counts, const Counts::key_type &key, int step) {
    counts[key] += step;
    if (counts[key] == 0)
      counts.erase(key);
  }

  void count(const Check &check, int step) {
    for (const Mutant *mutant : check.kills)
      add(killers, mutant, step);
    add(blocks, check.block, step);
    if (goesOn(check.block))
      add(continued, index.places[check.block.place].function, step);
    if (check.question.second->form == TraitForm::OfEach)
      add(loops, {check.block, check.question.first}, step);
    for (const AskedSubject *each = check.question.first; each; each = each->scope)
      add(variables, {check.block, each}, step);
  }

  double linesOf(const Block &block) {
    const auto [known, isNew] = setUps.try_emplace(block.place);
    if (isNew)
      known->second = index.setUpLines(block.place);
    // A check in a test as it is needs no set-up, but many get a test of their own.
    return block.trial ? static_cast<double>(4 + (2 * block.trial->actions.size()) + known->second)
                       : 0.1 + (static_cast<double>(known->second) / 100);
  }

  const TestIndex &index;
  // How many of the taken checks need each.
  llvm::DenseMap<const Mutant *, int> killers;
  std::map<Block, int> blocks;
  std::map<std::pair<Block, const AskedSubject *>, int> variables, loops;
  std::map<const TestFunction *, int> continued;
  std::map<int, size_t> setUps;
};

/// Later choices may have made an earlier one needless, or another cheaper: one that shares their
/// variables, say.
void revise(CheckList &chosen, llvm::ArrayRef<Check *> usable, Cover &cover) {
  llvm::DenseMap<const Mutant *, CheckList> byMutant;
  for (Check *check : usable)
    for (const Mutant *mutant : check->kills)
      byMutant[mutant].push_back(check);
  for (Check *&check : llvm::reverse(chosen)) {
    cover.drop(*check);
    std::vector<const Mutant *> own;
    llvm::copy_if(check->kills, std::back_inserter(own),
                  [&](const Mutant *one) { return !cover.kills(*one); });
    if (own.empty()) {
      check = nullptr;
      continue;
    }
    for (Check *other : byMutant[own.front()])
      if (llvm::all_of(own, [&](const Mutant *one) { return other->kills.contains(one); }) &&
          cover.isOpen(*other) && cover.costOf(*other) < cover.costOf(*check))
        check = other;
    cover.take(*check);
  }
  std::erase(chosen, nullptr);
}

} // namespace

CheckList chooseChecks(llvm::ArrayRef<Check *> usable, const TestIndex &index) {
  Cover cover(index);
  CheckList chosen;
  for (CheckList open = usable;;) {
    std::erase_if(open,
                  [&](const Check *one) { return cover.gainOf(*one) == 0 || !cover.isOpen(*one); });
    Check *best = nullptr;
    double mostWorth = 0;
    for (Check *check : open)
      if (const double worth = static_cast<double>(cover.gainOf(*check)) / cover.costOf(*check);
          worth > mostWorth) {
        mostWorth = worth;
        best = check;
      }
    if (!best)
      break;
    cover.take(*best);
    chosen.push_back(best);
  }
  revise(chosen, usable, cover);
  return chosen;
}

} // namespace guimut
