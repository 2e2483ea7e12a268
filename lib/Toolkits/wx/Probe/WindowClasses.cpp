#include "Toolkits/wx/Probe/WindowClasses.h"

#include "Toolkits/wx/Probe/WidgetReader.h"

#include <wx/toplevel.h>

namespace guimut::probe {

std::string classOf(const wxObject *object) {
  const std::string &name = dynamicClassName(object);
  return name.empty() ? utf8(object->GetClassInfo()->GetClassName()) : name;
}

void WindowClasses::note(const wxWindow *window) {
  if (!window->GetHandle() || window->IsBeingDeleted())
    return;
  const std::type_info *type = dynamicType(window);
  // Destructors go back through the bases, and may send events as they do. Only a class of the
  // program's can be without RTTI, and that is no base of one of wx's.
  if (const auto earlier = known.find(window);
      earlier != known.end() && type &&
      (!earlier->second.type || isSameOrBase(*type, *earlier->second.type)))
    return;
  known[window] = {type, classOf(window)};
}

void WindowClasses::noteAll() {
  for (const wxWindow *window : wxTopLevelWindows)
    note(window);
}

std::string WindowClasses::nameOf(const wxWindow *window) {
  note(window);
  if (const auto found = known.find(window); found != known.end())
    return found->second.name;
  return window->HasExtraStyle(wxTOPLEVEL_EX_DIALOG) ? "wxDialog" : "wxFrame";
}

} // namespace guimut::probe
