#include "Strengthen/ToolkitAssertions.h"

#include "llvm/ADT/StringExtras.h"

namespace guimut::wx {

static std::string spellText(const std::string &literal, bool, const TestFile &) {
  return llvm::isASCII(literal) && !llvm::StringRef(literal).contains('\\')
             ? literal
             : "wxString::FromUTF8(" + literal + ")";
}

const ToolkitAssertions &assertions() {
  static const ToolkitAssertions known = {
      .spellText = spellText,
      .waitUntil = {"for (const wxStopWatch waiting; !(CONDITION) && waiting.Time() < 5000;)\n"
                    "\twxYield()",
                    "wx/app.h wx/stopwatch.h"},
      .dialogCloser = {"struct DialogCloser : wxModalDialogHook\n{\n"
                       "\tDialogCloser() { Register(); }\n\n"
                       "\tint Enter(wxDialog *) override\n\t{\n"
                       "\t\t++closed;\n"
                       "\t\treturn wxID_CANCEL;\n"
                       "\t}\n\n"
                       "\tint closed = 0;\n"
                       "};\n",
                       "wx/modalhook.h"},
      .nameOfWidget = "self->GetName().ToStdString()",
      .textOfName = "self",
      .clickableBases = "wxWindow wxControl",
      .impliedHeaders = "wx/window.h",
      .umbrellaHeaders = {{"wx/wx.h",
                           "wx/app.h wx/button.h wx/checkbox.h wx/choice.h wx/combobox.h "
                           "wx/dialog.h wx/frame.h wx/gauge.h wx/listbox.h wx/menu.h "
                           "wx/radiobox.h wx/radiobut.h wx/sizer.h wx/slider.h "
                           "wx/stattext.h wx/statusbr.h wx/stopwatch.h wx/textctrl.h "
                           "wx/toolbar.h wx/toplevel.h"}},
      .addedClasses = "wxStaticText wxButton",
      .translators = "_ wxTRANSLATE wxGetTranslation wxPLURAL wxGETTEXT_IN_CONTEXT* gettext",
      .otherDesktops = {"GDK_SCALE=2", "GDK_DPI_SCALE=1.25", "GTK_THEME=HighContrast"}};
  return known;
}

} // namespace guimut::wx
