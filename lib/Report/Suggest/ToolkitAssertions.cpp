#include "Report/Suggest/ToolkitAssertions.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {

const ToolkitAssertions *assertionsFor(const Trace &trace) {
#define GUIMUT_TOOLKIT(id, stored, folder, title)                                                  \
  if (trace.toolkit == (stored))                                                                   \
    return &folder::assertions();
#include "AllToolkits.def"
  return nullptr;
}

bool WidgetKind::fits(const TraceWidget &widget, llvm::StringRef className) const {
  if (markers.empty())
    return isGeneral || type == className;
  return llvm::all_of(llvm::split(markers, ' '),
                      [&](llvm::StringRef marker) { return widget.timeline(marker); });
}

const WidgetKind *kindOfWidget(const GuiState &gui, const TraceWidget &widget) {
  const WidgetKind &kind = assertionsFor(*gui.trace)->kindOf(gui, widget);
  return kind.isItem() || widget.timeline(property::width) ? &kind : nullptr;
}

const Getter *findGetter(const ToolkitAssertions &toolkit, const WidgetKind &kind,
                         llvm::StringRef property, bool isWindow) {
  llvm::SmallVector<llvm::ArrayRef<Getter>, 3> tables = {kind.getters};
  if (isWindow)
    tables.push_back(toolkit.windowGetters());
  if (!kind.isItem())
    tables.push_back(toolkit.widgetGetters());
  if (property.starts_with("items:"))
    property = "items:";
  for (const llvm::ArrayRef<Getter> table : tables)
    for (const Getter &getter : table)
      if (getter.property == property)
        return getter.code.empty() ? nullptr : &getter;
  return nullptr;
}

} // namespace guimut
