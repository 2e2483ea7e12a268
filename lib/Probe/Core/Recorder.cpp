#include "Probe/Core/Recorder.h"

#include "Probe/Core/InputDriver.h"
#include "Probe/Core/PasswordFields.h"
#include "Probe/Core/Text.h"
#include "Protocol/Probe.h"
#include "Protocol/Verbs.h"

#include <bit>
#include <cerrno>
#include <unistd.h>

extern "C" __attribute__((weak, visibility("default"))) void __lsan_disable();
extern "C" __attribute__((weak, visibility("default"))) void __lsan_enable();

namespace guimut::probe {

ProbeScope::ProbeScope() : errorOfProgram(errno) {
  ++depth;
  if (__lsan_disable)
    __lsan_disable();
}

ProbeScope::~ProbeScope() {
  if (__lsan_enable)
    __lsan_enable();
  --depth;
  errno = errorOfProgram;
}

Recorder::Recorder(const char *toolkit, WidgetReader &reader)
    : reader(reader), trace(toolkit), process(getpid()),
      untraced(!variable(untracedVariable).empty()) {
  static Recorder *only;
  only = this;
  atexit([] { only->finish(); });
}

/// A forked child shares the file with its parent, and must leave it alone.
bool Recorder::mayRecord() const { return !ProbeScope::isActive() && getpid() == process; }

/// A check in a long loop would make its test time out, so its later passes are thinned.
static bool survivesThinning(unsigned pass) {
  constexpr unsigned alwaysRecorded = 32;
  return pass <= alwaysRecorded || std::has_single_bit(pass);
}

bool Recorder::isWorthASnapshot(const StepHeading &check) {
  return survivesThinning(++checkCounts[check.function + '\n' + check.at]);
}

/// A poll waits between its passes. A loop over the pixels of an image does not.
bool Recorder::isIdleLoop() {
  const auto now = std::chrono::steady_clock::now();
  const bool hasWaited = now - std::exchange(lastRepeat, now) >= std::chrono::milliseconds(1);
  idleRepeats += idleRepeats > 0;
  return !survivesThinning(idleRepeats) && !hasWaited;
}

void Recorder::redactNewSecrets(const Snapshot &snapshot) {
  NewSecrets secrets{
      Masks::ofProcess().takeFinished(), PasswordFields::ofProcess().takeExposedTexts(), {}};
  if (secrets.passwords.empty() && secrets.fieldTexts.empty())
    return;
  for (const Widget &widget : snapshot)
    if (widget.properties.isOfPasswordField())
      secrets.fieldPaths.insert(widget.path);
  trace.redact(secrets);
}

void Recorder::record(const Step &step) {
  if (driven || !mayRecord())
    return;
  const ProbeScope scope;
  StepHeading heading{step.verb, "", withAliases(reader.testFunction()), withAliases(step.at)};
  const bool isCheck = !heading.at.empty();
  const bool repeatsPoll = isCheck && heading.at == trace.lastHeading().at &&
                           heading.function == trace.lastHeading().function;
  if ((repeatsPoll && isIdleLoop()) || (isCheck && !isWorthASnapshot(heading)))
    return;
  PasswordFields &passwords = PasswordFields::ofProcess();
  const bool isKey = step.verb == verb::key || step.verb == verb::text;
  if (!isKey && !isCheck)
    passwords.finishTyping();
  Masks::ofProcess().followsKey = isKey;
  Snapshot snapshot = reader.readWidgets(step.level);
  Masks::ofProcess().followsKey = false;
  redactNewSecrets(snapshot);
  if (repeatsPoll && !trace.hasLostPixels() && snapshot == lastSnapshot()) {
    // How often a test polls depends on timing, so it must not count towards the thinning.
    --checkCounts[heading.function + '\n' + heading.at];
    idleRepeats = std::max(idleRepeats, 1U);
    lastRepeat = std::chrono::steady_clock::now();
    return;
  }
  idleRepeats = 0;
  // Tests make many checks in a row, and rendering a large window is most of a step's cost.
  if (step.level == lastLevel && reader.pixelsAreCurrent() && !trace.hasLostPixels() &&
      snapshot == lastSnapshot())
    for (size_t index = 0; index < snapshot.size(); ++index)
      snapshot[index].pixelProperties = lastSnapshot()[index].pixelProperties;
  else
    reader.readPixels(snapshot, step.level);

  if (step.target) {
    const Widget *target = findWidget(snapshot, step.target);
    if (!target)
      target = findWidget(lastSnapshot(), step.target);
    heading.target = target ? target->path : "";
  }
  if (const std::string &name = heading.target.empty() ? step.label : heading.target; !name.empty())
    heading.event += ' ' + name;
  lastLevel = step.level;
  // A step for each key would tell how long the password is.
  const bool typesPassword = passwords.takeTyped() && isKey;
  if (std::exchange(lastStepTypedPassword, typesPassword) && typesPassword &&
      heading.event == trace.lastHeading().event)
    trace.amend(std::move(snapshot));
  else
    trace.write(std::move(heading), std::move(snapshot));
}

void Recorder::addLatePixels() {
  if (driven || !mayRecord())
    return;
  const ProbeScope scope;
  Snapshot snapshot = reader.readWidgets(lastLevel);
  if (snapshot != lastSnapshot())
    return;
  reader.readPixels(snapshot, lastLevel);
  trace.amend(std::move(snapshot));
}

void Recorder::startDriving() {
  driven = true;
  PasswordFields::ofProcess().setPublicText(sampleText);
}

void Recorder::recordDriven(std::optional<StepHeading> heading, Snapshot snapshot) {
  redactNewSecrets(snapshot);
  if (heading)
    trace.write(std::move(*heading), std::move(snapshot));
  else
    trace.amend(std::move(snapshot));
}

void Recorder::finish() {
  if (!mayRecord() || trace.lastHeading().event == verb::last)
    return;
  trace.write({verb::last, "", "", ""}, lastSnapshot());
  PasswordFields::ofProcess().finishTyping();
  redactNewSecrets(lastSnapshot());
}

} // namespace guimut::probe
