#include "ConverterFrame.h"

#include <wx/button.h>
#include <wx/checkbox.h>
#include <wx/panel.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

ConverterFrame::ConverterFrame() : wxFrame(nullptr, wxID_ANY, "Converter") {
  SetName("Converter");
  auto *panel = new wxPanel(this);
  const wxSizerFlags padded = wxSizerFlags().Expand().Border();
  auto *column = new wxBoxSizer(wxVERTICAL);

  auto *caption = new wxStaticText(panel, wxID_ANY, "Degrees Celsius");
  caption->SetName("caption");
  column->Add(caption, padded);

  celsius = new wxTextCtrl(panel, wxID_ANY);
  celsius->SetName("celsius");
  column->Add(celsius, padded);

  rounded = new wxCheckBox(panel, wxID_ANY, "Whole degrees");
  rounded->SetName("rounded");
  column->Add(rounded, padded);

  auto *buttons = new wxBoxSizer(wxHORIZONTAL);
  auto *convertButton = new wxButton(panel, wxID_ANY, "Convert");
  convertButton->SetName("convert");
  convertButton->Bind(wxEVT_BUTTON, &ConverterFrame::convert, this);
  buttons->Add(convertButton, padded);

  auto *clearButton = new wxButton(panel, wxID_ANY, "Clear");
  clearButton->SetName("clear");
  clearButton->Bind(wxEVT_BUTTON, &ConverterFrame::clear, this);
  buttons->Add(clearButton, padded);
  column->Add(buttons);

  result = new wxStaticText(panel, wxID_ANY, "No result yet");
  result->SetName("result");
  column->Add(result, padded);

  panel->SetSizer(column);
  column->SetSizeHints(this);
}

void ConverterFrame::convert(wxCommandEvent &) {
  double degrees = 0;
  if (celsius->GetValue().ToCDouble(&degrees))
    result->SetLabel(wxString::FromCDouble(degrees * 9 / 5 + 32, rounded->GetValue() ? 0 : 1) +
                     " F");
  else
    result->SetLabel("Not a number");
}

void ConverterFrame::clear(wxCommandEvent &) {
  celsius->Clear();
  result->SetLabel("No result yet");
}
