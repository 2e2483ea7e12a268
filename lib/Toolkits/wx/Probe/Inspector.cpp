#include "Probe/Core/Recorder.h"
#include "Toolkits/wx/Probe/Subjects.h"

#include <wx/app.h>
#include <wx/modalhook.h>
#include <wx/thread.h>

namespace guimut::probe {
namespace {

class WxInspector final : public Inspector, wxModalDialogHook {
  bool isReady() override { return wxTheApp && wxIsMainThread(); }

  void touch(void *object) override {
    if (!static_cast<wxEvtHandler *>(object)->IsKindOf(wxCLASSINFO(wxEvtHandler)))
      abort();
  }

  void answer(std::span<const HeldObject> held, Answers &answers) override {
    const ProbeScope scope;
    answerForWxSubjects(held, answers);
  }

  void closeDialogs(int &closed) override {
    closedDialogs = &closed;
    Register();
  }

  int Enter(wxDialog *) override {
    ++*closedDialogs;
    return wxID_CANCEL;
  }

  void handleEvents() override { wxYield(); }

  int *closedDialogs = nullptr;
};

} // namespace
} // namespace guimut::probe

void guimutInspect(int place, const guimut::inspection::Handles *handles) {
  static auto &inspector = *new guimut::probe::WxInspector;
  guimut::probe::inspect(inspector, place, handles);
}
