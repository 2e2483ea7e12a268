// Puts named widgets below one another.
#pragma once

#include <wx/button.h>
#include <wx/sizer.h>

template <class Control> Control *place(Control *control, const char *name) {
  wxWindow *parent = control->GetParent();
  control->SetName(name);
  if (!parent->GetSizer())
    parent->SetSizer(new wxBoxSizer(wxVERTICAL));
  parent->GetSizer()->Add(control, 0, wxEXPAND);
  return control;
}

template <class Control> Control *add(wxWindow *parent, const char *name) {
  return place(new Control(parent, wxID_ANY, name), name);
}

template <class Listener>
wxButton *addButton(wxWindow *parent, const char *name, const Listener &act) {
  auto *button = add<wxButton>(parent, name);
  button->Bind(wxEVT_BUTTON, [act](wxCommandEvent &) { act(); });
  return button;
}
