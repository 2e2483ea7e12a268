#include "Snippets.h"

#include <gmock/gmock.h>

namespace guimut {

TEST(WxSites, CreationsAndPlacements) {
  expectWxSites(R"(
void fill(wxWindow *page, wxSizer *column) {
  auto *ok = new wxButton(page, wxID_OK); // => creation ok wxButton
  column->Add(ok);                        // => placement* ok wxButton
  column->Add(10, 10);
  auto *panel = new wxPanel(page);        // => creation* panel wxPanel
})");
}

TEST(WxSites, AControlWithoutArgumentsExistsOnceItIsCreated) {
  expectWxSites(R"(
void fill(wxWindow *page) {
  auto *late = new wxButton;
  late->Create(page, wxID_OK); // => creation* late wxButton
})");
}

TEST(WxSites, AnItemIsNothingUntilItIsPlaced) {
  expectWxSites(R"(
void fill() {
  auto *menu = new wxMenu;
  menu->Append(wxID_OK, "Open"); // => creation+placement* "Open" wxMenuItemBase item
  menu->Append(wxID_SEPARATOR);  // => skipped: a separator, which nobody operates
})");
}

TEST(WxSites, AFunctionThatOnlyTakesAParentOpensAStandardDialog) {
  expectWxSites(R"(
void ask(wxWindow *page) {
  wxMessageBox("Sure?"); // => skipped: the toolkit decides its size and contents
  wxFindWindowByName("ok", page);
})");
}

TEST(WxSites, NamesakesInAnotherScopeAreNotWxs) {
  expectWxSites(R"(
namespace my {
struct wxEvtHandler { template <class F> void Bind(int, F) {} };
struct wxWindowBase : wxEvtHandler { wxWindowBase(int); bool Create(int); };
struct wxSizer { void Add(wxWindowBase *); };
struct Table { static const int sm_eventTableEntries[]; };
const int Table::sm_eventTableEntries[] = {1, 0};
void fill(wxSizer *column, wxWindowBase *late) {
  column->Add(new wxWindowBase(1));
  late->Create(2);
  late->Bind(3, [] {});
}
})");
}

TEST(WxSites, OnlyTopLevelClassesAreWindows) {
  expectWxSites(R"(
struct Main : wxFrame { Main() {} }; // => window Main Main
struct Page : wxPanel { Page(wxWindow *parent) : wxPanel(parent) {} };
void open() {
  new Main;
  wxDialog plain;          // => window plain wxDialog
  wxMessageDialogBase box; // => skipped: the toolkit decides its size and contents
})");
}

TEST(WxSites, EvenTheToolkitsClassesNeedARecipeWithAParent) {
  EXPECT_THAT(
      editsOf(
          {{"a.cpp", "#include <wx/wx.h>\nvoid put(wxSizer *to, wxButton *ok) { to->Add(ok); }"}}),
      testing::ElementsAre("::guimut::wx::Hook($MUTANT).twin(::guimut::Recipe<::guimut::Parent, "
                           "::guimut::WindowId>())(ok)"));
}

TEST(WxSites, Listeners) {
  expectWxSites(R"(
void work();
struct Main : wxFrame {
  void save(wxEvent &);
  void link(wxButton *ok) {
    Bind(wxEVT_BUTTON, &Main::save, this, wxID_OK);    // => wxID_OK wxEVT_BUTTON calls save
    Bind(wxEVT_BUTTON, &Main::save, this, wxID_ANY);   // => this wxEVT_BUTTON calls save
    ok->Bind(wxEVT_BUTTON, [](wxEvent &) { work(); }); // => ok wxEVT_BUTTON calls the lambda
    Connect(7, wxEVT_BUTTON, wxEventFunctionCast(&Main::save)); // => 7 wxEVT_BUTTON calls save
#if 0
    Bind(wxEVT_BUTTON, &Main::save, this); // => skipped: #if leaves it out of this build
#endif
  }
  static const wxEventTableEntry sm_eventTableEntries[];
};
wxBEGIN_EVENT_TABLE(Main)
  EVT_BUTTON(wxID_OK, Main::save) // => wxID_OK EVT_BUTTON calls save
wxEND_EVENT_TABLE())");
}

TEST(WxSites, ABindingGoesThroughTheRuntime) {
  EXPECT_THAT(editsOf({{"a.cpp", R"(#include <wx/wx.h>
void link(wxButton *ok) { ok->Bind(wxEVT_BUTTON, [](wxEvent &) {}); })"}}),
              testing::ElementsAre("::guimut::wx::Link($MUTANT)(&*(ok))"));
}

TEST(WxSites, AResourcesSitesAreReportedInTheResource) {
  expectSites({{"app.xrc", R"(<resource>
<object class="wxDialog" name="login">  <!-- => window login wxDialog -->
 <object class="wxBoxSizer">
  <object class="wxButton" name="ok"/>  <!-- => creation+placement* ok wxButton -->
  <object class="wxGauge"/>             <!-- => creation+placement* wxGauge wxGauge -->
  <object class="wxButton" name="mac" platform="mac"/>
  <object class="wxMenuItem"/>          <!-- => skipped: the item has no id of its own -->
  <object_ref ref="other"/>             <!-- => skipped: a reference to another object of the resource -->
  <object class="wxGauge"/>             <!-- => skipped: the widget has no name of its own -->
 </object>
</object></resource>)"},
               {"unused.xrc", "<resource/> <!-- => skipped: no scanned source loads from this "
                              "resource by a literal name -->"},
               {"a.cpp", R"(#include <wx/wx.h>
void open(wxXmlResource *all, const wxString &name) {
  all->LoadDialog(nullptr, "login");
  all->LoadDialog(nullptr, name);   // => skipped: the resource's name is not a literal
  all->LoadDialog(nullptr, "gone"); // => skipped: no .xrc file of the project has an object of this name
})"}});
}

TEST(WxSites, AFileThatAlsoHasQtIsOneOfWx) {
  const ScanResult result = scanSnippets(
      {{"a.cpp", "#include <QtWidgets>\n#include <wx/wx.h>\nvoid open() { wxDialog dialog; }"}});
  EXPECT_STREQ(toolkitName(result.sites.at(0).toolkit), "wx");
}

} // namespace guimut
