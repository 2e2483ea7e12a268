// Twins of widgets and items: identical for AIW, and with a slightly different text and name for
// ASW.
#ifndef GUIMUT_RUNTIME_WX_TWIN_H
#define GUIMUT_RUNTIME_WX_TWIN_H

#include "AddingWidgetEffect.h"
#include "BuiltInClasses.h"
#include "ItemEffect.h"
#include "PasswordGuard.h"

namespace guimut {
namespace wx {

/// The mark goes before a menu item's shortcut.
inline wxString textOfTwin(const wxString &text, Likeness likeness) {
  if (likeness == Likeness::Identical || text.empty())
    return text;
  wxString marked = text;
  return marked.insert(std::min(text.find(wxT('\t')), text.length()), wxT(" 2"));
}

template <Likeness likeness> class TwinWidget : public AddingWidgetEffect {
  wxWindow *makeExtra(wxWindow *parent) override {
    wxWindow *twin = BuiltInTwin(widget(), parent).make();
    if (!twin && makeTwin)
      twin = makeTwin(widget(), parent, widget().GetId());
    if (!twin)
      return nullptr;
    // The recipe may have found a constructor that leaves the rest to Create, or another parent.
    if (!twin->GetHandle() || twin->GetParent() != parent) {
      twin->Destroy();
      return nullptr;
    }
    twin->SetId(widget().GetId());
    StateCopy(widget(), *twin).run();
    return twin;
  }

  /// Programs go on setting a widget up after they have placed it.
  void copyFromOriginal(wxWindow &twin, Moment moment) override {
    if (!isComplete && moment == Moment::Settled) {
      StateCopy(widget(), twin).run();
      isComplete = WidgetEffect::wouldBeSeen();
      hasText = false;
    }
    twin.SetName(widget().GetName() + (likeness == Likeness::Similar ? wxT("2") : wxT("")));
    PasswordGuard::maskAlike(widget(), twin);
    const wxString text = passwordGuard.copyableTextOf(widget(), WidgetEffect::wouldBeSeen());
    if (!hasText || text != copiedText)
      setText(twin, textOfTwin(text, likeness));
    hasText = true;
    copiedText = text;
  }

  /// A longer text needs more room than the original.
  wxSize sizeBeside(const wxSize &original) const override {
    wxSize size = original;
    if (likeness == Likeness::Similar && !extra.get()->GetLabel().empty())
      size.IncTo(extra.get()->GetBestSize());
    return size;
  }

  /// As the last page, so that the program's pages keep their indices.
  void joinNotebook(wxNotebook &notebook) override {
    const size_t page = static_cast<size_t>(notebook.FindPage(&widget()));
    notebook.AddPage(extra.get(), textOfTwin(notebook.GetPageText(page), likeness), false,
                     notebook.GetPageImage(page));
    extra.leaveToContainer();
  }

  PasswordGuard passwordGuard;
  wxString copiedText;
  bool hasText = false;
  bool isComplete = false;
};

inline wxMenu *copyOfMenu(const wxMenu &menu);

inline void insertCopyOfItem(const wxMenuItem &item, const wxString &label, wxMenu &menu,
                             size_t index) {
  wxMenuItem *copy = new wxMenuItem(&menu, item.GetId(), label, item.GetHelp(), item.GetKind(),
                                    item.IsSubMenu() ? copyOfMenu(*item.GetSubMenu()) : nullptr);
  if (item.GetBitmap().IsOk())
    copy->SetBitmap(item.GetBitmap());
  menu.Insert(index, copy);
  copy->Enable(item.IsEnabled());
  if (item.IsCheck())
    copy->Check(item.IsChecked());
}

inline wxMenu *copyOfMenu(const wxMenu &menu) {
  wxMenu *copy = new wxMenu;
  for (const wxMenuItem *item : menu.GetMenuItems())
    insertCopyOfItem(*item, item->GetItemLabel(), *copy, copy->GetMenuItemCount());
  return copy;
}

/// The twin has the original's id and comes after it, so the program's lookups find the original.
template <Likeness likeness> class TwinItem : public ItemEffect {
  CheckResult change(const ItemPlace &place, Moment moment) override {
    const size_t before = countOf(place);
    if (place.menu) {
      const wxMenuItem &item = *place.menu->FindItemByPosition(place.index);
      // A submenu is often filled after it is put in.
      if (item.IsSubMenu() && moment != Moment::Settled)
        return CheckResult::waits();
      insertCopyOfItem(item, textOfTwin(item.GetItemLabel(), likeness), *place.menu,
                       place.index + 1);
    } else if (place.menuBar) {
      // Last, and once the bar is complete, because programs reach menus by their index.
      if (moment != Moment::Settled)
        return CheckResult::waits();
      place.menuBar->Append(copyOfMenu(*place.menuBar->GetMenu(place.index)),
                            textOfTwin(place.menuBar->GetMenuLabel(place.index), likeness));
    } else if (place.drawnBar) {
      aui::addTwin(*place.drawnBar, place.index,
                   [](const wxString &text) { return textOfTwin(text, likeness); });
    } else if (toolAt(*place.toolBar, place.index).IsButton()) {
      const wxToolBarToolBase &tool = toolAt(*place.toolBar, place.index);
      place.toolBar->InsertTool(place.index + 1, tool.GetId(),
                                textOfTwin(tool.GetLabel(), likeness), tool.GetNormalBitmap(),
                                tool.GetDisabledBitmap(), tool.GetKind(),
                                textOfTwin(tool.GetShortHelp(), likeness), tool.GetLongHelp());
    }
    return countOf(place) > before ? CheckResult::holds()
                                   : CheckResult::refused("its container takes no second one");
  }
};

} // namespace wx
} // namespace guimut

#endif
