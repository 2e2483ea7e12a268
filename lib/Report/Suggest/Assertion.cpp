#include "Report/Suggest/Assertion.h"

#include "Model/MismatchJson.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace guimut {

using CellRows = std::vector<std::vector<std::string>>;

/// Nothing for a tree, or for rows with check marks.
static std::optional<CellRows> parseCells(llvm::StringRef json) {
  const llvm::json::Value value = parseValue(json);
  CellRows rows;
  for (const llvm::StringRef row : llvm::split(value.getAsString().value_or(" "), '\n')) {
    if (row.starts_with(" ") || row.contains("[ ] ") || row.contains("[x] "))
      return std::nullopt;
    rows.emplace_back();
    for (const llvm::StringRef cell : llvm::split(row, '\t'))
      rows.back().push_back(cell.str());
  }
  return rows;
}

std::optional<std::string> firstDifferingCell(llvm::StringRef expected, llvm::StringRef actual) {
  const std::optional<CellRows> left = parseCells(expected), right = parseCells(actual);
  if (!left || !right)
    return std::nullopt;
  for (size_t row = 0; row < std::min(left->size(), right->size()); ++row)
    for (size_t column = 0; column < std::min((*left)[row].size(), (*right)[row].size()); ++column)
      if ((*left)[row][column] != (*right)[row][column])
        return llvm::formatv("items:{0}:{1}", row, column).str();
  return std::nullopt;
}

static std::optional<std::string> readCell(Value items, llvm::StringRef place) {
  size_t row = 0, column = 0;
  const std::optional<CellRows> rows = parseCells(items.text());
  if (place.split(':').first.getAsInteger(10, row) ||
      place.split(':').second.getAsInteger(10, column) || !rows || row >= rows->size() ||
      column >= (*rows)[row].size() || !isVerbatim((*rows)[row][column]))
    return std::nullopt;
  return llvm::formatv("{0}", llvm::json::Value((*rows)[row][column])).str();
}

/// What the assertion's getter would give, as JSON.
static std::optional<std::string> readAsserted(const Assertion &assertion, const GuiState &gui,
                                               const TraceWidget &widget) {
  llvm::StringRef property = assertion.topic.property;
  if (property.consume_front("items:"))
    return readCell(widget.at(property::items, gui.step), property);
  if (const Value font = widget.at(property::font, gui.step);
      font && property.consume_front("font:"))
    return font.text().contains(" " + property.str()) ? "true" : "false";
  const Value value = widget.at(property, gui.step);
  if (assertion.asksIfFilled && value.isString())
    return value.text() == "\"\"" ? "false" : "true";
  const bool omittedIfEmpty =
      llvm::is_contained({property::title, property::toolTip, property::placeholderText,
                          property::styleSheet, property::shortcut},
                         property);
  if (!value || value.text() == "null")
    return omittedIfEmpty ? std::optional<std::string>("\"\"") : std::nullopt;
  // Where a toolkit has no plain getter for a colour or a mode, it tells whether that is the usual
  // one.
  if (assertion.getter->type == Getter::Flag && value.isString())
    return Value::boolean(value.text() != "\"default\"" && value.text() != "\"Normal\"")
        .text()
        .str();
  const bool isTranslucent = property.ends_with("ground") && value.text().size() > 9;
  const bool disagrees = !assertionsFor(*gui.trace)->agreesWithTrace(gui, widget, property);
  const bool isText = assertion.getter->type >= Getter::Text;
  if (isText != value.isString() || isTranslucent || disagrees || !isVerbatim(value.text()))
    return std::nullopt;
  return value.text().str();
}

