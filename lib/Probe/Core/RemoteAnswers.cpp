#include "Probe/Core/RemoteAnswers.h"

#include "Probe/Core/Masks.h"
#include "Probe/Core/Text.h"
#include "Protocol/Properties.h"
#include "Protocol/RemoteControl.h"
#include "Protocol/Trace.h"
#include "Protocol/Verbs.h"

namespace guimut::probe {

void WidgetChanges::append(std::string &json, const Snapshot &snapshot,
                           const std::vector<unsigned> &facts) {
  ++answers;
  appendKey(json, remoteField::widgets) += '[';
  for (size_t index = 0; index < snapshot.size(); ++index) {
    const Widget &widget = snapshot[index];
    const std::string_view picture = widget.pixelProperties.find(property::picture);
    Told &before = told[widget.path];
    before.answer = answers;
    const bool isNewPassword =
        before.properties.hashOfPassword() != widget.properties.hashOfPassword();
    before.passwordChanges += isNewPassword;
    if (!isNewPassword && before.className == widget.className &&
        before.properties == widget.properties && before.facts == facts[index] &&
        before.paint == widget.paint && before.picture == picture)
      continue;
    appendMember(json += '{', traceField::path, widget.path);
    appendMember(json, traceField::className, widget.className);
    appendMember(json, remoteField::paint, widget.paint ? hexadecimal(widget.paint) : "");
    appendKey(json, remoteField::facts) += std::to_string(
        facts[index] | (widget.properties.isOfPasswordField() ? remote::PasswordField : 0U) |
        (widget.properties.hasLongPassword() ? remote::LongPassword : 0U));
    if (before.passwordChanges > 0)
      appendKey(json, remoteField::passwordChanges) += std::to_string(before.passwordChanges);
    if (!picture.empty())
      appendKey(json, property::picture) += picture;
    appendKey(json, traceField::properties) += '{';
    widget.properties.appendChanges(before.properties, json);
    closeWith(json, '}');
    json += "},";
    before = {widget.className, widget.properties, std::string(picture),  facts[index],
              widget.paint,     answers,           before.passwordChanges};
  }
  closeWith(json, ']');
  appendKey(json, remoteField::removed) += '[';
  std::erase_if(told, [&](const auto &entry) {
    if (entry.second.answer == answers)
      return false;
    appendQuoted(json, entry.first);
    json += ',';
    return true;
  });
  closeWith(json, ']');
}

void appendWindows(std::string &json, const Snapshot &snapshot,
                   const std::vector<unsigned> &facts) {
  appendKey(json, remoteField::windows) += '[';
  for (size_t index = 0; index < snapshot.size(); ++index)
    if (!snapshot[index].owner && (facts[index] & remote::Shown) &&
        !(facts[index] & remote::Helper)) {
      appendQuoted(json, snapshot[index].path);
      json += ',';
    }
  closeWith(json, ']');
}

static void appendEventsOf(std::string &json, const Widget &widget, const Action &action) {
  const std::string_view name = action.verb;
  std::string caption;
  if (name == verb::click || name == verb::trigger)
    caption = widget.properties.find(property::text);
  // An unnamed widget's path is only its position, so its text helps to tell which it is.
  const bool unnamed = widget.path.find('#', widget.path.rfind('/') + 1) != std::string::npos;
  const std::string label = unnamed ? caption : "";
  if (caption == "\"\"" && !widget.properties.find(property::toolTip).empty())
    caption = widget.properties.find(property::toolTip);
  if (std::string given = action.caption; !given.empty()) {
    Masks::ofProcess().applyToText(given);
    appendQuoted(caption = "", given);
  }
  for (const std::string &value : action.values) {
    // A completion, for one, may be a password.
    if (std::string masked = value; name == verb::type && Masks::ofProcess().applyToText(masked))
      continue;
    appendMember(json += '{', remoteField::verb, action.verb);
    appendMember(json, remoteField::path, widget.path);
    appendMember(json, remoteField::value, value);
    if (!label.empty())
      appendKey(json, remoteField::label) += label;
    if (!caption.empty())
      appendKey(json, remoteField::caption) += caption;
    if (action.role)
      appendMember(json, remoteField::role,
                   &value == action.values.data() ? action.role : remote::role::boundary);
    json += "},";
  }
}

void appendEvents(std::string &json, const Snapshot &snapshot, InputDriver &driver) {
  appendKey(json, remoteField::events) += '[';
  for (const Widget &widget : snapshot)
    if (driver.obstacleTo(widget).empty())
      for (const Action &action : driver.actionsOf(widget, /*explores=*/true))
        appendEventsOf(json, widget, action);
  closeWith(json, ']');
}

void appendPending(std::string &json, Timers &timers, bool hasWokenWorker) {
  const auto add = [&json](const char *kind, int milliseconds) {
    appendMember(json += '{', remoteField::kind, kind);
    appendKey(json, remoteField::milliseconds) += std::to_string(milliseconds) + "},";
  };
  appendKey(json, remoteField::pending) += '[';
  for (const Timer timer : timers.controlled())
    add(timer.repeats ? remote::repeatingTimer : remote::timer, timer.interval);
  for (const int duration : timers.animations())
    add(remote::animation, duration);
  if (hasWokenWorker)
    add(remote::worker, 0);
  closeWith(json, ']');
}

} // namespace guimut::probe
