#include "Model/Property.h"

#include "llvm/ADT/StringSwitch.h"

namespace guimut {

PropertyKind kindOfProperty(llvm::StringRef name) {
  using enum PropertyKind;
  return llvm::StringSwitch<PropertyKind>(name)
      .Case("exists", Existence)
      .Case("class", Class)
      .Case("visible", Visibility)
      .Case("enabled", Enabling)
      .Cases("displayText", "plainText", "cleanText", "currentText", "selectedText", Echo)
      .Cases("hasSelectedText", "cursorPosition", "modified", "acceptableInput", Echo)
      .Cases("sliderPosition", "intValue", "count", "iconText", Echo)
      .Case("step", Step)
      .Cases("width", "height", Size)
      .Cases("x", "y", "index", Position)
      .Case("font", Font)
      .Cases("foreground", "background", "style", "styleSheet", "flat", "frameShape", Look)
      .Cases("opaque", "insets", "icon", "alignment", "windowStyle", Look)
      .Case("focus", Focus)
      .Case("pixels", Pixels)
      .Default(Content);
}

} // namespace guimut
