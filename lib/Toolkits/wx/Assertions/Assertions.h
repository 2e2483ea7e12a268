// How test code finds and reads wx windows. Assertions.cpp has the kinds of widgets and their
// getters, and Writer.cpp the spelling of searches and checks.
#pragma once

#include "Report/Suggest/ToolkitAssertions.h"

namespace guimut::wx {

class Assertions final : public ToolkitAssertions {
public:
  const WidgetKind &kindOf(const GuiState &gui, const TraceWidget &widget) const override;
  llvm::ArrayRef<Getter> windowGetters() const override;
  llvm::ArrayRef<Getter> widgetGetters() const override;
  TestCode write(const Assertion &assertion, llvm::StringRef macro) const override;

  bool listsWindowsInOrder() const override { return true; }
  std::vector<llvm::StringRef> baseClasses() const override {
    return {"wxWindow", "wxControl", "wxPanel", "wxScrolledWindow", "wxDialog", "wxFrame"};
  }
  bool canSearchByClass(const WidgetKind &kind, llvm::StringRef className) const override;
  bool agreesWithTrace(const GuiState &gui, const TraceWidget &widget,
                       llvm::StringRef property) const override;
  int heightAboveContents(const GuiState &gui, const TraceWidget &window,
                          int heightAround) const override;
};

} // namespace guimut::wx
