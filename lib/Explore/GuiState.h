// The widgets of a driven program at one moment, and whether they meet an expectation.
#pragma once

#include "Explore/Event.h"
#include "Protocol/RemoteControl.h"

#include <map>
#include <memory>
#include <optional>

namespace guimut {

struct WidgetState {
  std::string path;
  std::string className;
  llvm::json::Object properties = {};
  /// The bits of remote::Fact.
  unsigned facts = 0;
  std::string paint = {}, picture = {};
  /// Which answer of the probe first had it, and its place among all widgets by that.
  size_t firstAnswer = 0, serial = 0;
  int64_t passwordChanges = 0;

  bool is(remote::Fact fact) const { return facts & fact; }
  /// As a test file spells it. A property that the widget lacks is "".
  std::string valueOf(llvm::StringRef property) const;
};

/// A copy is cheap, and shares the widgets that have not changed since.
class LiveState {
public:
  /// Takes over the changes in an answer of the probe.
  void apply(const llvm::json::Object &answer);
  void addSideEffect(GuiEvent effect) { sideEffects.push_back(std::move(effect)); }

  const WidgetState *at(llvm::StringRef path) const;
  /// The widget at the path, unless its label shows that its siblings have shifted.
  const WidgetState *find(const std::string &path, const std::string &label) const;
  /// "; did you mean 'Main/page/ok'?" for a path that is mistyped or lacks a part; or nothing.
  std::string hintFor(llvm::StringRef path) const;
  bool isShown(llvm::StringRef path) const;
  /// The paths of the widgets that are new, changed or gone, oldest first.
  std::vector<std::string> changedSince(const LiveState &before) const;
  llvm::ArrayRef<GuiEvent> sideEffectsSince(const LiveState &before) const {
    return llvm::ArrayRef(sideEffects).drop_front(before.sideEffects.size());
  }

private:
  std::map<std::string, std::shared_ptr<const WidgetState>, std::less<>> widgets;
  std::vector<GuiEvent> sideEffects;
  size_t answers = 0, serials = 0;
};

/// A part of an expectation that does not hold.
struct UnmetValue {
  /// `visible` if the widget is hidden or missing, "label" if it has another text, and the verb of
  /// a side effect.
  std::string property;
  std::string expected;
  /// Nothing if the widget is missing.
  std::optional<std::string> actual;

  /// As in `text is "Failed", expected "Saved"`.
  std::string describe() const;
};

/// `before` is the state before the last event.
std::vector<UnmetValue> unmetValues(const GuiEvent &expectation, const LiveState &state,
                                    const LiveState &before);

/// Whether the property's values are `true` and `false`, or numbers, and so need no quotes.
bool isFlag(llvm::StringRef property);
bool isBareValue(llvm::StringRef property, llvm::StringRef value);

} // namespace guimut
