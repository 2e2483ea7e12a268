// Loads a dialog and a menu bar, and prints what a test of them would see.
#include <wx/app.h>
#include <wx/crt.h>
#include <wx/dialog.h>
#include <wx/frame.h>
#include <wx/menu.h>
#include <wx/xrc/xmlres.h>

class Options : public wxDialog
{
public:
    Options() { wxXmlResource::Get()->LoadDialog(this, nullptr, wxT("options")); } // expect: none
};

wxDialog *loadAny(const wxString &name)
{
    return wxXmlResource::Get()->LoadDialog(nullptr, name); // skipped: not a literal
}

class App : public wxApp
{
    bool OnInit() override { return true; }
    int OnRun() override
    {
        wxXmlResource::Get()->InitAllHandlers();
        wxXmlResource::Get()->Load(argv[1]);
        Options options;
        wxFrame frame(nullptr, wxID_ANY, "Menus");
        frame.SetMenuBar(wxXmlResource::Get()->LoadMenuBar("menus"));
        wxPrintf("first %d, second %d, apply %d, open %d\n", has(options, "First"), has(options, "Second"),
                 !!options.FindWindow("apply"), !!frame.GetMenuBar()->FindItem(XRCID("open")));
        return 0;
    }
    static bool has(const wxWindow &window, const char *label) { return FindLabel(label, &window); }
    static constexpr auto FindLabel = wxWindow::FindWindowByLabel;
};

wxIMPLEMENT_APP(App);
