// The mutants of a line marked "item" change the item "Target" in the window of that name.
#include "gallery.h"

#include <wx/artprov.h>
#include <wx/aui/auibar.h>
#include <wx/xrc/xmlres.h>

enum { First = wxID_HIGHEST + 1,
       Target,
       Last };

static wxMenuBar *barIn(const char *frame) {
  wxMenuBar *bar = new wxMenuBar;
  frameNamed(frame)->SetMenuBar(bar);
  return bar;
}

static wxMenu *menuIn(wxMenuBar *bar, const char *title) {
  wxMenu *menu = new wxMenu;
  bar->Append(menu, title);
  return menu;
}

static wxMenu *filledMenu() {
  wxMenu *menu = new wxMenu;
  menu->AppendCheckItem(wxID_SAVE, "Inner");
  return menu;
}

void buildItems() {
  wxMenuBar *bar = barIn("menuItem");
  wxMenu *menu = menuIn(bar, "File");
  menu->Append(First, "First");
  wxMenuItem *item = menu->AppendCheckItem(Target, "Target\tCtrl+T"); // item: menuItem
  menu->AppendSeparator();
  menu->Append(Last, "Last");
  // The program goes on using the item, by pointer and by id.
  item->Check();
  bar->Enable(Target, true);
  later([=] { wxASSERT(item->IsChecked() && item->IsEnabled()); });

  menu = menuIn(barIn("radioItem"), "View");
  menu->AppendRadioItem(First, "First");
  menu->AppendRadioItem(Target, "Target"); // item: radioItem
  menu->AppendRadioItem(Last, "Last");
  menu->Check(Last, true);
  later([=] { wxASSERT(menu->IsChecked(Last) && !menu->IsChecked(First)); });

  menu = menuIn(barIn("submenu"), "File");
  menu->Append(First, "First");
  menu->AppendSubMenu(filledMenu(), "Target"); // item: submenu

  bar = barIn("barMenu");
  bar->Append(filledMenu(), "Target"); // item: barMenu
  menu = menuIn(bar, "Last");
  wxASSERT(bar->GetMenu(1) == menu);
  later([=] { bar->Check(wxID_SAVE, true); });

  wxToolBar *tools = frameNamed("tool")->CreateToolBar(wxTB_TEXT);
  const wxBitmap icon = wxArtProvider::GetBitmap(wxART_NEW, wxART_TOOLBAR);
  tools->AddTool(First, "First", icon);
  wxToolBarToolBase *tool = tools->AddCheckTool(Target, "Target", icon); // item: tool
  tools->Realize();
  tools->ToggleTool(Target, true);
  later([=] {
    tools->GetToolState(Target);
    wxASSERT(tool->GetId() == Target);
  });

  wxAuiToolBar *drawn = new wxAuiToolBar(frameNamed("auiTool"), wxID_ANY, wxDefaultPosition, wxDefaultSize, wxAUI_TB_TEXT);
  drawn->AddTool(First, "First", icon);
  wxAuiToolBarItem *drawnTool = drawn->AddTool(Target, "Target", icon, "", wxITEM_CHECK); // item: auiTool
  drawn->Realize();
  drawn->ToggleTool(Target, true);
  later([=] {
    drawn->GetToolLabel(Target);
    wxASSERT(drawnTool->GetId() == Target);
  });

  frameNamed("xrcItem")->SetMenuBar(wxXmlResource::Get()->LoadMenuBar("bar"));
}
