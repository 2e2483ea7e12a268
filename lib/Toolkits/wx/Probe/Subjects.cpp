#include "Toolkits/wx/Probe/Subjects.h"

#include "Toolkits/wx/Probe/Traits.h"
#include "Toolkits/wx/Probe/WidgetReader.h"

#include <wx/anybutton.h>
#include <wx/app.h>
#include <wx/checkbox.h>
#include <wx/frame.h>
#include <wx/menu.h>
#include <wx/notebook.h>
#include <wx/textctrl.h>
#include <wx/toolbar.h>

#include <map>

namespace guimut::probe {
namespace {

constexpr const char *chooseInMenu = "scope->GetMenuBar()->GetFrame()->ProcessCommand(self)";

bool isShownWxChild(wxWindow *window) { return window->IsShownOnScreen() && !window->IsTopLevel(); }

void collectWindows(wxWindow *window, std::vector<wxWindow *> &all) {
  for (wxWindow *child : window->GetChildren())
    if (!child->IsBeingDeleted()) {
      all.push_back(child);
      collectWindows(child, all);
    }
}

class WxSubjects {
public:
  explicit WxSubjects(Answers &answers)
      : answers(answers), rules(wxRules(), isShownWxChild, answers) {}

  void addHeld(std::span<const HeldObject> held) {
    std::vector<wxWindow *> all;
    for (wxWindow *window : wxTopLevelWindows) {
      all.push_back(window);
      collectWindows(window, all);
    }
    std::unordered_map<void *, wxWindow *> alive;
    for (wxWindow *window : all) {
      alive[static_cast<wxEvtHandler *>(window)] = window;
      if (const auto *edit = dynamic_cast<wxTextCtrl *>(window); edit && holdsPassword(edit))
        answers.notePassword(utf8(edit->GetValue()));
    }
    std::vector<std::pair<int, wxWindow *>> roots;
    for (const HeldObject &one : held)
      if (const auto found = alive.find(one.object); found != alive.end()) {
        const int subject = answers.subject({.handle = one.handle});
        addWindow(subject, found->second);
        if (heldWindows.insert(found->second).second)
          roots.emplace_back(subject, found->second);
      }
    if (wxWindow *top = wxTheApp->GetTopWindow(); top && heldWindows.insert(top).second) {
      const int subject = answers.subject({.code = "wxTheApp->GetTopWindow()",
                                           .type = "wxWindow",
                                           .header = "wx/app.h",
                                           .penalty = 2});
      addWindow(subject, top);
      roots.emplace_back(subject, top);
    }
    for (const auto &[subject, window] : roots)
      addDescendants(subject, window);
  }

private:
  void addWindow(int subject, wxWindow *window) {
    answers.add(subject, exists, answerOf(true));
    for (const Getter<wxWindow> &getter : wxGetters())
      answers.add(subject, answers.trait(getter.trait), getter.answer(window));
    rules.addOne(subject, window);
    addChildren(subject, window);
    addMenus(subject, dynamic_cast<wxFrame *>(window));
    addTools(subject, dynamic_cast<wxToolBar *>(window));
    offerShowing(subject, window);
    if (window->IsEnabled() && window->IsShown())
      for (const TestAction<wxWindow> &action : wxActions())
        if (action.isPossible(window))
          answers.offer(subject, answers.trait(action.trait), true,
                        [window, &action] { action.perform(window); });
  }

  void offerShowing(int subject, wxWindow *window) {
    if (window->IsTopLevel() && !window->IsShown())
      answers.offer(subject,
                    answers.trait({.form = TraitForm::Show,
                                   .code = "self->Show()\nwxYield()",
                                   .type = "wxWindow",
                                   .words = "show",
                                   .header = "wx/app.h"}),
                    true, [window] {
                      window->Show();
                      wxYield();
                    });
    auto *book = dynamic_cast<wxNotebook *>(window);
    for (size_t page = 0; book && book->IsShownOnScreen() && page < book->GetPageCount(); ++page)
      if (static_cast<int>(page) != book->GetSelection())
        answers.offer(subject,
                      answers.trait({.form = TraitForm::Show,
                                     .code = "self->SetSelection(word)\nwxYield()",
                                     .type = "wxNotebook",
                                     .words = "show page",
                                     .header = "wx/app.h",
                                     .text = std::to_string(page)}),
                      true, [=] {
                        book->SetSelection(page);
                        wxYield();
                      });
  }

