// What a person can do with each of wx's controls. Where it is simple, the GTK widget is operated,
// so that wx sends its events as it would for a person.
#include "Toolkits/wx/Probe/Actions.h"

#include "Probe/Core/VirtualTables.h"
#include "Protocol/RemoteControl.h"
#include "Protocol/Verbs.h"
#include "Toolkits/wx/Probe/FileDialogs.h"
#include "Toolkits/wx/Probe/Gestures.h"
#include "Toolkits/wx/Probe/WidgetReader.h"

#include <wx/aui/auibar.h>
#include <wx/bookctrl.h>
#include <wx/checkbox.h>
#include <wx/checklst.h>
#include <wx/choice.h>
#include <wx/dataview.h>
#include <wx/grid.h>
#include <wx/listctrl.h>
#include <wx/menu.h>
#include <wx/msgdlg.h>
#include <wx/odcombo.h>
#include <wx/radiobox.h>
#include <wx/radiobut.h>
#include <wx/slider.h>
#include <wx/spinbutt.h>
#include <wx/spinctrl.h>
#include <wx/textctrl.h>
#include <wx/toolbar.h>
#include <wx/treectrl.h>
#include <wx/weakref.h>

#include <gtk/gtk.h>
// This one needs GTK's before it.
#include <wx/gtk/assertdlg_gtk.h>

