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
  for (const EvaluatedHandle &one :
       evaluateHandles(handles, [&](void *object) { inspector.touch(object); })) {
    const HandleValue &value = one.value;
    if (value.kind == HandleValue::Object)
      held.push_back({one.handle, value.object});
    else if (value.kind == HandleValue::Call)
      answers.offer(answers.subject({.handle = one.handle}),
                    answers.trait({.form = TraitForm::Reach, .code = "self", .words = "call"}),
                    true, [call = one]() mutable {
                      call.variable->read(call.variable->reader, call.handle, call.value);
                    });
    else
      answers.add(answers.subject({.handle = one.handle}), itself,
                  value.kind == HandleValue::Text   ? answerOf(std::string(value.text))
                  : value.kind == HandleValue::Flag ? answerOf(value.number != 0)
                                                    : answerOf(value.number));
  }
  inspector.answer(held, answers);
}

struct RunningTrial {
  const Trial &trial;
  Inspector &inspector;
  const inspection::Handles *handles;
  Answers &answers;
  size_t actionsTaken = 0;
  int dialogs = 0;

  void pass(Phase phase) {
    answerAll(inspector, handles, answers);
    answers.add(answers.subject({}), answers.trait({.form = TraitForm::Dialogs}),
                answerOf(dialogs));
    answers.endPass(trial.place, phase);
  }

  [[noreturn]] void goOn() {
    while (actionsTaken < trial.actions.size()) {
      if (actionsTaken > 0) {
        pass(Phase::Reached);
        inspector.restartCounts();
      }
      const auto [subject, trait] = trial.actions[actionsTaken++];
      const auto action = answers.findAction(subject, trait);
      if (!action)
        _exit(0);
      if (actionsTaken == trial.actions.size())
        answers.compareTextsFromHere();
      action();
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
};

RunningTrial *running;

} // namespace

void continueTrial() { running->goOn(); }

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
  if (trial.place == place) {
    running = new RunningTrial{trial, inspector, handles, answers};
    inspector.closeDialogs(running->dialogs);
    continueTrial();
  }
  errno = errorOfProgram;
  isBusy = false;
}

} // namespace guimut::probe
