#include "Probe/Core/Inspector.h"

#include "Probe/Core/HandleValues.h"
#include "Probe/Core/Text.h"

#include <chrono>
#include <sstream>
#include <thread>
#include <unistd.h>

namespace guimut::probe {
namespace {

using inspection::HandleValue;
using inspection::Phase;

struct Trial {
  int place = -1, milliseconds = 0;
  std::vector<std::pair<uint64_t, uint64_t>> actions;
};

Trial readTrial() {
  std::istringstream words(variable(inspection::trialVariable));
  Trial trial;
  if (!(words >> trial.place >> trial.milliseconds))
    return {};
  for (uint64_t subject = 0, trait = 0; words >> std::hex >> subject >> trait;)
    trial.actions.emplace_back(subject, trait);
  return trial;
}

void answerAll(Inspector &inspector, const inspection::Handles *handles, Answers &answers) {
  std::vector<HeldObject> held;
  const int itself = answers.trait({.code = "self"});
  for (const auto &[handle, isOfVariable, value] :
       evaluateHandles(handles, [&](void *object) { inspector.touch(object); }))
    if (value.kind == HandleValue::Object)
      held.push_back({handle, value.object, isOfVariable});
    else
      answers.add(answers.subject({.handle = handle}), itself,
                  value.kind == HandleValue::Text   ? answerOf(std::string(value.text))
                  : value.kind == HandleValue::Flag ? answerOf(value.number != 0)
                                                    : answerOf(value.number));
  inspector.answer(held, answers);
}

[[noreturn]] void runTrial(const Trial &trial, Inspector &inspector,
                           const inspection::Handles *handles, Answers &answers) {
  int dialogs = 0;
  auto pass = [&](Phase phase) {
    answerAll(inspector, handles, answers);
    answers.add(answers.subject({}), answers.trait({.form = TraitForm::Dialogs}),
                answerOf(dialogs));
    answers.endPass(trial.place, phase);
  };
  inspector.closeDialogs(dialogs);
  for (size_t at = 0; at < trial.actions.size(); ++at) {
    const auto action = answers.findAction(trial.actions[at].first, trial.actions[at].second);
    if (!action)
      _exit(0);
    action();
    if (at + 1 == trial.actions.size())
      break;
    pass(Phase::Reached);
    inspector.restartCounts();
  }
  pass(Phase::AfterActions);
  if (trial.milliseconds > 0) {
    using namespace std::chrono;
    for (const auto end = steady_clock::now() + milliseconds(trial.milliseconds);
         steady_clock::now() < end; std::this_thread::sleep_for(milliseconds(5)))
      inspector.handleEvents();
    pass(Phase::AfterWaiting);
  }
  // What the rest of the test does after these actions means nothing.
  _exit(0);
}

} // namespace

void inspect(Inspector &inspector, int place, const inspection::Handles *handles) {
  static const Trial trial = readTrial();
  static bool isBusy = false;
  if (isBusy || (trial.place >= 0 && trial.place != place) || !inspector.isReady())
    return;
  isBusy = true;
  const int errorOfProgram = errno;
  static Answers &answers = *new Answers;
  answerAll(inspector, handles, answers);
  answers.endPass(place, Phase::Reached);
  inspector.restartCounts();
  if (trial.place == place)
    runTrial(trial, inspector, handles, answers);
  errno = errorOfProgram;
  isBusy = false;
}

} // namespace guimut::probe