  void addChildren(int scope, wxWindow *window) {
    const std::vector<wxWindow *> members(window->GetChildren().begin(),
                                          window->GetChildren().end());
    if (members.empty() || dynamic_cast<wxControl *>(window))
      return;
    const int list = rules.addList({.scope = scope,
                                    .form = SubjectForm::List,
                                    .code = "scope->GetChildren()",
                                    .type = "wxWindow"},
                                   members, "!self->IsShownOnScreen() || self->IsTopLevel()");
    rules.addPart(list, members, "!self->IsShownOnScreen() || !self->AcceptsFocus()",
                  [](wxWindow *self) { return isShownWxChild(self) && self->AcceptsFocus(); });
    std::map<std::string, int> counts;
    for (const wxWindow *member : members)
      ++counts[typeOfWindow(member).name];
    for (const wxWindow *member : members)
      if (const WindowType type = typeOfWindow(member); std::string_view(type.name) != "wxWindow")
        answers.add(list,
                    answers.trait({.aspect = Aspect::Count,
                                   .code = "std::count_if(self.begin(), self.end(), [](wxWindow "
                                           "*child) { return wxDynamicCast(child, word); })",
                                   .header = std::string("algorithm ") + type.header,
                                   .penalty = 1,
                                   .text = type.name}),
                    answerOf(counts[type.name]));
  }

  /// The ids of entries are constants of the program's, whose names the probe does not know.
  void addMenus(int subject, wxFrame *frame) {
    wxMenuBar *bar = frame ? frame->GetMenuBar() : nullptr;
    if (!bar)
      return;
    const int ofBar = answers.subject({.scope = subject,
                                       .code = "scope->GetMenuBar()",
                                       .type = "wxMenuBar",
                                       .header = "wx/menu.h",
                                       .scopeType = "wxFrame"});
    for (size_t at = 0; at < bar->GetMenuCount(); ++at) {
      wxMenu *menu = bar->GetMenu(at);
      const wxString title = bar->GetMenuLabelText(at);
      const int byPosition =
          answers.subject({.scope = ofBar,
                           .code = "?scope->GetMenuCount() > " + std::to_string(at) +
                                   "\nscope->GetMenu(" + std::to_string(at) + ")",
                           .type = "wxMenu",
                           .penalty = 1,
                           .caption = utf8(title)});
      addEntriesByPosition(byPosition, ofBar, menu);
      if (bar->FindMenu(title) != static_cast<int>(at))
        continue;
      const int ofMenu = answers.subject({.scope = ofBar,
                                          .code = "?scope->FindMenu(text) != wxNOT_FOUND\n"
                                                  "scope->GetMenu(scope->FindMenu(text))",
                                          .text = utf8(title),
                                          .type = "wxMenu",
                                          .isLabel = true});
      answers.add(ofMenu, exists, answerOf(true));
      addEntriesByLabel(ofMenu, menu, menu);
    }
  }

  void flag(int subject, std::string_view code, std::string_view words, bool value) {
    answers.add(subject, answers.trait({.code = code, .words = words}), answerOf(value));
  }

  void addTools(int scope, wxToolBar *bar) {
    for (int at = 0; bar && at < static_cast<int>(bar->GetToolsCount()); ++at) {
      const wxToolBarToolBase *tool = bar->GetToolByPos(at);
      if (!tool->IsButton())
        continue;
      const int subject =
          answers.subject({.scope = scope,
                           .code = "?scope->GetToolsCount() > " + std::to_string(at) +
                                   "\nscope->GetToolByPos(" + std::to_string(at) + ")",
                           .type = "wxToolBarTool",
                           .scopeType = "wxToolBar",
                           .penalty = 3,
                           .caption = utf8(wxStripMenuCodes(tool->GetLabel()))});
      answers.add(subject, exists, answerOf(true));
      flag(subject, "self->IsEnabled()", "is enabled", tool->IsEnabled());
      flag(subject, "self->IsToggled()", "is pressed", tool->IsToggled());
      if (tool->IsEnabled() && !tool->CanBeToggled())
        answers.offer(subject,
                      answers.trait({.form = TraitForm::Input,
                                     .code = "scope->OnLeftClick(self->GetId(), false)",
                                     .words = "press"}),
                      true, [=] { bar->OnLeftClick(tool->GetId(), false); });
    }
  }

  void addEntry(const Subject &found, wxMenuItem *entry, std::string_view chooseCode) {
    const int subject = answers.subject(found);
    answers.add(subject, exists, answerOf(true));
    flag(subject, "self->IsEnabled()", "is enabled", entry->IsEnabled());
    if (entry->IsCheckable())
      flag(subject, "self->IsChecked()", "is checked", entry->IsChecked());
    if (entry->IsEnabled())
      answers.offer(subject,
                    answers.trait({.form = TraitForm::Input,
                                   .code = chooseCode,
                                   .words = "choose",
                                   .header = "wx/frame.h"}),
                    true,
                    [=] { entry->GetMenu()->GetMenuBar()->GetFrame()->ProcessCommand(entry); });
  }

