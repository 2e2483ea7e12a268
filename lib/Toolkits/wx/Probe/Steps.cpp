// Finds the steps of a wx program among the events that pass through wxEvtHandler::ProcessEvent.
#include "Probe/Core/AtScopeEnd.h"
#include "Protocol/Verbs.h"
#include "Toolkits/wx/Probe/Entry.h"
#include "Toolkits/wx/Probe/FileDialogs.h"
#include "Toolkits/wx/Probe/WidgetReader.h"

#include <wx/app.h>
#include <wx/dataview.h>
#include <wx/dirdlg.h>
#include <wx/evtloop.h>
#include <wx/filedlg.h>
#include <wx/grid.h>
#include <wx/listctrl.h>
#include <wx/menu.h>
#include <wx/modalhook.h>
#include <wx/msgdlg.h>
#include <wx/notebook.h>
#include <wx/printdlg.h>
#include <wx/spinctrl.h>
#include <wx/textctrl.h>
#include <wx/tglbtn.h>
#include <wx/thread.h>
#include <wx/treectrl.h>

#include <set>

namespace guimut::probe {
namespace {

struct Input {
  enum Kind {
    /// Sent only when a control is used.
    Command,
    /// Also sent by setters, and so from within the constructors of controls.
    Change,
    /// A step only for windows that wx draws: for the others a command follows.
    Raw
  };
  const char *verb;
  Kind kind;
};

struct StepTracker : wxModalDialogHook {
  WxWidgetReader reader;
  Recorder recorder{"wx", reader};
  /// The event loop of each input that is being handled. What an input sets off belongs to its
  /// step, unless that happens in another loop, as in a modal dialog.
  std::vector<const wxEventLoopBase *> inputLoops;
  /// An event passes through ProcessEvent once for each handler on its way up.
  std::vector<const wxEvent *> eventsUnderWay;
  std::set<const wxWindow *> closed;

  bool driven = false;

  void record(const Step &step) {
    if (driven)
      return;
    recorder.record(step);
    reader.awaitFrame([this] { recorder.addLatePixels(); });
  }

  void recordClose(wxWindow *window) {
    reader.closingWindow = window;
    record({verb::close, ReadLevel::Toolkit, window});
    reader.closingWindow = nullptr;
  }

  static bool reachesPrinters(const wxDialog *dialog) {
    return wxDynamicCast(dialog, wxPrintDialogBase) || wxDynamicCast(dialog, wxPageSetupDialogBase);
  }

  int Enter(wxDialog *dialog) override {
    if (driven && (wxDynamicCast(dialog, wxFileDialog) || wxDynamicCast(dialog, wxDirDialog)))
      return OpenFileDialog(dialog).awaitChoice();
    if (driven && reachesPrinters(dialog)) {
      reader.cancelledDialogs.emplace_back(utf8(dialog->GetClassInfo()->GetClassName()),
                                           utf8(dialog->GetTitle()));
      return wxID_CANCEL;
    }
    if (auto *box = wxDynamicCast(dialog, wxMessageDialog)) {
      reader.messageBoxes.push_back(box);
      record({verb::show, ReadLevel::Toolkit, box});
    }
    return wxID_NONE;
  }