std::optional<bool> tryAssertion(const Assertion &assertion, const GuiState &gui) {
  const Topic::Form form = assertion.topic.form;
  const llvm::ArrayRef<Search> searches = assertion.locator;
  const auto widget = followSearches(gui, searches.drop_back(form == Topic::HasCount ? 1 : 0));
  const auto other = followSearches(gui, assertion.otherLocator);
  if (!widget || !other)
    return std::nullopt;
  if (!*widget || !*other)
    return false;
  if (form == Topic::Exists)
    return true;
  if (form == Topic::HasCount)
    return std::to_string(findMatches(gui, **widget, searches.back()).size()) == assertion.expected;
  if (form == Topic::HasValue) {
    const std::optional<std::string> value = readAsserted(assertion, gui, **widget);
    return value ? std::optional(*value == assertion.expected) : std::nullopt;
  }
  const TraceWidget &second =
      form == Topic::IsApart ? **other : *gui.trace->find(windowPath((*widget)->path));
  const std::optional<Box> box = gui.boxOf(**widget), secondBox = gui.boxOf(second);
  if (!box || !secondBox || box->isEmpty() ||
      (form == Topic::IsApart && second.parent != (*widget)->parent))
    return std::nullopt;
  return form == Topic::IsApart ? (*box & *secondBox).isEmpty() : (*box & *secondBox) == *box;
}

static std::optional<Assertion>
makeCountAssertion(const Topic &topic, const GuiState &original,
                   const std::optional<GuiState> &mutant,
                   llvm::function_ref<bool(llvm::StringRef)> isSteady) {
  const GuiState &owner = mutant && mutant->find(topic.path) ? *mutant : original;
  const TraceWidget *sample = owner.find(topic.path);
  const std::optional<Search> search = sample ? searchByClass(owner, *sample) : std::nullopt;
  if (!search)
    return std::nullopt;
  const TraceWidget *parent = &original.trace->widgets[Trace::root];
  std::optional<Locator> locator = Locator();
  if (const llvm::StringRef above = parentPath(topic.path); !above.empty()) {
    parent = original.find(above);
    locator = parent ? locateWidget(original, *parent, isSteady) : std::nullopt;
  }
  if (!locator)
    return std::nullopt;
  locator->push_back(*search);
  return Assertion{.topic = topic,
                   .locator = std::move(*locator),
                   .expected = std::to_string(findMatches(original, *parent, *search).size())};
}

/// An empty one counts too: a failed comparison would print what the field holds instead.
static bool isPasswordField(const TraceWidget &widget, const GuiState &original,
                            const std::optional<GuiState> &mutant) {
  if (!widget.timeline(property::readOnly) && !widget.timeline(property::items))
    return false;
  const Value text = widget.at(property::text, original.step);
  if (!text || text.text() != "\"\"")
    return text && isMask(text.text());
  const Value echoMode = widget.at(property::echoMode, original.step);
  const TraceWidget *changed = mutant ? mutant->find(widget.path) : nullptr;
  const Value changedText = changed ? changed->at(property::text, mutant->step) : Value();
  return (echoMode && echoMode.text() != "\"Normal\"") ||
         (changedText && isMask(changedText.text()));
}

std::optional<Assertion> makeAssertion(const Topic &topic, const GuiState &original,
                                       const std::optional<GuiState> &mutant,
                                       llvm::function_ref<bool(llvm::StringRef path)> isSteady) {
  if (topic.form == Topic::HasCount)
    return makeCountAssertion(topic, original, mutant, isSteady);
  auto locate = [&](llvm::StringRef path) {
    const TraceWidget *widget = original.find(path);
    return widget ? locateWidget(original, *widget, isSteady) : std::nullopt;
  };
  std::optional<Locator> locator = locate(topic.path);
  std::optional<Locator> other = topic.form == Topic::IsApart ? locate(topic.otherPath) : Locator();
  if (!locator || !other)
    return std::nullopt;
  Assertion assertion{topic, std::move(*locator), std::move(*other)};
  if (topic.form == Topic::HasValue) {
    const TraceWidget &widget = *original.find(topic.path);
    const WidgetKind *kind = assertion.locator.back().kind;
    assertion.getter = findGetter(*assertionsFor(*original.trace), *kind, topic.property,
                                  assertion.locator.size() == 1);
    assertion.asksIfFilled =
        topic.property == property::text && isPasswordField(widget, original, mutant);
    // Found as a mere window, a text field would be asked for its label.
    const bool readsOther =
        topic.property == property::text && kind != kindOfWidget(original, widget);
    std::optional<std::string> value =
        assertion.getter && !readsOther ? readAsserted(assertion, original, widget) : std::nullopt;
    if (!value)
      return std::nullopt;
    assertion.expected = std::move(*value);
  }
  return tryAssertion(assertion, original) == true ? std::optional(std::move(assertion))
                                                   : std::nullopt;
}

} // namespace guimut
