#include "Toolkits/wx/Assertions/Assertions.h"

#include "Report/Suggest/AssertionWriter.h"

#include "llvm/ADT/StringExtras.h"

namespace guimut::wx {
namespace {

class Writer final : public AssertionWriter {
public:
  /// wx has no test library.
  explicit Writer(llvm::StringRef macro)
      : AssertionWriter(assertions(), macro.empty() ? "assert" : macro) {
    headers = {"wx/frame.h"};
  }

private:
  std::string directSearch(const Search &search, const std::string &scope) override {
    const WidgetKind &kind = *search.kind;
    if (kind.type == "wxMenuBar")
      return "static_cast<wxFrame *>(" + scope + ")->GetMenuBar()";
    if (!search.deep)
      return "";
    const std::string found =
        search.label ? "wxWindow::FindWindowByLabel(" + spellLabel(search) + ", " + scope + ")"
                     : scope + "->FindWindow(" + spellText(search.name) + ")";
    return kind.isGeneral ? found : "dynamic_cast<" + kind.type.str() + " *>(" + found + ")";
  }

  void describeLoop(const Search &search, const std::string &scope, Loop &loop) override {
    const WidgetKind &kind = *search.kind;
    loop.header = "for (wxWindow *each : " +
                  (scope.empty() ? "wxTopLevelWindows" : scope + "->GetChildren()") + ")";
    if (kind.isItem() || scope.empty())
      return;
    headers.insert(search.className.empty() ? "wx/menu.h" : "typeinfo");
    if (!search.className.empty())
      loop.conditions.push_back("typeid(*each) == typeid(" + kind.type.str() + ")");
    else if (kind.isGeneral)
      loop.conditions.emplace_back("!each->IsTopLevel() && !wxDynamicCast(each, wxMenuBar)");
    else
      loop.conditions.push_back("dynamic_cast<" + kind.type.str() + " *>(each)");
    if (!kind.isGeneral)
      loop.element = "static_cast<" + kind.type.str() + " *>(each)";
  }

  std::string spellText(llvm::StringRef text) const override {
    if (text.contains('\0'))
      return "wxString::FromUTF8(" + cppLiteral(text) + ", " + std::to_string(text.size()) + ")";
    return llvm::isASCII(text) ? cppLiteral(text) : "wxString::FromUTF8(" + cppLiteral(text) + ")";
  }

  std::string nameOf(const std::string &widget) const override { return widget + "->GetName()"; }
  std::string isEmpty(const std::string &text) const override { return text + ".empty()"; }

  std::string overlaps(const std::string &widget, const std::string &other) const override {
    return widget + "->GetRect().Intersects(" + other + "->GetRect())";
  }

  void checkInsideWindow(const std::string &widget) override {
    line("const wxRect contents(window->ClientToScreen(wxPoint()), window->GetClientSize());");
    check("contents.Contains(" + widget + "->GetScreenRect())");
  }
};

} // namespace

TestCode Assertions::write(const Assertion &assertion, llvm::StringRef macro) const {
  return Writer(macro).write(assertion);
}

} // namespace guimut::wx
