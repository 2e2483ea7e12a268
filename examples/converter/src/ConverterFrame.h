#pragma once

#include <wx/frame.h>

class wxCheckBox;
class wxStaticText;
class wxTextCtrl;

/// Turns degrees Celsius into Fahrenheit.
class ConverterFrame : public wxFrame {
public:
  ConverterFrame();

private:
  void convert(wxCommandEvent &event);
  void clear(wxCommandEvent &event);

  wxTextCtrl *celsius;
  wxCheckBox *rounded;
  wxStaticText *result;
};
