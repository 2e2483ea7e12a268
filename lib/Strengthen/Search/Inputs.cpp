// Which inputs are tried, and from which states.
#include "Strengthen/Search/Scenarios.h"

#include <ranges>

namespace guimut {

/// How long a trial waits for an input's late effects.
static constexpr int inputMilliseconds = 350;

static bool givesContent(Question action) {
  return llvm::is_contained({"edit", "select in"}, action.second->words);
}

/// Some actions have nothing to work on until another has been taken, as Clear before any typing.
Scenario *Scenarios::addPrimed(llvm::ArrayRef<Offer> alike,
                               llvm::ArrayRef<const Scenario *> earlier) {
  const Scenario *best = nullptr;
  const Offer *primed = nullptr;
  for (const Scenario &other : all) {
    if (!other.hasInput() || !other.harm.empty() ||
        other.actions.size() != sourceOf(other).actions.size() + 1 ||
        (best && (givesContent(best->actions.back()) || !givesContent(other.actions.back()))))
      continue;
    const Offer *offer = llvm::find_if(alike, [&](const Offer &one) {
      return one.place == other.place && (one.source == &sourceOf(other) ||
                                          (one.source->hasReach() && !one.source->hasInput() &&
                                           &sourceOf(*one.source) == &sourceOf(other)));
    });
    if (offer != alike.end() && changesAnything(other) && !opensDialog(other) &&
        !isEmission(other) && llvm::none_of(earlier, [&](const Scenario *trial) {
          return llvm::is_contained(trial->actions, other.actions.back());
        })) {
      best = &other;
      primed = offer;
    }
  }
  if (!best)
    return nullptr;
  Scenario &trial = addTrial(*primed->source, primed->place, primed->action, inputMilliseconds);
  // After two digits, say, erasing twice differs from erasing once.
  const Question primer = best->actions.back();
  trial.actions.insert(trial.actions.end() - 1,
                       llvm::is_contained({"QPushButton", "wxButton"}, primer.first->type) ? 2 : 1,
                       primer);
  return &trial;
}

/// Tests that start alike offer the same state. Another length of set-up is likely to be another.
std::vector<Scenario *> Scenarios::addOtherStates(llvm::ArrayRef<Offer> alike,
                                                  llvm::ArrayRef<const Scenario *> earlier,
                                                  llvm::ArrayRef<const Offer *> primers) {
  constexpr size_t most = 3;
  std::set<size_t> lengths;
  std::set<const Scenario *> used;
  for (const Offer &offer : alike)
    for (const Scenario *trial : earlier)
      if (sources.at(trial) == offer.source && trial->place == offer.place) {
        lengths.insert(offer.setUpLines);
        if (trial != earlier.front())
          used.insert(offer.source);
      }
  // Each test's last state is its richest.
  std::map<const Scenario *, const Offer *> last;
  for (const Offer &offer : alike)
    if (const Offer *&known = last[offer.source]; !known || offer.setUpLines > known->setUpLines)
      known = &offer;
  std::vector<const Offer *> states;
  for (const bool isAnyPlace : {false, true})
    for (const Offer &offer : alike)
      if (states.size() < most &&
          (isAnyPlace || (last[offer.source] == &offer && !used.contains(offer.source))) &&
          lengths.insert(offer.setUpLines).second)
        states.push_back(&offer);
  std::vector<Scenario *> added;
  for (const Offer *state : states) {
    added.push_back(&addTrial(*state->source, state->place, state->action, inputMilliseconds));
    const auto *primer = llvm::find_if(primers, [&](const Offer *one) {
      return one->source == state->source && one->place == state->place &&
             one->action != state->action;
    });
    if (primer == primers.end() || state->source->hasInput())
      continue;
    Scenario &primed = addTrial(*state->source, state->place, state->action, inputMilliseconds);
    primed.actions.insert(primed.actions.end() - 1, (*primer)->action);
    added.push_back(&primed);
  }
  return added;
}

llvm::Expected<std::vector<Scenario *>> Scenarios::addInputs(const SiteKeys &listeners) {
  std::vector<Scenario *> added;
  const std::map<std::string, std::vector<Offer>> offers = offersOf(TraitForm::Input, listeners);
  // Most commands work on a selection.
  std::vector<const Offer *> selections;
  for (const Offer &offer : offers | std::views::values | std::views::join)
    if (offer.action.second->words == "select in")
      selections.push_back(&offer);
  for (const auto &[signature, alike] : offers) {
    const std::vector<const Scenario *> earlier = tried[signature];
    if (const Offer &first = alike.front(); earlier.empty()) {
      added.push_back(&addTrial(*first.source, first.place, first.action, inputMilliseconds));
      // A test that cannot be copied has room for one input, but for any number of new windows.
      const TestPlace &place = index.places[first.place];
      const auto made =
          llvm::find_if(alike, [&](const Offer &one) { return index.places[one.place].window; });
      if (!place.function->heading && !place.window && made != alike.end())
        added.push_back(&addTrial(*made->source, made->place, made->action, inputMilliseconds));
      continue;
    }
    if (!earlier.front()->harm.empty() || llvm::none_of(listeners, [&](const std::string &key) {
          return earlier.front()->exercised.contains(key) && !isOfSetUp(key, *earlier.front());
        }))
      continue;
    if (Scenario *primed = addPrimed(alike, earlier))
      added.push_back(primed);
    llvm::append_range(added, addOtherStates(alike, earlier, selections));
  }
  // A mutant is tried in the first that sends its event.
  std::ranges::sort(added, {}, [](const Scenario *one) {
    return std::tuple(one->actions.back().second->penalty, one->actions.size(), one->number);
  });
  if (llvm::Error failure = runOnOriginal(added, "Sending events that no test sends"))
    return failure;
  for (Scenario &trial : all)
    if (trial.hasInput() && trial.actions.back().first->scope &&
        trial.actions.back().first->text.empty())
      trial.isBesideDialog = llvm::any_of(all, [&](const Scenario &other) {
        return other.hasInput() &&
               other.actions.back().first->scope == trial.actions.back().first->scope &&
               other.actions.back().second == trial.actions.back().second && opensDialog(other);
      });
  return added;
}

} // namespace guimut
