#include "Explore/GuiState.h"

#include "Explore/SideEffects.h"
#include "Protocol/Properties.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <charconv>

namespace guimut {

bool isFlag(llvm::StringRef name) {
  using namespace property;
  return llvm::is_contained<llvm::StringRef>({visible, enabled, focus, modal, windowModified,
                                              readOnly, checked, wordWrap, separator, icon,
                                              defaultButton, redrawnProperty, newPasswordProperty},
                                             name);
}

bool isBareValue(llvm::StringRef name, llvm::StringRef given) {
  using namespace property;
  double number = 0;
  return isFlag(name) ||
         (llvm::is_contained<llvm::StringRef>({value, minimum, maximum, count, currentIndex,
                                               characterCount, maxLength, x, y, width, height,
                                               index},
                                              name) &&
          given.find_first_not_of("-.0123456789") == given.npos && llvm::to_float(given, number));
}

std::string WidgetState::valueOf(llvm::StringRef name) const {
  if (name == property::className)
    return className;
  if (name == property::visible)
    return is(remote::Shown) ? "true" : "false";
  const llvm::json::Value *value = properties.get(name);
  // The probe leaves these two out where they are false.
  if (!value)
    return name == property::icon || name == property::defaultButton ? "false" : "";
  if (const std::optional<bool> flag = value->getAsBoolean())
    return *flag ? "true" : "false";
  if (const std::optional<double> number = value->getAsNumber()) {
    char digits[400];
    return {digits, std::to_chars(digits, std::end(digits), *number, std::chars_format::fixed).ptr};
  }
  return value->getAsString().value_or("").str();
}

void LiveState::apply(const llvm::json::Object &answer) {
  ++answers;
  for (const llvm::json::Value &path : *answer.getArray(remoteField::removed))
    widgets.erase(path.getAsString().value_or("").str());
  for (const llvm::json::Value &entry : *answer.getArray(remoteField::widgets)) {
    const llvm::json::Object &change = *entry.getAsObject();
    const auto text = [&](const char *field) { return change.getString(field).value_or("").str(); };
    std::shared_ptr<const WidgetState> &known = widgets[text(traceField::path)];
    WidgetState widget = known ? *known
                               : WidgetState{.path = text(traceField::path),
                                             .className = "",
                                             .firstAnswer = answers,
                                             .serial = ++serials};
    widget.className = text(traceField::className);
    widget.paint = text(remoteField::paint);
    widget.picture = text(property::picture);
    widget.facts = change.getInteger(remoteField::facts).value_or(0);
    widget.passwordChanges = change.getInteger(remoteField::passwordChanges).value_or(0);
    for (const auto &[name, value] : *change.getObject(traceField::properties))
      if (value.getAsNull())
        widget.properties.erase(name);
      else
        widget.properties[name.str()] = value;
    known = std::make_shared<const WidgetState>(std::move(widget));
  }
}

const WidgetState *LiveState::at(llvm::StringRef path) const {
  const auto found = widgets.find(std::string_view(path));
  return found == widgets.end() ? nullptr : found->second.get();
}

std::string LiveState::hintFor(llvm::StringRef path) const {
  const auto [parent, name] = path.rsplit('/');
  // The neighbours of an unnamed widget differ from it by a digit, and are other widgets.
  if (name.contains('#') || name.empty())
    return "";
  std::vector<std::string> siblings;
  for (const auto &[other, widget] : widgets) {
    const auto [otherParent, otherName] = llvm::StringRef(other).rsplit('/');
    if (widget->is(remote::Shown) && otherName == name)
      return "; did you mean '" + other + "'?";
    if (otherParent == parent && !otherName.empty())
      siblings.push_back(otherName.str());
  }
  return didYouMean(name, siblings);
}

bool LiveState::isShown(llvm::StringRef path) const {
  const WidgetState *widget = at(path);
  return widget && widget->is(remote::Shown);
}

const WidgetState *LiveState::find(const std::string &path, const std::string &label) const {
  const auto hasLabel = [&](const WidgetState &widget) {
    return traceFormat::withoutHash(widget.valueOf(property::text)) ==
           traceFormat::withoutHash(label);
  };
  if (const WidgetState *widget = at(path); label.empty() || (widget && hasLabel(*widget)))
    return widget;
  const std::string bare = remote::withoutOrdinals(path);
  for (const auto &[other, widget] : widgets)
    if (widget->is(remote::Shown) && hasLabel(*widget) && remote::withoutOrdinals(other) == bare)
      return widget.get();
  return nullptr;
}

std::vector<std::string> LiveState::changedSince(const LiveState &before) const {
  std::map<size_t, std::string> changed;
  for (const auto &[path, widget] : widgets)
    if (before.at(path) != widget.get())
      changed[widget->serial] = path;
  for (const auto &[path, widget] : before.widgets)
    if (!at(path))
      changed[widget->serial] = path;
  const auto paths = llvm::make_second_range(changed);
  return {paths.begin(), paths.end()};
}

std::string UnmetValue::describe() const {
  const auto spell = [this](const std::string &value) {
    constexpr size_t longest = 300;
    return !value.empty() && isBareValue(property, value)
               ? value
               : '"' + printable(value.substr(0, longest)) +
                     (value.size() > longest ? "...\"" : "\"");
  };
  if (property == verb::expectWritten)
    return "the program has not written it since the last event";
  if (property == verb::expectCopied)
    return "the program copied nothing";
  if (property == verb::expectOpened)
    return "the program opened " + (actual ? spell(*actual) : "nothing") +
           (actual && (actual->ends_with(':') || expected.find('?') != expected.npos)
                ? " (a query or a local path is never shown)"
                : "");
  if (!actual)
    return "the widget is missing";
  if (property == property::visible)
    return *actual == "true" ? "the widget is shown, expected hidden"
                             : "the widget is hidden, expected shown";
  if (property == redrawnProperty)
    return *actual == "true" ? "the widget looks different, expected the same"
                             : "the widget looks the same, expected a change";
  return property + " is " + spell(*actual) + ", expected " + spell(expected);
}

static bool isSameValue(llvm::StringRef name, const std::string &expected,
                        const std::string &actual) {
  double one = 0, other = 0;
  if (isBareValue(name, actual) && llvm::to_float(expected, one) && llvm::to_float(actual, other))
    return one == other;
  // The probe cuts a long text.
  const std::string_view kept = traceFormat::withoutHash(actual);
  return kept.size() < actual.size()
             ? expected.starts_with(kept.substr(0, traceFormat::longestText))
             : expected == actual;
}

std::vector<UnmetValue> unmetValues(const GuiEvent &expectation, const LiveState &state,
                                    const LiveState &before) {
  if (expectation.isSideEffect()) {
    const std::optional<UnmetValue> unmet = unmetSideEffect(expectation, state, before);
    return unmet ? std::vector{*unmet} : std::vector<UnmetValue>();
  }
  const auto &expected = expectation.expected;
  const auto given = std::ranges::find(expected, property::visible, &ExpectedValue::first);
  const std::string visible = given == expected.end() ? "true" : given->second;
  const WidgetState *widget = state.find(expectation.path, expectation.label);
  if (!widget && visible == "false" && expected.size() == 1)
    return {};
  if (const WidgetState *other = state.at(expectation.path); !widget)
    return {other && other->is(remote::Shown) && !other->valueOf(property::text).empty()
                ? UnmetValue{"label", expectation.label, other->valueOf(property::text)}
                : UnmetValue{property::visible, visible, std::nullopt}};
  if (widget->valueOf(property::visible) != visible)
    return {{property::visible, visible, widget->valueOf(property::visible)}};
  std::vector<UnmetValue> unmet;
  for (const auto &[name, value] : expected) {
    std::string actual = widget->valueOf(name);
    const WidgetState *earlier = before.at(widget->path);
    if (name == redrawnProperty)
      actual = !earlier || earlier->paint != widget->paint ? "true" : "false";
    else if (name == newPasswordProperty)
      actual = !earlier || earlier->passwordChanges != widget->passwordChanges ? "true" : "false";
    if (!isSameValue(name, value, actual))
      unmet.push_back({name, value, actual});
  }
  return unmet;
}

} // namespace guimut