namespace guimut::probe {

GtkWidget *findGtkWidget(GtkWidget *root, GType type) {
  if (G_TYPE_CHECK_INSTANCE_TYPE(root, type))
    return root;
  GList *children =
      GTK_IS_CONTAINER(root) ? gtk_container_get_children(GTK_CONTAINER(root)) : nullptr;
  GtkWidget *found = nullptr;
  for (GList *next = children; next && !found; next = next->next)
    found = findGtkWidget(GTK_WIDGET(next->data), type);
  g_list_free(children);
  return found;
}

static void addClick(GtkWidget *widget, std::vector<Action> &actions) {
  if (GtkWidget *button = widget ? findGtkWidget(widget, GTK_TYPE_BUTTON) : nullptr)
    actions.push_back(plainAction(verb::click, [=] { gtk_button_clicked(GTK_BUTTON(button)); }));
}

void sendCommand(wxWindow *window, wxEventType type, int index, const wxString &text) {
  wxCommandEvent event(type, window->GetId());
  event.SetEventObject(window);
  event.SetInt(index);
  event.SetString(text);
  window->HandleWindowEvent(event);
}

static void selectRow(GtkTreeView *view, int row) {
  GtkTreePath *path = gtk_tree_path_new_from_indices(row, -1);
  gtk_tree_view_set_cursor(view, path, nullptr, FALSE);
  gtk_tree_path_free(path);
}

static void addListBoxActions(wxListBox *list, std::vector<Action> &actions) {
  const int rows = static_cast<int>(list->GetCount());
  actions.push_back(choiceAction(verb::select, rows, rowsTried,
                                 [=](int row) { selectRow(list->m_treeview, row); }));
  actions.push_back(choiceAction(verb::activate, rows, 1, [=](int row) {
    auto *checks = wxDynamicCast(list, wxCheckListBox);
    if (checks)
      checks->Check(row, !checks->IsChecked(row));
    sendCommand(list, checks ? wxEVT_CHECKLISTBOX : wxEVT_LISTBOX_DCLICK, row,
                list->GetString(row));
  }));
}

static void addTreeActions(wxTreeCtrl *tree, std::vector<Action> &actions) {
  std::vector<wxTreeItemId> rows;
  for (wxTreeItemId row = tree->GetRootItem(); row && std::ssize(rows) < ItemText::mostRows;
       row = tree->GetNext(row))
    if (row != tree->GetRootItem() || !tree->HasFlag(wxTR_HIDE_ROOT))
      rows.push_back(row);
  actions.push_back(choiceAction(verb::select, static_cast<int>(rows.size()), rowsTried,
                                 [=](int row) { tree->SelectItem(rows[row]); }));
}

static void addListActions(wxListCtrl *list, std::vector<Action> &actions) {
  const auto select = [=](int row) {
    constexpr long chosen = wxLIST_STATE_SELECTED | wxLIST_STATE_FOCUSED;
    // A click takes the selection away from the other rows.
    for (long old = -1;
         (old = list->GetNextItem(old, wxLIST_NEXT_ALL, wxLIST_STATE_SELECTED)) >= 0;)
      if (old != row)
        list->SetItemState(old, 0, wxLIST_STATE_SELECTED);
    list->SetItemState(row, chosen, chosen);
  };
  actions.push_back(choiceAction(verb::select, list->GetItemCount(), rowsTried, select));
  actions.push_back(choiceAction(verb::activate, list->GetItemCount(), 1, [=](int row) {
    const wxWeakRef<wxWindow> alive(list);
    select(row);
    if (!alive || row >= list->GetItemCount())
      return;
    wxListEvent event(wxEVT_LIST_ITEM_ACTIVATED, list->GetId());
    event.SetEventObject(list);
    event.m_itemIndex = event.m_item.m_itemId = row;
    event.m_item.m_text = list->GetItemText(row);
    event.m_item.m_data = list->IsVirtual() ? 0 : list->GetItemData(row);
    list->HandleWindowEvent(event);
  }));
}

static void addChoiceActions(wxWindow *window, std::vector<Action> &actions) {
  const auto add = [&](size_t count, int tried, const std::function<void(int)> &perform,
                       const std::function<bool(int)> &isEnabled = {}) {
    actions.push_back(
        choiceAction(verb::select, static_cast<int>(count), tried, perform, isEnabled));
  };
  GtkWidget *handle = window->GetHandle();
  if (auto *box = wxDynamicCast(window, wxListBox)) {
    addListBoxActions(box, actions);
  } else if (GTK_IS_COMBO_BOX(handle)) {
    GtkTreeModel *model = gtk_combo_box_get_model(GTK_COMBO_BOX(handle));
    add(model ? gtk_tree_model_iter_n_children(model, nullptr) : 0, rowsTried,
        [=](int row) { gtk_combo_box_set_active(GTK_COMBO_BOX(handle), row); });
  } else if (auto *drawn = wxDynamicCast(window, wxOwnerDrawnComboBox)) {
    add(drawn->GetCount(), rowsTried, [=](int row) {
      drawn->SetSelection(row);
      sendCommand(drawn, wxEVT_COMBOBOX, row, drawn->GetString(row));
    });
  } else if (auto *radios = wxDynamicCast(window, wxRadioBox)) {
    const auto choose = [=](int index) {
      if (radios->GetSelection() == index)
        return;
      radios->SetSelection(index);
      sendCommand(radios, wxEVT_RADIOBOX, index, radios->GetString(index));
    };
    add(radios->GetCount(), tabsTried, choose,
        [=](int index) { return radios->IsItemEnabled(index) && radios->IsItemShown(index); });
  } else if (auto *book = wxDynamicCast(window, wxBookCtrlBase)) {
    // A simple book has no tabs for a person to choose.
    if (book->GetClassInfo() != wxCLASSINFO(wxBookCtrlBase))
      add(book->GetPageCount(), tabsTried, [=](int page) { book->SetSelection(page); });
  } else if (auto *list = wxDynamicCast(window, wxListCtrl)) {
    addListActions(list, actions);
  } else if (auto *grid = wxDynamicCast(window, wxGrid); grid && grid->GetNumberCols() > 0) {
    add(grid->GetNumberRows(), rowsTried, [=](int row) { grid->GoToCell(row, 0); });
  } else if (auto *data = wxDynamicCast(window, wxDataViewCtrl); data && data->GetModel()) {
    GtkTreeView *view = GTK_TREE_VIEW(data->GtkGetTreeView());
    add(gtk_tree_model_iter_n_children(gtk_tree_view_get_model(view), nullptr), rowsTried,
        [=](int row) { selectRow(view, row); });
  } else if (auto *tree = wxDynamicCast(window, wxTreeCtrl)) {
    addTreeActions(tree, actions);
  }
}

static void addStepActions(wxWindow *window, std::vector<Action> &actions) {
  GtkWidget *spin = findGtkWidget(window->GetHandle(), GTK_TYPE_SPIN_BUTTON);
  GtkWidget *range = findGtkWidget(window->GetHandle(), GTK_TYPE_RANGE);
  for (const int step : {1, -1})
    actions.push_back(plainAction(step > 0 ? verb::increase : verb::decrease, [=] {
      if (spin)
        gtk_spin_button_spin(GTK_SPIN_BUTTON(spin),
                             step > 0 ? GTK_SPIN_STEP_FORWARD : GTK_SPIN_STEP_BACKWARD, 0);
      else if (range)
        gtk_range_set_value(GTK_RANGE(range), gtk_range_get_value(GTK_RANGE(range)) + step);
    }));
  if (spin)
    actions.push_back(spinControlAction(window, spin));
}

std::vector<Action> actionsOfWindow(wxWindow *window, bool explores) {
  std::vector<Action> actions;
  if (GTK_IS_BUTTON(window->GetHandle()) || wxDynamicCast(window, wxCheckBox)) {
    // A link would start the user's browser.
    if (!GTK_IS_LINK_BUTTON(window->GetHandle()))
      addClick(window->GetHandle(), actions);
    if (!actions.empty() && (window->GetId() == wxID_OK || window->GetId() == wxID_FORWARD))
      actions.back().role = remote::role::submit;
  } else if (GTK_IS_SPIN_BUTTON(window->GetHandle()) || wxDynamicCast(window, wxSlider)) {
    addStepActions(window, actions);
  } else {
    addEditorActions(window, explores, actions);
    addChoiceActions(window, actions);
  }
  if (window->m_wxwindow && !window->IsTopLevel() &&
      (listensTo(window, wxEVT_LEFT_DOWN) || listensTo(window, wxEVT_LEFT_UP))) {
    const Action click = plainAction(verb::click, [=] { clickCentre(window); });
    actions.push_back(actions.empty() && isOwnWindow(window) ? click : notExplored(click));
  }
  addPointerActions(window, actions);
  addKeyActions(window, explores, actions);
  if (listensTo(window, wxEVT_CONTEXT_MENU))
    actions.push_back(plainAction(verb::contextMenu, [=] {
      wxContextMenuEvent event(wxEVT_CONTEXT_MENU, window->GetId(),
                               window->ClientToScreen({10, 10}));
      event.SetEventObject(window);
      window->HandleWindowEvent(event);
    }));
  if (window->IsTopLevel()) {
    actions.push_back(plainAction(verb::close, [=] { window->Close(); }));
    if (std::none_of(wxTopLevelWindows.begin(), wxTopLevelWindows.end(),
                     [=](wxWindow *other) { return other != window && other->IsShown(); }))
      actions.back() = notExplored(actions.back());
  }
  return actions;
}

static Action answerAction(const wxMessageDialog *box) {
  static constexpr struct {
    const char *name;
    long style;
    GtkResponseType response;
  } answers[] = {{"ok", wxOK, GTK_RESPONSE_OK},
                 {"yes", wxYES, GTK_RESPONSE_YES},
                 {"no", wxNO, GTK_RESPONSE_NO},
                 {"cancel", wxCANCEL, GTK_RESPONSE_CANCEL},
                 {"help", wxHELP, GTK_RESPONSE_HELP}};
  const auto respond = [box](const std::string &value) {
    for (const auto &answer : answers)
      if (value == answer.name)
        gtk_dialog_response(GTK_DIALOG(box->GetHandle()), answer.response);
  };
  Action action{verb::answer, respond, {}};
  // A box that names no button has an OK.
  const long style = box->GetMessageDialogStyle();
  for (const auto &answer : answers)
    if ((style & wxYES_NO ? style : style | wxOK) & answer.style)
      action.values.emplace_back(answer.name);
  action.accepts = [offered = action.values](const std::string &value) {
    return std::ranges::count(offered, value) > 0;
  };
  return action;
}

static void triggerEntry(wxMenuItem *entry) {
  wxMenu *root = entry->GetMenu();
  while (root->GetParent())
    root = root->GetParent();
  if (root->IsAttached())
    gtk_menu_item_activate(GTK_MENU_ITEM(entry->GetMenuItem()));
  else
    gtk_menu_shell_activate_item(GTK_MENU_SHELL(root->m_menu), entry->GetMenuItem(), TRUE);
}

std::vector<Action> actionsOfItem(const Widget &item) {
  std::vector<Action> actions;
  auto *bar = static_cast<wxWindow *>(item.owner);
  if (item.className == "wxMenuItem") {
    if (auto *entry = static_cast<wxMenuItem *>(item.handle);
        !entry->IsSeparator() && !entry->IsSubMenu() && entry->GetMenuItem())
      actions.push_back(plainAction(verb::trigger, [=] { triggerEntry(entry); }));
  } else if (item.className == "wxToolBarTool") {
    if (const auto *tool = static_cast<wxToolBarToolBase *>(item.handle); tool->IsButton()) {
      const auto *tools = static_cast<wxToolBar *>(bar);
      addClick(GTK_WIDGET(gtk_toolbar_get_nth_item(
                   GTK_TOOLBAR(findGtkWidget(bar->GetHandle(), GTK_TYPE_TOOLBAR)),
                   tools->GetToolPos(tool->GetId()))),
               actions);
    }
  } else if (item.className == "wxAuiToolBarItem") {
    if (const auto *tool = static_cast<wxAuiToolBarItem *>(item.handle);
        tool->GetKind() == wxITEM_NORMAL)
      actions.push_back(plainAction(verb::click, [bar, id = tool->GetId()] {
        wxCommandEvent event(wxEVT_TOOL, id);
        event.SetEventObject(bar);
        bar->HandleWindowEvent(event);
      }));
  } else if (item.className == "wxMessageDialog") {
    actions.push_back(answerAction(static_cast<wxMessageDialog *>(item.handle)));
  } else if (OpenFileDialog *dialog = OpenFileDialog::withHandle(item.handle)) {
    actions = dialog->actions();
  } else if (item.className == "wxMenu" && !item.owner) {
    GtkWidget *menu = static_cast<wxMenu *>(item.handle)->m_menu;
    actions.push_back(
        plainAction(verb::close, [=] { gtk_menu_shell_cancel(GTK_MENU_SHELL(menu)); }));
  } else if (item.className.starts_with("Gtk")) {
    const int response = item.className == "GtkAssertDialog" ? int{GTK_ASSERT_DIALOG_CONTINUE}
                                                             : int{GTK_RESPONSE_DELETE_EVENT};
    actions.push_back(plainAction(
        verb::close, [=, box = item.handle] { gtk_dialog_response(GTK_DIALOG(box), response); }));
  }
  return actions;
}

} // namespace guimut::probe
