// Finds the password fields of a wx program. They are known by their GTK widgets, which tell of
// every change, also of one that wx keeps quiet about.
#include "Probe/Core/PasswordFields.h"
#include "Toolkits/wx/Probe/Entry.h"
#include "Toolkits/wx/Probe/WidgetReader.h"

#include <wx/stattext.h>
#include <wx/textctrl.h>
#include <wx/thread.h>
#include <wx/toplevel.h>

#include <gtk/gtk.h>

namespace guimut::probe {

/// A combo box has its entry inside.
static GtkWidget *editorOf(const wxWindow *window) {
  GtkWidget *widget = window->GetHandle();
  GtkWidget *inner = GTK_IS_COMBO_BOX(widget) ? gtk_bin_get_child(GTK_BIN(widget)) : nullptr;
  return inner ? inner : widget;
}

bool isPasswordField(const wxWindow *window) {
  return PasswordFields::ofProcess().contains(editorOf(window));
}

static void forgetWhenGone(GtkWidget *widget) {
  static const GQuark mark = g_quark_from_static_string("guimut-known");
  if (!g_object_get_qdata(G_OBJECT(widget), mark))
    g_object_set_qdata_full(G_OBJECT(widget), mark, widget,
                            [](gpointer gone) { PasswordFields::ofProcess().forget(gone); });
}

static void noteEntry(GtkEntry *entry) {
  const ProbeScope scope;
  PasswordFields::ofProcess().note(entry, gtk_entry_get_text(entry));
}

static void followEntry(GtkEntry *entry) {
  if (PasswordFields::ofProcess().contains(entry))
    return;
  forgetWhenGone(GTK_WIDGET(entry));
  g_signal_connect(entry, "changed", G_CALLBACK(noteEntry), nullptr);
}

static bool hidesText(GtkEntry *entry) {
  const GtkInputPurpose purpose = gtk_entry_get_input_purpose(entry);
  return !gtk_entry_get_visibility(entry) || purpose == GTK_INPUT_PURPOSE_PASSWORD ||
         purpose == GTK_INPUT_PURPOSE_PIN;
}

/// Few wx controls have a name, so the label before one serves as well.
static bool hasPasswordName(const wxWindow *window, GtkEntry *entry, const wxWindow *previous) {
  const char *hint = gtk_entry_get_placeholder_text(entry);
  return namesPassword(utf8(window->GetName())) || (hint && namesPassword(hint)) ||
         (wxDynamicCast(previous, wxStaticText) && !previous->IsBeingDeleted() &&
          namesPassword(utf8(previous->GetLabel())));
}

static void noteEditor(const wxWindow *window, const wxWindow *previous, bool isShown,
                       std::vector<PlainEditor> &plainEditors) {
  PasswordFields &fields = PasswordFields::ofProcess();
  GtkWidget *editor = editorOf(window);
  forgetWhenGone(editor);
  // Other classes give this bit another meaning.
  const bool hasStyle = wxDynamicCast(window, wxTextCtrl) && window->HasFlag(wxTE_PASSWORD);
  if (!GTK_IS_ENTRY(editor)) {
    if (hasStyle || fields.contains(editor))
      fields.note(editor, utf8(window->WXGetTextEntry()->GetValue()));
    return;
  }
  GtkEntry *entry = GTK_ENTRY(editor);
  const void *parent = window->GetParent()->GetHandle();
  if (hasStyle || fields.contains(entry) || hidesText(entry) ||
      hasPasswordName(window, entry, previous)) {
    followEntry(entry);
    forgetWhenGone(window->GetParent()->GetHandle());
    fields.noteForReading(entry, gtk_entry_get_text(entry), parent, isShown);
  } else {
    plainEditors.push_back({entry, parent, isShown, gtk_entry_get_text(entry)});
  }
}

void WxWidgetReader::findPasswordsBelow(wxWindow *parent, bool isShown,
                                        std::vector<PlainEditor> &plainEditors) const {
  const wxWindow *previous = nullptr;
  for (wxWindow *child : parent->GetChildren()) {
    if (child->IsTopLevel() || !isRecordedWindow(child))
      continue;
    if (child->WXGetTextEntry())
      noteEditor(child, previous, isShown && child->IsShown(), plainEditors);
    findPasswordsBelow(child, isShown && child->IsShown(), plainEditors);
    previous = child;
  }
}

void WxWidgetReader::findPasswords(const std::vector<wxWindow *> &windows) const {
  std::vector<PlainEditor> plainEditors;
  for (wxWindow *window : windows)
    findPasswordsBelow(window, true, plainEditors);
  PasswordFields::ofProcess().findReplacements(plainEditors);
}

} // namespace guimut::probe

void guimutHideEntry(void *entry) {
  using namespace guimut::probe;
  if (!wxIsMainThread() || !GTK_IS_ENTRY(entry))
    return;
  const ProbeScope scope;
  followEntry(GTK_ENTRY(entry));
  noteEntry(GTK_ENTRY(entry));
}
