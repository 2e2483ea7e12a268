// wx asserts when a program speaks of a widget or an item that is not where it put it, and then
// carries on unharmed. Left alone, such an assertion would fail a test that noticed nothing.
#ifndef GUIMUT_RUNTIME_WX_ASSERT_FILTER_H
#define GUIMUT_RUNTIME_WX_ASSERT_FILTER_H

#include <wx/debug.h>
#include <wx/string.h>

#include <algorithm>
#include <vector>

namespace guimut {
namespace wx {

class AssertFilter {
public:
  /// Ignores the assertions of one of wx's functions, or of a source file given by its last part.
  static void ignore(const char *functionOrFile) {
    static AssertFilter *const installed = install();
    std::vector<const char *> &places = installed->places;
    if (std::find(places.begin(), places.end(), functionOrFile) == places.end())
      places.push_back(functionOrFile);
  }

private:
  static AssertFilter &instance() {
    static AssertFilter *const filter = new AssertFilter;
    return *filter;
  }

  static AssertFilter *install() {
    instance().next = wxSetAssertHandler(onAssertion);
    return &instance();
  }

  static void onAssertion(const wxString &file, int line, const wxString &function,
                          const wxString &condition, const wxString &message) {
    for (const char *text : instance().places) {
      const wxString place = wxString::FromAscii(text);
      if (function == place || file.EndsWith(place))
        return;
    }
    if (instance().next)
      instance().next(file, line, function, condition, message);
  }

  wxAssertHandler_t next = nullptr;
  std::vector<const char *> places;
};

} // namespace wx
} // namespace guimut

#endif
