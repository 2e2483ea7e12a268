// A frame that names none of its widgets, as most wx programs do.
#include <wx/button.h>
#include <wx/checkbox.h>
#include <wx/frame.h>
#include <wx/listbox.h>
#include <wx/menu.h>
#include <wx/panel.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>
#include <wx/toolbar.h>

#include <functional>

class Counter : public wxPanel {
public:
  using wxPanel::wxPanel;
};

template <class Change> static std::function<void(wxCommandEvent &)> andOn(Change change) {
  return [=](wxCommandEvent &event) {
    change();
    event.Skip();
  };
}

wxFrame *makeShop() {
  auto *shop = new wxFrame(nullptr, wxID_ANY, "Shop");
  auto *history = new wxMenu;
  history->Append(wxID_UNDO, "Re&fund");
  auto *sale = new wxMenu;
  sale->AppendSubMenu(history, "&History");
  auto *bar = new wxMenuBar;
  bar->Append(sale, "&Sale");
  shop->SetMenuBar(bar);
  shop->CreateStatusBar();
  wxToolBar *tools = shop->CreateToolBar(wxTB_TEXT | wxTB_NOICONS);
  tools->AddTool(wxID_PRINT, "Print", wxBitmap(16, 16));
  tools->Realize();

  auto *counter = new Counter(shop);
  auto *column = new wxBoxSizer(wxVERTICAL);
  auto *notice = new wxStaticText(counter, wxID_ANY, "Welcome");
  auto *holder = new wxTextCtrl(counter, wxID_ANY);
  auto *pin = new wxTextCtrl(counter, wxID_ANY);
  auto *key = new wxTextCtrl(counter, wxID_ANY, "old", {}, wxDefaultSize, wxTE_PASSWORD);
  auto *wrap = new wxCheckBox(counter, wxID_ANY, "Gift \"wrap\"");
  auto *basket = new wxListBox(counter, wxID_ANY);
  auto *buy = new wxButton(counter, wxID_OK, "Buy");
  basket->Append("apple");
  column->Add(notice);
  column->Add(holder);
  column->Add(pin);
  column->Add(wrap);
  column->Add(key);    // guimut-ignore
  column->Add(basket); // guimut-ignore
  column->Add(buy);    // guimut-ignore
  counter->SetSizer(column);
  shop->SetClientSize(300, 360);

  const wxString hostile = wxString::FromUTF8("</script>]]> \"\\ \xf0\x9f\x98\x80");
  buy->Bind(wxEVT_BUTTON, andOn([=] { notice->SetLabel(hostile); }));
  buy->Bind(wxEVT_BUTTON, andOn([=] { pin->ChangeValue("1234"); }));
  buy->Bind(wxEVT_BUTTON, andOn([=] { wrap->SetValue(true); }));
  buy->Bind(wxEVT_BUTTON, andOn([=] { basket->SetString(0, "pear"); }));
  buy->Bind(wxEVT_BUTTON, andOn([=] { shop->SetStatusText("Sold"); }));
  buy->Bind(wxEVT_BUTTON, andOn([=] { bar->Enable(wxID_UNDO, false); }));
  buy->Bind(wxEVT_BUTTON, andOn([=] { tools->EnableTool(wxID_PRINT, false); }));
  buy->Bind(wxEVT_BUTTON, andOn([=] { key->Clear(); }));
  return shop;
}
