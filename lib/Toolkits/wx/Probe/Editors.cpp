// Typing into wx's editors, and what each would take.
#include "Probe/Core/FieldValues.h"
#include "Protocol/RemoteControl.h"
#include "Protocol/Verbs.h"
#include "Toolkits/wx/Probe/Actions.h"
#include "Toolkits/wx/Probe/WidgetReader.h"

#include <wx/stattext.h>
#include <wx/textctrl.h>
#include <wx/valnum.h>
#include <wx/valtext.h>
#include <wx/weakref.h>

#include <gtk/gtk.h>

namespace guimut::probe {
namespace {

struct ExposedIntegerValidator : wxIntegerValidatorBase {
  using wxIntegerValidatorBase::IsInRange;
};

struct ExposedRealValidator : wxFloatingPointValidatorBase {
  using wxFloatingPointValidatorBase::IsInRange;
};

} // namespace

/// The static text just before the window.
static std::string labelOf(const wxWindow *window) {
  const wxWindow *previous = window->GetParent() ? window->GetPrevSibling() : nullptr;
  return wxDynamicCast(previous, wxStaticText) ? utf8(previous->GetLabel()) : "";
}

static std::string firstCompletion(GtkEntry *entry) {
  GtkEntryCompletion *completion = gtk_entry_get_completion(entry);
  GtkTreeModel *model = completion ? gtk_entry_completion_get_model(completion) : nullptr;
  GtkTreeIter first;
  gchar *text = nullptr;
  if (model && gtk_tree_model_get_iter_first(model, &first))
    gtk_tree_model_get(model, &first, 0, &text, -1);
  const std::string found = text ? text : "";
  g_free(text);
  return found;
}

static void describeValidator(const wxValidator *validator, Field &field) {
  if (const auto *filter = wxDynamicCast(validator, wxTextValidator)) {
    if (const wxArrayString &choices = const_cast<wxTextValidator *>(filter)->GetIncludes();
        !choices.empty())
      field.completion = utf8(choices.front());
    field.validate = [filter](const std::string &text) {
      return filter->IsValid(wxString::FromUTF8(text)).empty() ? Field::Valid : Field::Invalid;
    };
    return;
  }
  // wx's own cast does not know the validators of numbers, and only their templates tell a range.
  if (!validator || !dynamicType(validator))
    return;
  if (const auto *whole = dynamic_cast<const wxIntegerValidatorBase *>(validator))
    field.range = findRange([whole](double number) {
      return (whole->*&ExposedIntegerValidator::IsInRange)(static_cast<long long>(number));
    });
  else if (const auto *real = dynamic_cast<const wxFloatingPointValidatorBase *>(validator))
    field.range = findRange(
        [real](double number) { return (real->*&ExposedRealValidator::IsInRange)(number); });
  if (field.range)
    field.validate = [range = *field.range](const std::string &text) {
      double number = 0;
      const char *end = text.data() + text.size();
      return std::from_chars(text.data(), end, number).ptr == end && number >= range.first &&
                     number <= range.second
                 ? Field::Valid
                 : Field::Invalid;
    };
}

static Field describeField(wxWindow *window, const wxTextEntry *entry) {
  Field field;
  // A password must be the same in both of its fields, whatever they are called.
  if (!isPasswordField(window)) {
    field.name = utf8(window->GetName()) + ' ' + labelOf(window);
    field.placeholder = utf8(entry->GetHint());
  }
  if (GtkWidget *line = window->GetHandle(); GTK_IS_ENTRY(line)) {
    field.completion = firstCompletion(GTK_ENTRY(line));
    field.longest = gtk_entry_get_max_length(GTK_ENTRY(line));
  }
  describeValidator(window->GetValidator(), field);
  return field;
}

static void typeInto(wxWindow *window, const std::string &value) {
  const wxWeakRef<wxWindow> alive(window);
  auto *entry = const_cast<wxTextEntry *>(window->WXGetTextEntry());
  window->SetFocus();
  if (alive)
    entry->Remove(0, -1); // Clear would also empty a combo box's list.
  for (const wxUniChar letter : wxString::FromUTF8(value)) {
    wxKeyEvent key(wxEVT_CHAR);
    key.SetEventObject(window);
    key.m_uniChar = letter;
    key.m_keyCode = letter.IsAscii() ? static_cast<long>(letter) : long{WXK_NONE};
    // A validator swallows the letters that it forbids.
    if (alive && !window->HandleWindowEvent(key) && alive)
      entry->AppendText(letter);
  }
  // A range that starts at 10 refuses the first digit of any number, so a person would paste it.
  Field field;
  if (alive && utf8(entry->GetValue()) != value)
    describeValidator(window->GetValidator(), field);
  if (field.range && !value.empty() && field.validate(value) == Field::Valid)
    entry->SetValue(wxString::FromUTF8(value));
}

void addEditorActions(wxWindow *window, bool explores, std::vector<Action> &actions) {
  const wxTextEntry *entry = window->WXGetTextEntry();
  if (!entry || !entry->IsEditable())
    return;
  const Action selectAll =
      plainAction(verb::selectAll, [=] { const_cast<wxTextEntry *>(entry)->SelectAll(); });
  actions.push_back(window->HasFlag(wxTE_MULTILINE) && wxDynamicCast(window, wxTextCtrl) &&
                            !entry->IsEmpty()
                        ? selectAll
                        : notExplored(selectAll));
  actions.push_back({verb::type, [=](const std::string &value) { typeInto(window, value); }, {}});
  if (explores) {
    Action &typing = actions.back();
    typing.values = valuesFor(describeField(window, entry));
    typing.role = entry->IsEmpty() ? remote::role::fill : remote::role::replace;
    typing.caption = labelOf(window).empty() ? utf8(entry->GetHint()) : labelOf(window);
  }
  if (window->HasFlag(wxTE_PROCESS_ENTER))
    actions.push_back(plainAction(
        verb::enter, [=] { sendCommand(window, wxEVT_TEXT_ENTER, 0, entry->GetValue()); }));
}

Action spinControlAction(wxWindow *window, GtkWidget *spin) {
  Action typing{verb::type,
                [spin](const std::string &value) {
                  gtk_entry_set_text(GTK_ENTRY(spin), value.c_str());
                  gtk_spin_button_update(GTK_SPIN_BUTTON(spin));
                },
                {}};
  double minimum = 0, maximum = 0;
  gtk_spin_button_get_range(GTK_SPIN_BUTTON(spin), &minimum, &maximum);
  for (const double end : modestEnds(minimum, maximum))
    typing.values.push_back(spellNumber(end));
  typing.role = remote::role::boundary;
  typing.caption = labelOf(window);
  return typing;
}

} // namespace guimut::probe
