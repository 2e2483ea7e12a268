#include "Model/Property.h"

#include "llvm/ADT/StringMap.h"

namespace guimut {

static llvm::StringMap<PropertyKind> tabulateKinds() {
  llvm::StringMap<PropertyKind> kinds;
  const auto add = [&](PropertyKind kind, std::initializer_list<llvm::StringRef> names) {
    for (const llvm::StringRef name : names)
      kinds[name] = kind;
  };
  using enum PropertyKind;
  add(Existence, {"exists"});
  add(Class, {"class"});
  add(Visibility, {"visible"});
  add(Enabling, {"enabled"});
  add(Echo, {"displayText", "plainText", "cleanText", "currentText", "selectedText",
             "hasSelectedText", "cursorPosition", "modified", "acceptableInput", "sliderPosition",
             "intValue", "count", "iconText"});
  add(Step, {"step"});
  add(Size, {"width", "height"});
  add(Position, {"x", "y", "index"});
  add(Font, {"font"});
  add(Look, {"foreground", "background", "style", "styleSheet", "flat", "frameShape", "opaque",
             "insets", "icon", "alignment", "windowStyle"});
  add(Focus, {"focus"});
  add(Pixels, {"pixels"});
  return kinds;
}

PropertyKind kindOfProperty(llvm::StringRef name) {
  static const llvm::StringMap<PropertyKind> kinds = tabulateKinds();
  const auto found = kinds.find(name);
  return found == kinds.end() ? PropertyKind::Content : found->second;
}

} // namespace guimut