  void Exit(wxDialog *dialog) override {
    if (!reader.messageBoxes.empty() && reader.messageBoxes.back() == dialog) {
      recordClose(dialog);
      reader.messageBoxes.pop_back();
    }
  }
};

} // namespace

static StepTracker &tracker() {
  static StepTracker &only = []() -> StepTracker & {
    auto *made = new StepTracker;
    made->Register();
    disableAnimations();
    made->driven = startRemoteControl(made->reader, made->recorder);
    return *made;
  }();
  return only;
}

/// A program's own event types are left out: timers and threads send those too.
static const Input *inputOf(wxEventType type) {
  static const auto &inputs = *new std::unordered_map<wxEventType, Input>{
      {wxEVT_BUTTON, {verb::click, Input::Command}},
      {wxEVT_TOGGLEBUTTON, {verb::click, Input::Command}},
      {wxEVT_CHECKBOX, {verb::click, Input::Command}},
      {wxEVT_RADIOBUTTON, {verb::click, Input::Command}},
      {wxEVT_MENU, {verb::trigger, Input::Command}},
      {wxEVT_RADIOBOX, {verb::select, Input::Command}},
      {wxEVT_CHOICE, {verb::select, Input::Command}},
      {wxEVT_COMBOBOX, {verb::select, Input::Command}},
      {wxEVT_LISTBOX, {verb::select, Input::Command}},
      {wxEVT_CHECKLISTBOX, {verb::click, Input::Command}},
      {wxEVT_LISTBOX_DCLICK, {verb::doubleClick, Input::Command}},
      {wxEVT_LIST_ITEM_ACTIVATED, {verb::doubleClick, Input::Command}},
      {wxEVT_TREE_ITEM_ACTIVATED, {verb::doubleClick, Input::Command}},
      {wxEVT_DATAVIEW_ITEM_ACTIVATED, {verb::doubleClick, Input::Command}},
      {wxEVT_SLIDER, {verb::set, Input::Command}},
      {wxEVT_SPINCTRL, {verb::set, Input::Command}},
      {wxEVT_SPINCTRLDOUBLE, {verb::set, Input::Command}},
      {wxEVT_GRID_CELL_CHANGED, {verb::set, Input::Command}},
      {wxEVT_TEXT_ENTER, {verb::key, Input::Command}},
      {wxEVT_TEXT, {verb::text, Input::Change}},
      {wxEVT_NOTEBOOK_PAGE_CHANGED, {verb::select, Input::Change}},
      {wxEVT_LIST_ITEM_SELECTED, {verb::select, Input::Change}},
      {wxEVT_TREE_SEL_CHANGED, {verb::select, Input::Change}},
      {wxEVT_DATAVIEW_SELECTION_CHANGED, {verb::select, Input::Change}},
      {wxEVT_LEFT_UP, {verb::click, Input::Raw}},
      {wxEVT_RIGHT_UP, {verb::click, Input::Raw}},
      {wxEVT_LEFT_DCLICK, {verb::doubleClick, Input::Raw}},
      {wxEVT_MOUSEWHEEL, {verb::wheel, Input::Raw}},
      {wxEVT_CHAR, {verb::key, Input::Raw}}};
  const auto found = inputs.find(type);
  return found == inputs.end() ? nullptr : &found->second;
}

/// The source of a posted event may be dead, so it is only compared, never asked.
static const void *targetOf(const wxEvent &event, const wxEvtHandler *handler) {
  const void *source = event.GetEventObject() ? event.GetEventObject() : handler;
  if (event.GetEventType() != wxEVT_MENU)
    return source;
  const auto &items = tracker().reader.items;
  auto item = items.find({source, event.GetId()});
  if (item == items.end())
    item = std::ranges::find(items, event.GetId(), [](auto &known) { return known.first.second; });
  return item == items.end() ? source : item->second;
}

static bool isStep(const Input &input, const void *target, wxEvtHandler *handler) {
  const StepTracker &state = tracker();
  if (!state.inputLoops.empty() && state.inputLoops.back() == wxEventLoopBase::GetActive())
    return false;
  if (input.kind == Input::Raw) {
    const wxWindow *window = wxDynamicCast(handler, wxWindow);
    return !window || window->m_wxwindow;
  }
  return input.kind == Input::Command || findWidget(state.recorder.lastSnapshot(), target);
}

static bool processInput(const Input &input, wxEvtHandler *handler, wxEvent &event,
                         EventProcessor process) {
  StepTracker &state = tracker();
  const void *target = targetOf(event, handler);
  if (std::ranges::count(state.eventsUnderWay, &event) || !isStep(input, target, handler))
    return process(handler, &event);
  bool handled = false;
  {
    state.inputLoops.push_back(wxEventLoopBase::GetActive());
    state.eventsUnderWay.push_back(&event);
    const AtScopeEnd end{[&state] {
      state.inputLoops.pop_back();
      state.eventsUnderWay.pop_back();
    }};
    handled = process(handler, &event);
  }
  state.record(
      {input.verb, input.kind == Input::Change ? ReadLevel::Toolkit : ReadLevel::Models, target});
  return handled;
}

static bool processWindowEvent(wxEvtHandler *handler, wxEvent &event, EventProcessor process) {
  wxWindow *window = wxDynamicCast(handler, wxWindow);
  if (!window || window != event.GetEventObject() || !window->IsTopLevel() || !window->GetHandle())
    return process(handler, &event);
  StepTracker &state = tracker();
  if (event.GetEventType() == wxEVT_SHOW && static_cast<wxShowEvent &>(event).IsShown()) {
    state.closed.erase(window);
    const bool handled = process(handler, &event);
    state.record({verb::show, ReadLevel::Toolkit, window});
    return handled;
  }
  if (state.closed.insert(window).second)
    state.recordClose(window);
  if (event.GetEventType() == wxEVT_DESTROY)
    state.closed.erase(window);
  return process(handler, &event);
}

/// What a driven program's probe needs to know of the events that pass.
static void noteForDriving(WxWidgetReader &reader, wxEvent &event) {
  const wxEventType type = event.GetEventType();
  if (type == wxEVT_IDLE)
    ++reader.idleCount;
  else if (type != wxEVT_UPDATE_UI && type != wxEVT_PAINT && type != wxEVT_NC_PAINT &&
           type != wxEVT_ERASE_BACKGROUND)
    ++reader.eventCount;
  if (type != wxEVT_MENU_OPEN && type != wxEVT_MENU_CLOSE)
    return;
  wxMenu *menu = static_cast<wxMenuEvent &>(event).GetMenu();
  if (menu && !menu->GetParent() && !menu->IsAttached())
    reader.popup = type == wxEVT_MENU_OPEN ? menu : nullptr;
}

static bool processEvent(wxEvtHandler *handler, wxEvent &event, EventProcessor process) {
  if (!wxIsMainThread() || !wxTheApp || wxTopLevelWindows.empty())
    return process(handler, &event);
  const wxEventType type = event.GetEventType();
  if (const ReadLevel *level = tracker().reader.renderingLevel) {
    wxWindow *window = wxDynamicCast(event.GetEventObject(), wxWindow);
    // Left unhandled, an erase event still gets the default background.
    if (window && paintsWithProgramCode(window, *level))
      return false;
  }
  WindowClasses &classes = tracker().reader.windowClasses;
  classes.noteAll();
  const wxObject *ending = type == wxEVT_DESTROY ? event.GetEventObject() : nullptr;
  const AtScopeEnd forget{[&classes, ending] { classes.forget(ending); }};
  if (ProbeScope::isActive())
    return process(handler, &event);
  if (tracker().driven) {
    noteForDriving(tracker().reader, event);
    return process(handler, &event);
  }
  if (type == wxEVT_SHOW || type == wxEVT_DESTROY)
    return processWindowEvent(handler, event, process);
  const Input *input = inputOf(type);
  return input ? processInput(*input, handler, event, process) : process(handler, &event);
}

} // namespace guimut::probe

bool guimutProcessEvent(void *handler, void *event, guimut::probe::EventProcessor original) {
  return guimut::probe::processEvent(static_cast<wxEvtHandler *>(handler),
                                     *static_cast<wxEvent *>(event), original);
}
