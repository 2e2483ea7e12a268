// How test code finds and reads Qt widgets. Assertions.cpp has the kinds of widgets and their
// getters, and Writer.cpp the spelling of searches and checks.
#pragma once

#include "Report/Suggest/ToolkitAssertions.h"

namespace guimut::qt {

class Assertions final : public ToolkitAssertions {
public:
  const WidgetKind &kindOf(const GuiState &gui, const TraceWidget &widget) const override;
  llvm::ArrayRef<Getter> windowGetters() const override;
  llvm::ArrayRef<Getter> widgetGetters() const override;
  TestCode write(const Assertion &assertion, llvm::StringRef macro) const override;

  bool listsWindowsInOrder() const override { return false; }
  std::vector<llvm::StringRef> baseClasses() const override {
    return {"QWidget",
            "QFrame",
            "QDialog",
            "QMainWindow",
            "QAbstractButton",
            "QAbstractItemView",
            "QAbstractScrollArea",
            "QAbstractSlider",
            "QAbstractSpinBox"};
  }
  /// Qt Test makes checks of its own, in its headers and its library.
  bool isLibraryCheck(llvm::StringRef file) const override { return file.starts_with("qtest"); }
};

} // namespace guimut::qt
