#include "Model/Property.h"

#include "llvm/ADT/StringMap.h"

namespace guimut {

/// The names in quotes are not the probe's. They occur in the traces of other harnesses.
static llvm::StringMap<PropertyKind> tabulateKinds() {
  llvm::StringMap<PropertyKind> kinds;
  const auto add = [&](PropertyKind kind, std::initializer_list<llvm::StringRef> names) {
    for (const llvm::StringRef name : names)
      kinds[name] = kind;
  };
  using enum PropertyKind;
  add(Existence, {property::exists});
  add(Class, {property::className});
  add(Visibility, {property::visible});
  add(Enabling, {property::enabled});
  add(Echo, {"displayText", "plainText", "cleanText", "currentText", "selectedText",
             "hasSelectedText", "cursorPosition", "modified", "acceptableInput", "sliderPosition",
             "intValue", property::count, "iconText"});
  add(Step, {property::step});
  add(Size, {property::width, property::height});
  add(Position, {property::x, property::y, property::index});
  add(Font, {property::font});
  add(Look, {property::foreground, property::background, property::style, property::styleSheet,
             "flat", "frameShape", "opaque", "insets", property::icon, property::alignment,
             property::windowStyle, property::opacity, property::animated});
  add(Focus, {property::focus, property::tabOrder});
  add(Pixels, {property::pixels});
  return kinds;
}

PropertyKind kindOfProperty(llvm::StringRef name) {
  static const llvm::StringMap<PropertyKind> kinds = tabulateKinds();
  const auto found = kinds.find(name);
  return found == kinds.end() ? PropertyKind::Content : found->second;
}

} // namespace guimut