  /// A menu finds the entries of its submenus too.
  void addEntriesByLabel(int scope, wxMenu *menu, wxMenu *within) {
    for (wxMenuItem *entry : within->GetMenuItems())
      if (const wxString label = entry->GetItemLabelText(); entry->IsSubMenu())
        addEntriesByLabel(scope, menu, entry->GetSubMenu());
      else if (!entry->IsSeparator() && menu->FindItem(label) == entry->GetId() &&
               !hasStockId(entry))
        addEntry({.scope = scope,
                  .code = "scope->FindItem(scope->FindItem(text))",
                  .text = utf8(label),
                  .type = "wxMenuItem",
                  .isLabel = true},
                 entry, chooseInMenu);
  }

  /// For labels that get translated. A stock id is better than a position.
  void addEntriesByPosition(int scope, int bar, wxMenu *menu) {
    for (size_t at = 0; at < menu->GetMenuItemCount(); ++at) {
      wxMenuItem *entry = menu->FindItemByPosition(at);
      const std::string place = std::to_string(at), caption = utf8(entry->GetItemLabelText());
      const Subject found = {.scope = scope,
                             .code = "?scope->GetMenuItemCount() > " + place +
                                     "\nscope->FindItemByPosition(" + place + ")",
                             .type = "wxMenuItem",
                             .penalty = 3,
                             .caption = caption};
      if (entry->IsSubMenu())
        addEntriesByPosition(answers.subject({.scope = answers.subject(found),
                                              .code = "scope->GetSubMenu()",
                                              .type = "wxMenu",
                                              .caption = caption}),
                             bar, entry->GetSubMenu());
      else if (hasStockId(entry))
        addEntry({.scope = bar,
                  .code = "scope->FindItem(word)",
                  .text = nameOfStockId(entry->GetId()),
                  .type = "wxMenuItem"},
                 entry, "scope->GetFrame()->ProcessCommand(self)");
      else if (!entry->IsSeparator())
        addEntry(found, entry, chooseInMenu);
    }
  }

  static bool hasStockId(const wxMenuItem *entry) {
    return !nameOfStockId(entry->GetId()).empty() &&
           entry->GetMenu()->GetMenuBar()->FindItem(entry->GetId()) == entry;
  }

  bool isNearestRoot(const wxWindow *root, const wxWindow *window) const {
    while (window != root && !heldWindows.contains(window))
      window = window->GetParent();
    return window == root;
  }

  void addDescendants(int scope, wxWindow *root) {
    std::vector<wxWindow *> all;
    collectWindows(root, all);
    std::unordered_map<const wxWindow *, int> subjects = {{root, scope}};
    for (wxWindow *window : all) {
      if (!isNearestRoot(root, window))
        continue;
      const WindowType type = typeOfWindow(window);
      auto add = [&](Subject found) {
        found.type = type.name;
        found.header = type.header;
        if (found.type != "wxWindow")
          found.code = "dynamic_cast<" + found.type + " *>(" + found.code + ")";
        addWindow(subjects[window] = answers.subject(found), window);
      };
      if (const std::string id = nameOfStockId(window->GetId());
          !id.empty() && root->FindWindow(window->GetId()) == window) {
        add({.scope = scope, .code = "scope->FindWindow(word)", .text = id});
        continue;
      }
      if (root->FindWindow(window->GetName()) == window && isOwnName(window, all)) {
        add({.scope = scope, .code = "scope->FindWindow(text)", .text = utf8(window->GetName())});
        continue;
      }
      const wxString label =
          dynamic_cast<wxAnyButton *>(window) || dynamic_cast<wxCheckBox *>(window)
              ? window->GetLabel()
              : "";
      if (!label.empty() && wxWindow::FindWindowByLabel(label, root) == window)
        add({.scope = scope,
             .code = "wxWindow::FindWindowByLabel(text, scope)",
             .text = utf8(label),
             .isLabel = true,
             .penalty = 1});
      // The label may be a translation.
      if (const auto parent = subjects.find(window->GetParent()); parent != subjects.end())
        add({.scope = parent->second,
             .code = "scope->GetChildren()[" +
                     std::to_string(window->GetParent()->GetChildren().IndexOf(window)) + "]",
             .penalty = 3,
             .caption = utf8(wxStripMenuCodes(label))});
    }
  }

  /// wx names every button "button" unless it is told otherwise. A twin has the same id too.
  static bool isOwnName(const wxWindow *window, const std::vector<wxWindow *> &all) {
    return std::ranges::none_of(all, [&](const wxWindow *other) {
      return other->GetId() != window->GetId() && other->GetName() == window->GetName() &&
             typeOfWindow(other).name == typeOfWindow(window).name;
    });
  }

  Answers &answers;
  RuleAnswers<wxWindow> rules;
  std::unordered_set<const wxWindow *> heldWindows;
  const int exists = answers.trait(
      {.aspect = Aspect::Presence, .code = "self", .type = "wxObject", .words = "is there"});
};

} // namespace

void answerForWxSubjects(std::span<const HeldObject> held, Answers &answers) {
  WxSubjects(answers).addHeld(held);
}

} // namespace guimut::probe
